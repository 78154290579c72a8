"""What a chapter holds outside its scenes, and the pictures that it names."""

import pytest

from foc.files import chapter_from_bytes, chapter_to_bytes
from foc.rules import BadInput
from foc.rules.chapters import Source

SALT = b"""
title: Salt
scenes:
  - name: Nave
    backdrop: art\\nave.jpg
    zones: [Aisle]
    npcs: [{name: The verger, zone: Aisle}]
    handouts: [The register]
    tomes: [{name: Psalter, reader: Linda}]
  - name: Crypt
    npcs: [The verger]
    things: [Lantern]
npcs:
  - {name: The verger, key: eel, portrait: verger.png, skills: {Fight: 2}}
  - {name: The bishop, picture: bishop.png}
handouts:
  - {name: The register, text: Buried this day, picture: register.png}
  - {name: The tide table, text: High at six}
tomes: [{name: Psalter, mythos: 1}]
clues: [{name: A boot, image: boot.png}]
"""


def names(things):
    return [one.name for one in things]


def test_the_chapter_keeps_what_no_scene_names():
    chapter = chapter_from_bytes(SALT)
    assert names([*chapter.npcs, *chapter.handouts, *chapter.possessions]) == ["The bishop", "The tide table", "A boot"]


def test_a_scene_holds_what_it_names_whole():
    nave, crypt = chapter_from_bytes(SALT).scenes
    [verger], [register], [psalter] = nave.npcs, nave.handouts, nave.possessions
    assert (verger.key, verger.zone, verger.picture, verger.sheet.skills) == (
        "eel",
        "Aisle",
        "verger.png",
        {"Fight": 2},
    )
    assert (register.text, psalter.possession.mythos, psalter.reader) == ("Buried this day", 1, "Linda")
    assert [(one.key, one.sheet, one.picture) for one in crypt.npcs] == [("eel", verger.sheet, "verger.png")]
    assert names(crypt.possessions) == ["Lantern"]


def test_anything_can_name_a_picture():
    chapter = chapter_from_bytes(SALT)
    pictured = (chapter.scenes[0], chapter.scenes[0].handouts[0], chapter.npcs[0], chapter.possessions[0])
    assert [one.picture for one in pictured] == ["art/nave.jpg", "register.png", "bishop.png", "boot.png"]


@pytest.mark.parametrize("notation", ["yaml", "json"])
def test_it_reads_back_the_same(notation):
    chapter = chapter_from_bytes(SALT)
    assert chapter_from_bytes(chapter_to_bytes(chapter, notation)) == chapter


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b"verger.png", b"../verger.png", "line 14: “../verger.png” is outside"),
        (b"boot.png", b"/etc/boot.png", "line 20: “/etc/boot.png” is outside"),
        (b"art\\nave.jpg", b"C:\\nave.jpg", "line 5: “C:\\nave.jpg” is outside"),
        (
            b"npcs: [The verger]",
            b"npcs: [{name: The bishop, skills: {Will: 2}}]",
            "line 11: The bishop has one sheet here",
        ),
        (b"picture: bishop.png", b"zone: Aisle", "line 15: Only in a scene"),
    ],
)
def test_a_fault_is_told_with_its_line(old, new, told):
    with pytest.raises(BadInput) as refused:
        chapter_from_bytes(SALT.replace(old, new))
    assert told in refused.value.message


@pytest.mark.parametrize("notation", ["yaml", "json"])
def test_a_chapter_read_from_a_book_keeps_where_it_came_from_and_what_would_spoil(notation):
    text = b"""
    source: {file: salt.pdf, hash: "0012", pages: 3-20, edits: '{"drop": [1]}'}
    scenes:
      - {name: The ambush, shown_as: "", page: 4, horrors: [{name: It, sanity_value: 2, unsorted: yes}]}
      - {name: Wu did it, shown as: The study}
      - {name: The nave}
    """
    chapter = chapter_from_bytes(chapter_to_bytes(chapter_from_bytes(text), notation))
    assert [(scene.shown_as, scene.page) for scene in chapter.scenes] == [("", 4), ("The study", 0), (None, 0)]
    assert chapter.source == Source(file="salt.pdf", hash="0012", pages="3-20", edits='{"drop": [1]}')
    assert chapter.scenes[0].horrors[0].unsorted


def test_a_name_alone_means_the_npc_of_an_earlier_scene_though_that_has_a_key():
    first, second = chapter_from_bytes(b"""
        scenes:
          - {name: Lock, npcs: [{name: The legger, key: legger, skills: {Fight: 2}}]}
          - {name: Tunnel, npcs: [The legger]}
        """).scenes
    assert [(one.key, one.sheet) for one in second.npcs] == [("legger", first.npcs[0].sheet)]
