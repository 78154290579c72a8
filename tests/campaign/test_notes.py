"""Playing from a scene's notes."""

import pytest

from foc.campaign.mentions import Mentionable
from foc.campaign.notes import frights
from foc.campaign.progress import staged_scene
from foc.campaign.things import Horror, Roll, Task, Test
from foc.content import compendium, lexicon
from foc.odds import remarks
from foc.odds.prospects import campaign_forecast
from tests.campaign.desk import Desk
from tests.campaign.playing import PARTY, Game

CHAPTER = f"""\
title: The Salt Chapel
scenes:
  - name: The nave
    notes: |
      The corpse costs 0/1D3 SAN, the carvings 1/1D4, and the ghoul 0/1D8.

      {"Salt lies deep. " * 20} The font calls for a Sanity roll.
    horrors: [{{name: The carvings, sanity_value: 1/1d4}}]
    npcs: [{{name: The ghoul, sanity_value: 0/1d8}}]
"""


def noting(notes):
    return Game(f'{PARTY}\nscene start Nave --notes "{notes}"')


def asked(game):
    state = game.campaign.state
    sides = (state.sides(roll) for roll in state.all(Roll))
    return sorted((state.things[own.who].name[0], own.skill, other.rank, own.waiting) for own, other in sides)


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.load(CHAPTER)
    return desk


def foreseen(desk):
    return campaign_forecast(desk.campaign.state, lexicon=lexicon())


def values(desk):
    return sorted(dread.value for dread in foreseen(desk).dreads.values())


def test_everyone_is_asked_for_their_better_skill():
    game = noting("A Hard Persuade or Climb roll gets them in.")
    game.play("ask Hard Persuade")
    assert asked(game) == [("L", "Influence", 4, True), ("M", "Athletics", 4, True)]


@pytest.mark.parametrize(
    ("notes", "line", "wanted"),
    [
        ("A Luck roll.", "ask Luck for Mark", [("M", "Luck", 0, True)]),
        ("A Know roll.", "ask Know for Linda --roll", [("L", "Medicine", 2, False)]),
        ("A Know roll.", "ask Know for Linda --skill History", [("L", "History", 2, True)]),
        ("A French roll.", "ask French", [("L", "Language", 2, True)]),
        ("A French roll.", "ask French for Mark", [("M", "Language", 2, True)]),
        ("An English roll.", "ask English for Linda", []),
    ],
)
def test_luck_fields_and_languages(notes, line, wanted):
    game = noting(notes)
    game.play(line)
    assert asked(game) == wanted


def test_a_combined_roll_is_a_challenge():
    game = noting("A combined DEX and Listen roll.")
    game.play("ask combined for Mark")
    assert [(task.skill, task.difficulty) for task in game.campaign.state.all(Task)] == [
        ("Athletics", 2),
        ("Notice", 2),
    ]
    assert asked(game) == [("M", "Athletics", 2, True), ("M", "Notice", 2, True)]


def test_a_loss_in_a_scene_of_ones_own_is_faced_and_marked():
    game = noting("It costs 1/1d6 SAN.")
    game.play("loss face 1/1d6 as shock for Mark")
    state = game.campaign.state
    assert [(test.value, test.shock) for test in state.all(Test)] == [(4, True)]
    assert [one.faced for one in frights(state, state.scene, compendium()).values()] == [True]


def test_each_loss_is_counted_once_and_the_forecast_owns_up(desk):
    assert values(desk) == [1, 3, 4]  # the corpse; the carvings, which are listed; the ghoul, which has a sheet
    told = " ".join(map(str, remarks(foreseen(desk))))
    assert "1 loss from the text, still unsorted" in told
    assert "1 Sanity loss in the text that could not be read" in told
    desk.load(CHAPTER)
    assert values(desk) == [1, 3, 4]


def test_a_loss_that_is_sorted_as_a_shock_leaves_the_forecast(desk):
    desk.play("stage\nloss sort 0/1D3 as shock")
    assert values(desk) == [3, 4]
    assert "unsorted" not in " ".join(map(str, remarks(foreseen(desk))))
    desk.play("loss face 0/1D3")
    state = desk.campaign.state
    assert [(test.value, test.shock) for test in state.all(Test)] == [(1, True)]
    assert [one.faced for one in frights(state, staged_scene(state), compendium()).values()] == [True, False, False]


@pytest.mark.parametrize(("loss", "name"), [("1/1D4", "The carvings"), ("0/1D8", "The ghoul")])
def test_a_loss_opens_the_test_of_its_horror_or_creature(desk, loss, name):
    desk.play(f"stage\nloss face {loss}")
    assert [test.name for test in desk.campaign.state.all(Test)] == [name]


def test_rewritten_notes_bring_and_take_their_horrors_but_not_one_that_was_struck(desk):
    desk.play('plan edit The nave --notes "The corpse costs 1/1D10 SAN."')
    assert values(desk) == [3, 4, 6]
    desk.play('plan remove Something dreadful\nplan edit The nave --notes "The wet corpse costs 1/1D10 SAN."')
    assert values(desk) == [3, 4]


def test_a_mend_reaches_the_tray_and_the_forecast_unseen_and_can_be_undone(desk):
    desk.play("stage")
    sent = desk.sent_to("Linda")
    desk.play("mend Sanity roll as 1d10\nmend 0/1D3 --neither")
    assert values(desk) == [3, 4, 5]
    assert sorted(horror.value for horror in desk.campaign.state.all(Horror)) == [3, 5]
    assert desk.sent_to("Linda") == sent
    desk.play("undo\nundo")
    assert values(desk) == [1, 3, 4]


def test_a_mend_must_make_sense_and_find_its_words():
    game = noting("A Dreaming roll wakes it.")
    assert game.refused("mend Dreaming roll as fiddlesticks").rule == "not-a-check"
    assert game.refused("mend Waking roll as Listen").rule == "not-in-notes"
    game.play("mend Dreaming roll as will at good\nask Dreaming for Linda")
    assert asked(game) == [("L", "Will", 3, True)]
    assert game.refused("ask Dreaming", "Linda").rule == "keeper-only"


def test_a_creature_that_is_written_in_later_takes_its_loss_over():
    game = Game(f'{PARTY}\nchapter add Salt\nplan scene Crypt --notes "The ghoul costs 0/1D6 SAN."')
    assert len(campaign_forecast(game.campaign.state).dreads) == 1
    game.play("plan npc Ghoul --value 0/1d6")
    assert [dread.name for dread in campaign_forecast(game.campaign.state).dreads.values()] == ["Ghoul"]


def test_a_first_name_must_be_ones_alone():
    names = ("Doctor Amos Finch", "Hester Finch", "Linda Rook", "ILKE VON RAAB")
    game = Game("\n".join([PARTY, *(f'npc add "{name}"' for name in names)]))
    called = Mentionable(game.campaign.state, None, lexicon()).by_name
    assert {"Amos", "Hester", "Rook", "Ilke"} <= called.keys()
    assert not {"Doctor", "Finch", "Linda"} & called.keys()


def test_a_mend_is_never_shown_and_outlasts_an_edit():
    game = Game(f"{PARTY}\nchapter add Salt\nplan scene Crypt --notes Try a Dreaming roll.\nstage Crypt")
    game.play("mend Dreaming roll as Will at Good\nplan edit Crypt --notes It is dark. Try a Dreaming roll.")
    assert game.play("scene notes") == "Crypt\nIt is dark. Try a Dreaming roll."
    game.play("ask Dreaming for Linda")
    assert asked(game) == [("L", "Will", 3, True)]


def test_a_hidden_opponent_is_a_difficulty_so_that_the_player_is_asked():
    game = noting("It takes a Stealth roll opposed by his Listen.")
    game.campaign.do("npc add Kessler main Notice 3 Will 5 --hidden")
    game.campaign.do("ask Stealth for Linda vs Kessler")
    view = game.campaign.view(game.campaign.seat("Linda"))
    assert [(roll.actor.waiting, roll.opposition[0].difficulty) for roll in view.rolls] == [(True, 3)]
    assert "Kessler" not in f"{view} {game.campaign.log(game.campaign.seat('Linda'))}"
