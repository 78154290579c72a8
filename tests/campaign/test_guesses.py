"""Lines that a Keeper would guess, and slips that must not pass for something else."""

import pytest

from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY)


def test_the_verb_may_come_first(game):
    game.play("start scene The hall\nadd aspect Fog")
    assert (game.view().scene, [aspect.text for aspect in game.view().aspects]) == ("The hall", ["Fog"])


def test_against_stands_for_vs_but_never_cuts_a_text(game):
    assert game.play("roll Linda notice against 2 dice 000").endswith("against Fair (+2): ties")
    assert "“Back against the wall”" in game.play("advantage Linda notice Back against the wall vs 2")


def test_a_horror_takes_a_call_of_cthulhu_loss(game):
    game.play("horror The thing 1/1d6")
    assert [(test.name, test.value) for test in game.view().tests] == [("The thing", 4)]  # Table 2, and one more


def test_setting_sanity_by_a_wrong_guess_opens_no_test(game):
    assert game.refused("sanity Linda 3").rule == "unknown-command"


def test_a_misspelt_rating_does_not_become_a_name(game):
    assert "Did you mean Will?" in game.refused("npc add Tom Wlil 2").message
    game.play("npc add Dock hand 2")
    assert game["Dock"].name == "Dock hand 2"


def test_a_new_investigators_name_tells_nothing_of_the_tray(game):
    game.play("npc add Ketil --hidden\ninvestigator add Ketil")
    assert "Ketil" in [card.name for card in game.view("screen").investigators]
