import pytest

from foc.campaign.revelations import goals_of, ways_of
from foc.campaign.things import KeptChapter
from foc.files import Unreadable
from foc.files.chapters import chapter_from_bytes, chapter_to_bytes
from foc.store.demo import set_up
from tests.campaign.desk import Desk
from tests.campaign.playing import Game

MILL = """\
title: The Mill
revelations:
  - {name: 'The miller drowned, and walks', key: drowned}
  - The wheel turns backwards: It has since Easter.
scenes:
  - name: The yard
    zones: [Gate]
    npcs: [{name: The carter, zone: Gate}]
    clues:
      - {name: Wet flour, reveals: drowned, leads_to: The loft, from: The carter}
      - {name: A boot, reveals: [drowned, The wheel turns backwards]}
  - name: The race
    handouts:
      - name: A letter
        kind: letter
        text: Sorry
        reveals: The miller drowned, and walks
  - name: The loft
"""


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.load(MILL)
    return desk


def standings(desk):
    state = desk.campaign.state
    return {way.name: way.standing for way in ways_of(state, state.first(KeptChapter))}


def warnings(desk):
    return [end for end in desk.view().keeper.loose_ends if "way is left" in end]


def test_a_clue_is_missed_once_its_scene_is_left_without_it(desk):
    desk.play("stage\nreveal Wet flour")
    assert standings(desk) == {"Wet flour": "found", "A boot": "to come", "A letter": "to come"}
    assert desk.view("Linda").items[0].source == "The carter"
    desk.play("stage")
    assert standings(desk) == {"Wet flour": "found", "A boot": "missed", "A letter": "to come"}
    assert desk.play("revelations").splitlines() == [
        *("The miller drowned, and walks", "  Found: Wet flour.", "  Missed: A boot.", "  Still to come: A letter."),
        *("The wheel turns backwards", "  Missed: A boot.", "  No way is left."),
        *("The scene The loft", "  Found: Wet flour."),
    ]


def test_the_keeper_is_warned_as_the_scene_ends_and_in_the_loose_ends(desk):
    desk.play("stage")
    assert warnings(desk) == []
    expected = [
        "Only one way is left to “The miller drowned, and walks”: A letter.",
        "No way is left to “The wheel turns backwards”. Missed: A boot.",
        "No way is left to “The loft”. Missed: Wet flour.",
    ]
    told = desk.play("scene end")
    assert all(line in told for line in expected)
    assert warnings(desk) == expected
    assert "wheel" not in desk.play("stage\nscene end")  # it is said once
    desk.play("revelation edit wheel --settled on\nrevelation remove miller\nstage")
    assert warnings(desk) == []


def test_a_missed_clue_can_be_brought_and_then_comes_from_where_it_is_found(desk):
    desk.play("stage\nstage\nbring Wet flour")
    assert standings(desk)["Wet flour"] == "to come"
    desk.play("reveal Wet flour")
    assert desk.view("Linda").items[0].source == "The race"


def test_what_only_the_dead_knew_is_missed(desk):
    desk.play("stage\ngive boot to Linda\ndie Linda")
    assert standings(desk)["A boot"] == "missed"


def test_no_player_is_told_of_a_revelation(desk):
    desk.play("stage\nreveal boot\nstage\nrevelation add The carter lies --clues boot\nsession end")
    assert not any(word in desk.sent_to(seat) for word in ("drowned", "wheel", "lies") for seat in ("Linda", "screen"))
    assert desk.refused("revelations", "Linda").rule == "keeper-only"


def test_verbs_write_what_a_file_does(desk, tmp_path):
    written = Desk(tmp_path)
    written.play("""
        chapter add The Mill
        revelation add drowned
        revelation edit drowned --name "The miller drowned, and walks"
        revelation add The wheel turns backwards --notes It has since Easter.
        plan scene The yard
        plan zone Gate
        plan npc The carter --zone Gate
        plan clue Wet flour --from carter --reveals miller
        plan clue A boot --reveals miller
        plan scene The race
        plan handout A letter --text Sorry --reveals wheel
        plan scene The loft
        plan edit Wet flour --leads-to loft
        revelation edit wheel --clues boot
        clue point letter --reveals miller --leads-to ""
    """)
    assert written.chapter == desk.chapter


def test_a_chapter_is_exported_with_what_was_made_up_at_the_table(desk):
    desk.play("stage\nnpc add Nan\nclue add Weed --from Nan --reveals wheel\nplan edit loft --name The attic")
    desk.play("chapter export to again.yaml\nchapter load again.yaml --title Again")
    [weed] = desk.chapter.possessions
    assert (weed.name, weed.source, weed.reveals) == ("Weed", "Nan", ("The wheel turns backwards",))
    assert desk.chapter.scenes[0].possessions[0].leads_to == ("The loft",)


def test_loading_again_finds_a_revelation_by_its_key_and_tells_what_is_lost(desk):
    desk.play("revelation edit miller --settled on\nrevelation add The carter lies --clues letter")
    told = desk.load(MILL.replace("The miller drowned, and walks", "He is dead"))
    assert "Revelations that go, since the file lacks them: The carter lies." in told
    assert desk.play("revelations").splitlines()[:3] == [
        "He is dead",
        "  Still to come: Wet flour; A boot; A letter.",
        "  Settled.",
    ]
    before = desk.campaign.state
    desk.play("chapter load chapel.yaml")
    assert desk.campaign.state == before


def test_a_file_reads_back_the_same():
    chapter = chapter_from_bytes(MILL.encode())
    assert chapter.scenes[1].handouts[0].reveals == ("drowned",)
    assert chapter_from_bytes(chapter_to_bytes(chapter)) == chapter


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ("reveals: drowned,", "reveals: drownd,", 10, "no revelation called “drownd”. Did you mean drowned?"),
        ("leads_to: The loft", "leads_to: The lift", 10, "no scene called “The lift”. Did you mean The loft?"),
        ("from: The carter", "from: The cartr", 10, "called “The cartr”. Did you mean The carter?"),
        ("[drowned,", "[Rats,", 11, "List it under `revelations`."),
        ("    clues:", "    things:", 10, "Only a clue has a source."),
    ],
)
def test_a_name_that_the_chapter_lacks_is_a_fault_on_its_line(right, wrong, line, said):
    with pytest.raises(Unreadable) as caught:
        chapter_from_bytes(MILL.replace(right, wrong).encode())
    [fault] = caught.value.faults
    assert (fault.line, said in fault.refusal.say()) == (line, True)


def test_the_starter_has_three_ways_to_everything():
    set_up(campaign := Game().campaign)
    state = campaign.state
    chapter = state.first(KeptChapter)
    assert [len(goal.ways) for goal in goals_of(state, chapter, ways_of(state, chapter))] == [3] * 7


def test_a_clue_that_is_renamed_still_points_where_it_did():
    game = Game("chapter add Salt\nplan scene Nave\nrevelation add He drowned\nplan clue Boot --reveals He drowned")
    assert "Still to come: Shoe." in game.play("plan edit Boot --name Shoe\nrevelations")
