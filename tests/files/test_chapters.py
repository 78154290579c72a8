from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foc.files import Unreadable
from foc.files.chapters import chapter_from_bytes, chapter_from_data, chapter_to_bytes, read_chapter, write_chapter
from foc.rules import BadInput, Character, Role
from foc.rules.chapters import Aspect, Chapter, Find, Handout, Horror, Npc, Rest, Scene, Shock, Zone
from foc.rules.possessions import Possession, PossessionKind

CHAPEL = Path(__file__).parents[2] / "examples" / "chapters" / "the-salt-chapel.yaml"


def read(text):
    return chapter_from_bytes(text.encode(), "c.yaml")


def scene(*lines):
    return read("scenes:\n  - name: Nave\n" + "".join(f"    {line}\n" for line in lines)).scenes[0]


def faults(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    return [(fault.line, fault.refusal.rule) for fault in caught.value.faults]


def test_the_example():
    causeway, nave, belfry = read_chapter(CHAPEL).scenes
    assert causeway.aspects == (Aspect(text="Fog off the flats"), Aspect(text="The tide has turned early", hidden=True))
    assert causeway.zones[0] == Zone(name="Causeway", borders=("Mudflats",))
    assert [(npc.zone, npc.sheet.role, npc.sheet.members) for npc in causeway.npcs] == [("Causeway", Role.AVERAGE, 3)]
    assert [horror.sanity_value for horror in nave.horrors] == [1, 4]
    assert [(find.reader, find.possession.kind) for find in nave.possessions] == [("Linda", PossessionKind.TOME)]
    assert (nave.handouts[0].language, nave.rest, belfry.rest) == ("Swedish", Rest.NONE, Rest.BREATHER)
    assert belfry.npcs[0].sheet.sanity_value == 5


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("-1", -1),
        ("0", 0),
        ("Good (+3)", 3),
        ("1d6", 3),
        ("1/1D6", 4),
        ("1d3 / 1d10", 7),
        ("0/1d4 SAN", 2),
        ("1d10/1d100", 10),
        ("0/0", None),
    ],
)
def test_a_sanity_value_is_a_rank_or_a_loss(typed, value):
    found = scene(*(f"{kind}: [{{name: It, sanity_value: {typed}}}]" for kind in ("horrors", "npcs", "tomes")))
    values = found.horrors[0], found.npcs[0].sheet, found.possessions[0].possession
    assert [thing.sanity_value for thing in values] == [value] * 3


def test_short_forms():
    found = scene(
        "Aspects: [Fog (hidden), 'Motto: never again', Bells: far off]",
        "zones: Nave, Crypt",
        "npcs: {Thomas: {zone: crypt., skills: Will 2}}",
        "horrors: {The carvings: 1, It: 1/1d6}",
        "shocks: [A corpse: Fair]",
        "possessions: [Lantern, {name: Liber, mythos: 1}]",
        "handouts: [Letter: Come at once]",
        "rest: yes",
    )
    assert [(a.text, a.hidden) for a in found.aspects] == [
        ("Fog", True),
        ("Motto: never again", False),
        ("Bells: far off", False),
    ]
    assert [(npc.zone, npc.sheet.role, npc.sheet.skills) for npc in found.npcs] == [
        ("Crypt", Role.SUPPORTING, {"Will": 2})
    ]
    assert found.horrors == (Horror(name="The carvings", sanity_value=1), Horror(name="It", sanity_value=4))
    assert found.shocks == (Shock(name="A corpse", shock_value=2),)
    assert [find.possession.kind for find in found.possessions] == [PossessionKind.THING, PossessionKind.TOME]
    assert (found.handouts, found.rest) == ((Handout(name="Letter", text="Come at once"),), Rest.FULL)


def test_a_name_alone_brings_an_npc_back():
    first, second = read(
        "scenes: [{name: A, npcs: [{name: Thomas, skills: {Will: 3}}]}, {name: B, npcs: [thomas, Olga]}]"
    ).scenes
    assert [npc.sheet for npc in second.npcs] == [first.npcs[0].sheet, Character(name="Olga", role=Role.SUPPORTING)]


def test_a_repeated_name_gets_a_key():
    found = scene("horrors: [Ghoul: 1, ghoul: 2, Ghoul 2: 3, {name: Ghoul, key: last, value: 4}]")
    assert [horror.identity for horror in found.horrors] == ["Ghoul", "ghoul 3", "Ghoul 2", "last"]


def test_every_fault_at_once_with_its_line():
    text = """title: Bad
scenes:
  - name: One
    key: a
    horors: []
    zones: [Nave]
    npcs:
      - name: Thomas
        zone: Knave
        sanity_value: lots
        skills: {Wil: 2}
      - {name: Linda, role: investigator}
    horrors:
      - name: No value
      - {name: Odd, sanity_value: 1/}
  - name: Two
    key: A
    rest: perhaps
    zones: [{name: Crypt, borders: [Moon]}]
  - notes: No name
    shocks: [A corpse: gruesome]
"""
    assert faults(text) == [
        (5, "unknown-key"),
        (9, "unknown-name"),
        (10, "sanity-value"),
        (11, "unknown-skill"),
        (12, "role"),
        (14, "missing"),
        (15, "sanity-value"),
        (16, "repeated-key"),
        (18, "choice"),
        (19, "unknown-name"),
        (20, "missing"),
        (21, "rank"),
    ]


def test_a_scene_without_a_name_still_has_its_npcs_read():
    assert faults("scenes:\n- place: Quay\n  npcs:\n  - {name: A, zone: B}") == [(2, "missing"), (4, "unknown-name")]


@pytest.mark.parametrize("text", ["Just words", "- a\n- b", "name: Linda\nskills: {Will: 3}", "name: Linda"])
def test_what_is_no_chapter(text):
    assert faults(text) == [(1, "shape")]


@pytest.mark.parametrize("name", ["../map.png", "/maps/a.png", "C:map.png", r"maps\..\..\a.png", r"\\host\a\b.png"])
def test_a_picture_stays_in_the_chapters_folder(name):
    with pytest.raises(Unreadable, match="outside the chapter's folder"):
        scene(f"handouts: [{{name: Map, picture: '{name}'}}]")
    assert scene(r"handouts: [{name: Map, image: '.\maps\a.png'}]").handouts[0].picture == "maps/a.png"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(encoding):
    text = CHAPEL.read_text(encoding="utf-8").replace("Linda", "Åsa")
    assert chapter_from_bytes(text.replace("\n", "\r\n").encode(encoding)) == read(text)


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_written_and_read_again(tmp_path, suffix):
    chapter, path = read_chapter(CHAPEL), tmp_path / f"copy.{suffix}"
    write_chapter(chapter, path)
    assert read_chapter(path) == chapter
    with pytest.raises(BadInput, match="already exists"):
        write_chapter(Chapter(), path)


def test_plain_data():
    assert chapter_from_data({"title": 1923, "scenes": ["Quay"]}) == Chapter(title="1923", scenes=(Scene(name="Quay"),))


AWKWARD = ["No", "none", "-", "1923", "a: b", "Fog (thick)", "#1, [x]", "Åsa's", "“Hush”", "two\nlines", "name", "~"]
words = st.sampled_from(AWKWARD)
maybe = st.just("") | words
ranks = st.integers(-1, 9)


def some(kind, **fields):
    things = st.builds(kind, key=maybe, **fields)
    return st.lists(things, max_size=2, unique_by=lambda thing: thing.identity).map(tuple)


aspects = some(Aspect, text=words, hidden=st.booleans(), notes=maybe)
witnesses = st.lists(words, max_size=2).map(tuple)
possessions = st.builds(Possession, name=words, kind=st.sampled_from(PossessionKind), sanity_value=st.none() | ranks)
sheets = st.builds(Character, name=words, role=st.just(Role.MAIN), sanity_value=st.none() | ranks)
scenes = some(
    Scene,
    name=words,
    place=maybe,
    notes=maybe,
    aspects=aspects,
    zones=st.lists(st.builds(Zone, name=words, key=maybe, aspects=aspects, hidden=st.booleans()), max_size=1).map(
        tuple
    ),
    npcs=some(Npc, sheet=sheets, hidden=st.booleans()),
    horrors=some(Horror, name=words, sanity_value=st.none() | ranks, seen_by=witnesses),
    shocks=some(Shock, name=words, shock_value=ranks, notes=maybe),
    possessions=some(Find, possession=possessions, reader=maybe),
    handouts=some(Handout, name=words, text=maybe, language=maybe),
    rest=st.sampled_from(Rest),
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.builds(Chapter, title=maybe, key=maybe, notes=maybe, scenes=scenes), st.sampled_from(["yaml", "json"]))
def test_any_chapter_reads_back_the_same(chapter, notation):
    assert chapter_from_bytes(chapter_to_bytes(chapter, notation)) == chapter
