import pytest

from foc.rules.tracks import Box, Track
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY + "scene start")


def exchange(game, mark, thomas, vs=""):
    """Mark's Athletics is +3 and Thomas's Will +3, so the dice are the difference."""
    game.play(f"contest roll Mark athletics {vs} dice {mark}\ncontest roll Thomas will {vs} dice {thomas}")
    return game.play("done")


def score(game):
    return [team.victories for team in game.view().contest.teams]


def test_the_best_scores_one_and_three_victories_win(game):
    game.play("contest start Mark vs Thomas")
    for dice in ((1, 0), (0, 2), (1, -1)):
        exchange(game, *dice)
    assert score(game) == [2, 1]
    assert "goes to Mark" in exchange(game, 1, 0)
    assert game.view().contest is None


def test_style_scores_two_and_brings_no_boost(game):
    game.play("contest start Mark vs Thomas")
    exchange(game, 2, -1)
    assert (score(game), game.view().aspects) == ([2, 0], [])


@pytest.mark.parametrize(("thomas", "victories"), [(-1, 2), (0, 1)])
def test_style_scores_two_only_when_nobody_else_has_it(game, thomas, victories):
    game.play("contest start Mark vs Thomas")
    exchange(game, 1, thomas, "vs 0")
    assert score(game) == [victories, 0]


def test_the_best_side_scores_even_if_all_fall_short(game):
    game.play("contest start Mark vs Thomas")
    exchange(game, -1, 0, "vs 6")
    assert score(game) == [0, 1]


def test_a_tie_at_the_top_scores_nothing_and_adds_a_twist(game):
    game.play("contest start Mark vs Thomas")
    exchange(game, 1, 1)
    assert (score(game), [aspect.kind for aspect in game.view().aspects]) == ([0, 0], ["twist"])


def test_a_side_rolls_once_an_exchange(game):
    game.play("contest start Mark Linda vs Thomas\ncontest roll Mark athletics dice 0")
    assert game.refused("contest roll Linda athletics").rule == "contest-rolled"
    assert game.refused("contest skip Mark").rule == "contest-rolled"


def test_a_failed_advantage_forfeits_the_roll(game):
    game.play("contest start Mark vs Thomas\nadvantage Mark athletics Short cut vs 4 dice 0 --done")
    assert game.refused("contest roll Mark athletics").rule == "forfeit"
    game.play("contest roll Thomas will dice -3\ndone")
    assert score(game) == [0, 1]


def test_a_tied_advantage_does_not(game):
    game.play("contest start Mark vs Thomas\nadvantage Mark athletics Short cut vs 3 dice 0 --done")
    exchange(game, 1, 0)
    assert score(game) == [1, 0]


def test_a_helpers_failed_advantage_costs_only_the_help(game):
    game.play("contest start Mark Linda vs Thomas\nadvantage Linda notice Short cut vs 4 dice 0 --done")
    game.play("contest roll Mark athletics dice 0")
    assert game.refused("assist Linda").rule == "forfeit"


def test_an_attack_turns_a_contest_into_a_conflict(game):
    game.play("contest start Mark vs Thomas\nattack Mark Thomas fight dice 0")
    assert (game.view().contest, bool(game.view().conflict)) == (None, True)


@pytest.mark.parametrize(
    ("start", "end"),
    [("contest start Mark vs Thomas", "contest end"), ("challenge start Escape\nconflict end", "challenge end")],
)
def test_a_conflicts_payouts_and_clean_up_wait_for_what_it_became(game, start, end):
    game.play(f"conflict start\nstress Mark physical 1\nconcede Linda\n{start}")
    assert (game["Linda"].fate_points, game["Mark"].stress) == (3, (Box(Track.PHYSICAL, 1),))
    game.play(end)
    assert (game["Linda"].fate_points, game["Mark"].stress, game.view().conflict) == (4, (), None)


def test_a_challenge_is_read_together_at_its_end(game):
    told = game.play("""
        challenge start Hold the chapel
        task add Bar the doors crafts 1
        task add Calm the choir influence 3
        task add Watch the roof notice 0
        task add Find the key investigate
        task roll Mark Bar dice 0
        task roll Linda Calm dice 0
        task roll Linda Watch dice +1
        challenge end
    """)
    assert "Achieved: “Bar the doors” and “Watch the roof”." in told
    assert "At a minor cost: “Bar the doors”." in told
    assert "serious cost: “Calm the choir”." in told
    assert "Not tried: “Find the key”." in told
    assert [aspect.kind for aspect in game.view().aspects] == ["boost"]


def test_each_task_has_its_own_skill_and_one_roll(game):
    game.play("challenge start Hold\ntask add Bar the doors crafts\ntask roll Mark Bar dice 0 --done")
    assert game.refused("task add Mend the lamp crafts").rule == "challenge-skill"
    assert game.refused("task roll Mark Bar").rule == "task-rolled"


def test_a_task_in_a_fight_waits_for_an_exchange_in_which_nothing_landed(game):
    game.play("conflict start\nchallenge start Hold\ntask add Bar the doors crafts")
    game.play("attack Thomas Mark fight dice +3\ndefend Mark fight dice 0\ntake Mark box 1")
    assert game.refused("task roll Mark Bar").rule == "harried"
    assert game.play("exchange\ntask roll Mark Bar dice 0")


def test_a_plain_roll_is_the_one_that_a_contest_or_a_task_waits_for():
    game = Game(f"{PARTY}\ncontest start Mark vs Thomas")
    game.play("roll Mark notice vs 2 dice 0 --done")  # against a difficulty of its own, it is something else
    assert "Mark: 1 victory" in game.play("roll Mark athletics dice 0\nroll Thomas athletics dice +1\ndone")
    game.play("contest end\nchallenge start The chapel\ntask add Bar the doors crafts 3")
    game.play("roll crafts dice +3", "Mark")
    assert "Achieved: “Bar the doors”" in game.play("challenge end")
