import pytest

from foc.rules.tracks import Recovery
from tests.campaign.playing import PARTY, Game

ROLL = "roll Mark notice vs 0 dice 0 --done"


@pytest.fixture
def game():
    return Game(PARTY + "scenario start First\nsession start\nscene start")


@pytest.mark.parametrize(
    ("healer", "severity", "difficulty"),
    [
        ("Linda", "mild", "Fair (+2)"),
        ("Linda", "moderate", "Great (+4)"),
        ("Linda", "severe", "Fantastic (+6)"),
        ("Mark", "mild", "Great (+4)"),
    ],
)
def test_treatment_is_against_the_slots_value_and_two_more_on_oneself(game, healer, severity, difficulty):
    assert f"against {difficulty}" in game.play(f"consequence add Mark {severity} Cut\ntreat {healer} Mark dice 0")


def test_treatment_renames_a_consequence_and_leaves_its_slot_full(game):
    game.play("consequence add Mark mild Cut\ntreat Linda Mark Cut dice +2 --as Bandaged --done")
    assert [(one.text, one.recovery) for one in game["Mark"].consequences] == [("Bandaged", Recovery.TREATED)]
    game.play("hit Mark 2")
    assert game.refused("take Mark mild Bruised").rule == "slot-not-open"


def test_a_failed_treatment_starts_nothing(game):
    game.play("consequence add Mark mild Cut\ntreat Linda Mark dice 0 --done\nscene end\nscene end")
    assert game["Mark"].consequences[0].recovery is Recovery.UNTREATED


def test_treatment_needs_calm_and_a_fitting_skill(game):
    game.play("consequence add Mark mild Cut")
    assert game.refused("treat Linda Mark Cut Notice").rule == "treatment-skill"
    game.play("conflict start")
    assert game.refused("treat Linda Mark").rule == "not-calm"


def test_of_two_wounds_one_must_be_named(game):
    game.play("consequence add Mark mild Cut\nconsequence add Mark moderate Cracked ribs")
    assert "“Cut” or “Cracked ribs”" in game.refused("treat Linda Mark").message


@pytest.mark.parametrize(("severity", "unit"), [("mild", "scene"), ("moderate", "session"), ("severe", "scenario")])
@pytest.mark.parametrize("typed", ["{0} end\n{0} start {1}", "{0} start {1}", "{0} end"])
def test_a_treated_consequence_waits_one_whole_unit(game, severity, unit, typed):
    boundary = typed.format(unit, "" if unit == "session" else "Next")
    game.play(f"consequence add Mark {severity} Cut\nrecover Mark\n{boundary}")
    assert game["Mark"].consequences
    game.play(boundary)
    assert not game["Mark"].consequences


def test_smaller_units_do_not_heal_a_greater_wound(game):
    game.play("consequence add Mark moderate Cut\nrecover Mark\nscene end\nscene end\nscene end")
    assert game["Mark"].consequences


def test_ending_the_scene_and_then_the_game_session_counts_one_scene(game):
    game.play("consequence add Mark mild Cut\nrecover Mark\nscene end\nsession end")
    assert game["Mark"].consequences


def test_a_scenario_that_was_played_but_never_started_counts(game):
    game.play(f"consequence add Mark severe Cut\nrecover Mark\nscenario end\n{ROLL}\nscenario start Third")
    assert not game["Mark"].consequences


def test_only_therapy_cures_a_psychosis(game):
    game.play("psychosis add Mark mild Voices")
    assert game.refused("recover Mark Voices").rule == "psychosis-therapy"


def test_house_rule_a_psychosis_heals_as_a_consequence(game):
    game.play("house psychosis_recovery consequence\npsychosis add Mark mild Voices")
    assert game.refused("pass 6 weeks therapy Mark").rule == "no-therapy"
    game.play("treat Linda Mark Voices dice +1 --done\nscene end\nscene end")
    assert not game["Mark"].psychoses
