"""What was stored in the second format opens whole. The files in format-2 are never written again.

The campaign has one game session with a party out of earshot, six weeks of downtime, and then the middle of a second,
with the party split and one of every kind of thing in play. It has loaded chapter.zip, and scenario.md as reviewed.
"""

import base64
from typing import get_args

import pytest
from msgspec.structs import astuple

from foc.campaign import KEEPER, SCREEN, player
from foc.campaign.board import board
from foc.campaign.chapters import for_another_table
from foc.campaign.plans import plan_digest, rooms_of
from foc.campaign.things import KeptChapter, Scene, Thing
from foc.campaign.unread import unread
from foc.content import compendium
from foc.documents.reading import read_document
from foc.files import read_chapter, read_character
from foc.rules import HouseRules
from foc.scenarios.accepting import accepted, earlier_reading, for_campaign, source_of, with_earlier_edits
from foc.scenarios.proposing import propose
from foc.scenarios.survey import survey
from foc.store import Campaign
from tests.promises.released import FILES, opened, received, released, things

STORED, WRITTEN = released(2)


@pytest.fixture(params=FILES)
def campaign(request, tmp_path):
    with opened(STORED / request.param, tmp_path) as campaign:
        yield campaign


def test_every_thing_and_picture_is_as_it_was(campaign):
    assert things(campaign) == {thing["id"]: thing for thing in WRITTEN["things"]}
    assert {type(thing) for thing in campaign.state.things.values()} == set(get_args(Thing))
    assert len(WRITTEN["pictures"]) == 8
    for digest, picture in WRITTEN["pictures"].items():
        assert campaign.picture(digest) == base64.b64decode(picture)


def test_the_party_is_split_on_the_night_six_weeks_later(campaign):
    seen = campaign.view()
    assert (seen.date, seen.time, seen.session) == ("1924-04-15", "02:00", 2)
    names = {card.id: card.name for card in seen.investigators}
    assert {scene.name: [names[id] for id in scene.investigators] for scene in seen.scenes} == {
        "Darkness": ["Linda Marsh", "Åsa O'Brien"],
        "The portal": ["Mark", "The porter"],
    }
    assert [(one.name, one.page) for one in seen.handouts if one.on_screen] == [("The report", 2)]


@pytest.mark.parametrize(
    ("words", "knowers"),
    [
        *((words, []) for words in ("Josiah Crake", "Something drips", "Crake is lying", "The keeper has drowned")),
        *((words, []) for words in ("Lamp oil", "Coal hole", "wants his toll", "Anton Kos", "He does not breathe")),
        *((words, ["Linda Marsh"]) for words in ("It has been read before", "wet within", "You know this place")),
        ("A wet bootprint", ["Linda Marsh", "Åsa O'Brien"]),
        ("The watchman", ["Mark"]),
    ],
)
def test_each_secret_is_still_known_to_those_who_knew_it(words, knowers, all_that_is_received):
    assert [name for name, text in all_that_is_received.items() if words in text] == ["keeper", *knowers]


@pytest.fixture(scope="module")
def all_that_is_received(tmp_path_factory):
    with opened(STORED / "campaign.foc", tmp_path_factory.mktemp("secrets")) as campaign:
        campaign.do("curtain off")
        players = {card.name: player(card.id) for card in campaign.view().investigators}
        seats = {"keeper": KEEPER, "screen": SCREEN, **players}
        return {name: received(campaign, seat) for name, seat in seats.items()}


def test_the_creatures_portrait_is_still_withheld(campaign):
    campaign.do("reveal legger")
    [for_keeper], [for_linda] = (
        [card.picture for card in campaign.view(seat).npcs if card.name == "The legger"]
        for seat in (KEEPER, campaign.seat("Linda"))
    )
    assert for_keeper in WRITTEN["pictures"] and for_linda == ""


def test_the_rooms_of_the_plan_are_as_they_were_left(campaign):
    [lock] = (scene for scene in campaign.state.all(Scene) if scene.name == "The lock")
    assert plan_digest(campaign.state, lock) in WRITTEN["pictures"]
    assert {room.name: (astuple(room.box), room.covered) for room in rooms_of(campaign.state, lock)} == {
        "Towpath": ((0, 0, 500, 1000), False),
        "Cottage": ((500, 0, 1000, 600), True),
        "Coal hole": ((500, 600, 1000, 1000), True),
    }


def test_the_board_and_the_edited_recap(campaign):
    rides, pump = sorted(board(campaign.state).questions, key=lambda one: one.order)
    assert [pin.name for pin in rides.pins] == ["The lock-keeper", "The pump is cold", "Boatmen"]
    assert (pump.text, pump.answer) == ("Is the pump running?", "No")
    recap = campaign.casebook(campaign.seat("Linda")).recap(1)
    lines = [line.text for section in recap.sections for line in section.lines]
    assert recap.foreword == "It had frozen since January."
    assert "A man who knew the water" in lines and "The company's wire" not in lines


def test_a_line_of_every_topic_stays_struck(campaign):
    """The edits know their lines by ids that are worked out anew at each reading."""
    sections = campaign.casebook().recap(1).sections
    struck = [section.topic for section in sections for line in section.lines if line.struck]
    assert struck == ["scenes", "found", "events", "wounds", "tomes", "notes", "questions", "loose ends"]


def test_an_override_still_says_which_rule_gave_way(campaign):
    [*_, raised] = (line for line in campaign.log() if line.line == "raise Linda Will --override")
    assert any("overrides a rule" in told and "Superb (+5)" in told and "Will" in told for told in raised.told)


def test_what_was_read_stays_read(tmp_path):
    with opened(STORED / "campaign.foc", tmp_path) as campaign:
        book = campaign.casebook(linda := campaign.seat("Linda"))
        waiting = {book.link(id).name for id in unread(book, campaign.read_marks(linda)).pages}
    assert "The company's wire" in waiting and "A letter from Bremen" not in waiting


def test_play_goes_on_and_an_old_entry_can_be_undone(campaign):
    campaign.do("take porter box 2")
    campaign.do(f"undo {next(one['number'] for one in WRITTEN['entries'] if 'Burglary' in one['entry']['line'])}")
    [mark] = (card for card in campaign.view().investigators if card.name == "Mark")
    assert "Burglary" not in mark.sheet.skills and campaign.view().hits == []


def test_the_chapter_that_comes_again_changes_nobody_whom_play_has_met(campaign):
    def cast():
        return {id: one for id, one in things(campaign).items() if one["is"] in ("character", "item", "handout")}

    before = cast()
    campaign.do("chapter load chapter.zip", folder=STORED)
    assert cast() == before


def test_the_scenario_that_comes_again_gets_the_keepers_review(campaign):
    data, name = (STORED / "scenario.md").read_bytes(), "scenario.md"
    document, source = read_document(data, name), source_of(data, name)
    proposal = propose(document, name, survey(document, HouseRules()))
    earlier = earlier_reading(campaign.state, proposal, source)
    proposal = with_earlier_edits(proposal, earlier)
    assert (len(proposal.edits), proposal.unfit) == (8, ())
    chapter = for_campaign(accepted(proposal, data, source)[0], proposal, campaign.state, earlier)
    assert chapter.scenes == for_another_table(campaign.state, earlier).scenes
    assert ("The avenue", "The approach") in [(scene.name, scene.shown_as) for scene in chapter.scenes]


def test_the_character_file():
    asa = read_character(STORED / "character.yaml", compendium=compendium())
    assert (asa.name, asa.high_concept, asa.sanity, asa.insane_days) == ("Åsa O'Brien", "Кто-то из Одессы", 1, 1)
    assert [(one.severity, one.therapy_days) for one in asa.psychoses] == [("moderate", 21 + 6 * 7)]
    assert [(one.name, one.kind) for one in asa.possessions] == [
        ("Her brother's oilskin", "thing"),
        ("A wet bootprint", "clue"),
    ]


def test_the_chapter_file():
    chapter = read_chapter(STORED / "chapter.zip")
    lock, tunnel, _ = chapter.scenes
    assert [len(part) for part in (chapter.revelations, chapter.tracks, chapter.events)] == [2, 2, 5]
    assert [(zone.name, zone.hidden, bool(zone.box)) for zone in lock.zones] == [
        ("Towpath", False, True),
        ("Cottage", True, True),
    ]
    assert (tunnel.shown_as, [one.kind for one in lock.handouts]) == ("Darkness", ["telegram", "letter"])
    with Campaign.in_memory() as campaign:
        campaign.do("chapter load chapter.zip", folder=STORED)
        assert for_another_table(campaign.state, campaign.state.first(KeptChapter)) == chapter
