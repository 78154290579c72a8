"""The Keeper's review of a proposal."""

import re
from contextlib import suppress
from functools import cache

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foc.files import chapter_from_bytes, chapter_to_bytes
from foc.rules import BadInput
from foc.scenarios.chapter import as_chapter, left_out
from foc.scenarios.edits import edited, edits_from_json, edits_to_json, replayed
from foc.scenarios.proposal import TITLE, Drop, Merge, Rename, ShowAs, Sort, SortAs, Split, TakeBack, Use, UseAs
from tests.scenarios.sources import FIGURES, SALT, names, proposed

QUAY, NAVE, FONT = "section:the-quay", "section:ambush-in-the-nave", "section:the-font"
BODY = "loss:the-quay:0/1D3"


def after(*edits):
    proposal = proposed()
    for edit in edits:
        proposal = edited(proposal, edit)
    return proposal


def test_a_split_and_a_merge_take_along_what_the_text_names():
    quay, nave, font = as_chapter(after(Split(FONT))).scenes
    assert (font.name, len(font.horrors), len(nave.horrors), len(nave.npcs)) == ("The Font", 1, 0, 2)
    (both,) = as_chapter(after(Merge(NAVE))).scenes
    assert (both.key, both.handouts, both.npcs) == (quay.key, quay.handouts, nave.npcs)
    assert "## Ambush in the Nave" in both.notes
    assert as_chapter(after(Split(FONT), Merge(FONT))) == as_chapter(proposed())


def test_what_is_renamed_keeps_its_key():
    was = as_chapter(proposed())
    salt = as_chapter(
        after(Rename(TITLE, "Brine"), Rename(NAVE, "Nave"), ShowAs(NAVE, "Church"), Rename("npc:amos-thrale", "Verger"))
    )
    nave = salt.scenes[1]
    assert (salt.title, nave.name, nave.shown_as, nave.npcs[0].name) == ("Brine", "Nave", "Church", "Verger")
    assert "Amos Thrale" in nave.npcs[0].notes
    assert (salt.identity, nave.key, nave.npcs[0].key) == (was.identity, NAVE, was.scenes[1].npcs[0].key)


def test_what_is_dropped_is_listed_and_can_be_taken_back():
    proposal = after(Drop(QUAY))
    salt = as_chapter(proposal)
    assert (names(salt.scenes), names(salt.handouts)) == (["Ambush in the Nave"], ["Handout 1"])
    assert "The Quay" in [proposal.document.blocks[at].text for at in left_out(proposal)]
    assert as_chapter(edited(proposal, TakeBack(QUAY))) == as_chapter(proposed())


def test_a_dropped_piece_is_text_again_unless_its_part_goes_too():
    assert "forty souls" in as_chapter(after(Drop("handout:1"))).notes
    assert b"forty souls" not in chapter_to_bytes(as_chapter(after(Drop("section:handouts"))))


def test_scene_or_plot():
    salt = as_chapter(after(UseAs(QUAY, Use.PLOT), UseAs("section:conclusion", Use.SCENE)))
    assert names(salt.scenes) == ["Ambush in the Nave", "Conclusion"]
    assert "## The Quay" in salt.notes


def test_mythos_or_shock():
    quay, nave = as_chapter(after(SortAs(BODY, Sort.SHOCK), SortAs("npc:the-bellringer", Sort.SHOCK))).scenes
    assert (quay.horrors, quay.shocks[0].shock_value) == ((), 1)
    assert (nave.npcs[1].sheet.sanity_value, nave.npcs[1].sheet.shock_value) == (None, 5)
    assert not as_chapter(after(SortAs(BODY, Sort.MYTHOS))).scenes[0].horrors[0].unsorted


@pytest.mark.parametrize(
    "edit",
    [
        *(Merge("section:the-salt-chapel"), Split(QUAY), Drop("section:none"), Rename(QUAY, " ")),
        *(Rename(QUAY, "a" * 201), Rename("npc:amos-thrale", "the bellringer"), SortAs(QUAY, Sort.SHOCK)),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(edit):
    with pytest.raises(BadInput):
        after(edit)


def test_a_new_edition_keeps_the_edits():
    kept = edits_to_json(
        after(SortAs(BODY, Sort.SHOCK), ShowAs(NAVE, "Church"), Split(FONT), Drop("section:conclusion"))
    )
    text = SALT.replace("## The Quay", "## 1. The Road\n\nLong.\n\n## 2. The Quay").replace("a body", "a corpse")
    text = text.replace("Ambush in", "An Ambush in").replace("## Conclusion", "## Aftermath")
    proposal = replayed(proposed(text), edits_from_json(kept))
    _, quay, nave, font = as_chapter(proposal).scenes
    assert (len(quay.shocks), nave.shown_as, font.name) == (1, "Church", "The Font")
    assert proposal.unfit == (Drop("section:conclusion"),)


def test_an_edit_does_not_stray_to_a_room_with_another_number():
    text = "# Hall\n\nWet.\n\n# The long gallery {}\n\nDry."
    assert replayed(proposed(text.format(2)), [Drop("section:the-long-gallery-1")]).unfit


PIECES = [
    *("## Room {}", "### Corner {}", "## Background: {}", "## Cast\n\n### Ada {}", "## Handouts\n\n### List {}"),
    *("It is wet, {}.", "> You see {}.", "- {}", "| a | b |\n|-|-|\n| {} | c |", "> #### Psst\n> {}", "![{}](a.png)"),
    *(
        "### Handout 1: {}",
        "**Handout 2**\n{}",
        "The letter of {} reads:",
        "Ada sees Handout 2 and {}, and loses 1/1D6 SAN.",
    ),
    f"Amos Thrale, age 60\n{FIGURES}\n\nHe is fond of {{}}.",
]


@cache
def _proposal(pieces):
    return proposed("\n\n".join(piece.format(f"zq{chr(97 + n)}x") for n, piece in enumerate(pieces)))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.data())
def test_no_text_is_lost_whatever_the_edits(pieces, data):
    proposal = start = _proposal(("Wet {}.", *pieces))
    keys = st.sampled_from([*proposal.keys, *(one.key for one in (*proposal.pieces, *proposal.losses))])
    kinds = [st.builds(kind, keys) for kind in (Merge, Split, Drop, TakeBack)]
    kinds += [
        st.builds(Rename, keys, st.just("New")),
        st.builds(UseAs, keys, st.sampled_from(Use)),
        st.builds(SortAs, keys, st.sampled_from(Sort)),
    ]
    for edit in data.draw(st.lists(st.one_of(kinds), max_size=8)):
        with suppress(BadInput):
            proposal = edited(proposal, edit)
    salt, out = as_chapter(proposal), left_out(proposal)
    written = re.sub(r'"key":"[^"]*"', "", msgspec.json.encode(salt).decode())
    for at, block in enumerate(proposal.document.blocks):
        assert at in out or all(word in written for word in re.findall(r"zq\wx", block.text)), block
    assert chapter_from_bytes(chapter_to_bytes(salt)) == salt
    assert replayed(start, edits_from_json(edits_to_json(proposal))) == proposal
