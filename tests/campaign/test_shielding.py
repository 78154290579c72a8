"""Ways round the rules of chapter 4 that must stay shut."""

import pytest

from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(f"{PARTY}\nset Linda mythos 2\nscene start")


def test_an_advantage_in_the_face_of_a_horror_is_the_one_try(game):
    game.play("horror The idol 4")
    assert "against Superb (+5)" in game.play("advantage will Eyes shut vs 2 dice 0", "Mark")
    assert game.refused("advantage will Eyes shut tighter", "Mark").rule == "braced"
    assert game.refused("advantage mythos Look away --for Mark", "Linda").rule == "dont-look"
    assert "against Fair (+2)" in game.play("advantage notice A way out dice 0", "Mark")


@pytest.mark.parametrize(
    "line", ["invoke trouble", "fate +1", "declare A door", "done", "take box 1", "stress mental 1", "aspect add Fog"]
)
def test_the_player_of_the_insane_does_not_play_them(game, line):
    game.play("insane Linda\nhit Linda 1\nroll Linda notice vs 2")
    assert game.refused(line, "Linda").rule == "insane"


def test_the_player_of_the_insane_still_keeps_the_sheet(game):
    game.play("psychosis add Linda mild\ninsane Linda\nmilestone minor")
    game.play("aspect rename mild to Voices\nswap Notice Will\nnote It sang\nlog", "Linda")
    assert (game["Linda"].psychoses[0].text, game["Linda"].rank("Notice")) == ("Voices", 3)


def test_the_keepers_word_counts_for_the_insane(game):
    game.play("insane Linda\nroll Mark stealth vs Linda dice 0\ndefend Linda dice 0\nready")
    assert "Settled" in game.play("done", "Mark")


@pytest.mark.parametrize(
    "winning",
    [
        "advantage Linda mythos A known shape --for Mark dice +1 --done",
        "advantage Linda mythos A known shape --for Mark dice 0 --done",  # a tie, and so a boost
        "prepare Linda mythos A known shape dice +1 --done\nfree pass A known shape to Mark",
        "aspect add A known shape\nadvantage Linda mythos --aspect A known shape --for Mark dice 0 --done",
    ],
)
def test_what_mythos_wins_without_the_stunt_steadies_no_other_mind(game, winning):
    game.play(f"{winning}\nhorror The idol 4")
    assert game.refused("invoke A known shape", "Mark").rule == "dont-look"
    game.play("cancel\nattack Mark Thomas dice 0")
    assert "for free" in game.play("invoke A known shape", "Mark")


def test_it_steadies_ones_own_and_with_the_stunt_anothers(game):
    game.play("stunt add Linda Don't look at it!\nadvantage Linda mythos A known shape dice +1 --done")
    game.play("horror The idol 4\nadvantage Linda mythos Look at me --for Mark dice +1 --done")
    game.play("invoke Linda A known shape\ninvoke Mark Look at me")
    assert game.play("done").count("succeeds by 1") == 2
    assert game["Linda"].fate_points == 2


def test_a_secret_test_does_not_give_the_try_back(game):
    game.play("prepare Mark Eyes shut --done\nhorror The idol 1 --hidden\ndone")
    assert game.refused("prepare Eyes shut tighter", "Mark").rule == "braced"
