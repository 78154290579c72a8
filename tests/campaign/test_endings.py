"""No ending clears stress under an unpaid hit, and each tells all that it drops."""

import pytest

from foc.campaign.things import Fighter
from tests.campaign.looking import all_seen, boxes, scene
from tests.campaign.playing import PARTY, Game

HURT = "conflict start\nstress Mark physical 2\nhit Mark 2\n"
WIN = "contest roll Mark athletics dice +3\ncontest roll Thomas will dice -3\ndone\n" * 2


@pytest.mark.parametrize(
    "script",
    [
        "contest start Mark vs Thomas\ncontest end",
        f"contest start Mark vs Thomas\n{WIN}",
        "challenge start Escape\nconflict end\nchallenge end",
    ],
)
def test_the_fight_behind_a_contest_or_challenge_waits_for_an_unpaid_hit(script):
    game = scene(HURT)
    assert "Harm is still unsettled for Mark" in game.play(script)
    assert (game.view().contest, game.view().challenge, boxes(game, "Mark")) == (None, None, [("physical", 2)])
    assert game.refused("take box 2", "Mark").rule == "box-not-open"
    game.play("take Mark box 3\nconflict end")
    assert (game.view().conflict, boxes(game, "Mark")) == (None, [])


def test_a_secret_shock_keeps_its_victims_stress_and_not_the_fight():
    game = scene("conflict start\nstress Mark mental 1\nshock Dread 3 for Mark --hidden\ncontest start Mark vs Thomas")
    assert "Stress stays for Mark" in game.play("contest end")
    assert (game.view().conflict, boxes(game, "Mark")) == (None, [("mental", 1)])


@pytest.mark.parametrize(
    "line",
    ["rest", "rest Mark", "conflict end", "scene end", "scene start", "session end", "scenario end", "pass 1 day"],
)
def test_a_rest_is_refused_under_an_unpaid_hit(line):
    assert scene(HURT).refused(line).rule == "unsettled"


def test_so_are_days_that_pass_between_scenes():
    assert Game(f"{PARTY}\nstress Mark physical 2\nhit Mark 2").refused("pass 1 day").rule == "unsettled"


def test_others_may_rest_and_the_keeper_may_override():
    game = scene(f"{HURT}stress Linda mental 1\nrest Linda\nrest --override")
    assert (boxes(game, "Linda"), boxes(game, "Mark")) == ([], [])


OPEN = """
session start
scenario start Salt
scene start
mob add Rats 2 average
hit Rats 2
aspect add Fog
aspect add Trapdoor --hidden
contest start Mark vs Thomas
contest roll Mark athletics dice 0
challenge start Hold the chapel
compel Linda trouble
compel Thomas Trapdoor
roll Linda notice vs 2 --ask
roll Thomas will vs 2 --ask --hidden
"""
DROPPED = [
    "The contest is dropped, with no winner.",
    "The challenge is dropped, with its results unread: Hold the chapel",
    "The compel of Linda Marsh by “Cannot leave a question alone” is dropped, unanswered.",
    "An open roll is dropped: Linda Marsh rolling.",
    "Kept with the scene, for another visit: “Fog”.",
    "Gone with the scene: Rats.",
]
SECRETLY = ["The compel of Thomas by “Trapdoor” is dropped, unanswered.", "An open roll is dropped: Thomas rolling."]


@pytest.mark.parametrize(
    "line",
    ["scene end", "scene start", "session end", "session start", "scenario end", "scenario start Sea", "pass 1 day"],
)
def test_the_preview_tells_all_that_is_dropped_and_the_players_hear_no_secret(line):
    game = Game(PARTY + OPEN)
    assert set(DROPPED + SECRETLY) <= set(game.play(f"{line} --preview").splitlines())
    game.play(line)
    heard = all_seen(game, "Mark")
    assert [told for told in DROPPED + SECRETLY if told in heard] == DROPPED


def test_a_compel_that_goes_with_its_aspect_between_scenes_is_told():
    game = Game(f"{PARTY}\naspect add Fog\ncompel Mark Fog")
    assert "The compel of Mark by “Fog” is dropped" in game.play("session end --preview")


def test_a_secret_boost_that_is_swept_is_told_to_the_keeper_alone():
    game = scene("roll Thomas will vs 0 dice 0 --hidden --done")
    assert "Gone with the scene: a boost." in game.play("scene end")
    assert "boost" not in game.play("log 20", "Mark")


def tied():
    """A horror that is exactly as strong as Mark's Sanity."""
    game = scene()
    game.play(f"horror Eyes {game['Mark'].sanity} for Mark")
    return game


@pytest.mark.parametrize("line", ["scene end", "scene start", "session end", "pass 1 day"])
def test_a_test_that_costs_nothing_holds_no_ending_back_and_is_settled(line):
    game = tied()
    assert "dropped" not in game.play(line)
    assert (game.view().tests, game.view().hits) == ([], [])


@pytest.mark.parametrize("opened", ["horror Eyes 8 for Mark", "shock Corpse 0 for Mark"])
def test_one_that_is_failed_or_waits_for_dice_still_does(opened):
    assert "unsettled for Mark." in scene(opened).refused("scene end").message


def test_so_does_one_in_which_a_psychosis_may_yet_apply():
    game = scene("psychosis add Mark mild Hears bells\nhorror Eyes 0 for Mark")
    assert game.refused("scene end").rule == "unsettled"


def test_a_spell_draws_into_a_conflict_those_whom_a_blow_would():
    def fighters(line):
        game = scene("mob add Rats 2 average\nspell add Wither --kind attack\nteach Thomas Wither")
        game.play(line)
        return {game.campaign.state.things[one.who].name for one in game.campaign.state.all(Fighter)}

    assert fighters("cast Thomas Wither at Mark") == fighters("attack Thomas Mark") == {"Thomas", "Mark", "Linda Marsh"}


@pytest.mark.parametrize("line", ["scene end", "scenario end"])
def test_the_preview_says_once_which_npcs_stay(line):
    game = scene("npc add Lurker main --hidden\nmob add Rats 2 average\nhit Rats 2")
    assert game.play(f"{line} --preview").count("Left behind with the scene: Thomas.") == 1
    game.play(line)
    assert "Left behind" not in all_seen(game, "Mark")


def test_time_that_passes_is_not_told_to_leave_what_it_ends():
    game = scene("stress Linda mental 1\ninsane Mark")
    assert "some hours yet" in game.play("scene end --preview")
    told = game.play("pass 6 weeks")
    assert ("stress stays" in told, "some hours yet" in told, "Stress clears for Linda" in told) == (False, False, True)
