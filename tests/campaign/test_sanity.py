"""Sanity tests, Psychoses, insanity, Mythos and mundane shocks (chapter 4)."""

import pytest

from foc.campaign.things import Test
from tests.campaign.looking import all_seen, boosts, boxes, hits, rows, scene, total

PSYCHOSES = "psychosis add Linda mild Whispers\npsychosis add Linda severe Shadows\n"


@pytest.mark.parametrize(
    ("value", "dealt", "held"), [(4, [1], []), (3, [], []), (1, [], []), (0, [], ["Linda"]), (-1, [], ["Linda"])]
)
def test_the_test_has_no_dice_and_a_tie_passes_clean(value, dealt, held):
    game = scene()
    told = game.play(f"horror The idol {value} for Linda\ndone")
    assert (hits(game), boosts(game)) == ([("Linda", "sanity", n) for n in dealt], held)
    assert ("cost" in told, "step of Mythos" in told, game["Linda"].mythos) == (False, bool(held), 0)


def test_the_party_is_tested_row_by_row():
    game = scene("investigator add Ada\ninvestigator add Bo\nabsent Bo\nhorror The idol 4 except Mark")
    assert rows(game) == {"Linda": -1, "Ada": -1}
    game.play("witness Mark\nwitness Ada off\ndifficulty 6 for Mark")
    assert rows(game) == {"Linda": -1, "Mark": -3}


def test_a_prepared_horror_and_a_creature_bring_their_values():
    game = scene("tray add Carvings 2\nnpc add Byakhee --sanity-value 4 --hidden")
    assert "Carvings" not in all_seen(game, "Mark")
    game.play("horror Carvings")
    assert rows(game) == {"Linda": 1, "Mark": 1}
    game.play("horror Byakhee")
    assert rows(game) == {"Linda": -1, "Mark": -1}


def test_the_house_may_add_one_die():
    game = scene("house sanity_die on\nhorror The idol 4 for Linda")
    assert game.refused("done").rule == "dice-missing"
    assert game.refused("defend Linda --waive").rule == "defence"
    game.play("dice +", "Linda")
    assert rows(game) == {"Linda": 0}


def test_a_failure_is_paid_with_one_box_and_psychoses():
    game = scene("consequence add Linda mild Limp\nhorror The idol 8 for Linda")
    assert game.refused('take extreme "Lost"', "Linda").rule == "slot-not-open"
    game.play("take box 3 mild Whispers", "Linda")
    assert (boxes(game, "Linda"), [one.text for one in game["Linda"].psychoses]) == ([("sanity", 3)], ["Whispers"])
    assert game.free_invokes("Whispers") == {}


def test_the_card_says_whether_an_invoke_would_change_the_price():
    assert scene("horror The idol 4 for Linda").view("Linda").tests[0].rows[0].prices[0].invoke_helps
    game = scene("psychosis add Linda mild A\npsychosis add Linda moderate B\nhorror The idol 9 for Linda\nready")
    assert game.view("Linda").tests[0].rows[0].prices[0].invoke_helps is False


def test_a_second_psychosis_of_one_size_is_the_keepers_to_grant():
    game = scene(PSYCHOSES + "hit Linda 2 sanity")
    assert game.refused("take Linda mild").rule == "slot-not-open"
    game.play("psychosis slot Linda mild")
    game.play("take psychosis mild", "Linda")
    assert [one.severity for one in game["Linda"].psychoses] == ["mild", "severe", "mild"]


@pytest.mark.parametrize(("house", "rule"), [("table", "hit-not-absorbed"), ("two", "box-not-open")])
def test_the_house_may_keep_to_two_boxes(house, rule):
    assert scene(f"house sanity_boxes {house}\nhit Linda 4 sanity").refused("take Linda box 3").rule == rule


@pytest.mark.parametrize(("house", "left"), [("scene", []), ("session", [("sanity", 1)])])
def test_when_sanity_stress_clears(house, left):
    game = scene(f"house sanity_stress_clears {house}\nconflict start\nstress Mark sanity 1\nconflict end")
    assert boxes(game, "Mark") == left


def test_psychoses_apply_only_when_marked_and_each_costs_two():
    game = scene(PSYCHOSES + "horror The idol 3 for Linda")
    for line, margin in [("", 0), ("Whispers", -2), ("Shadows", -4), ("Whispers off", -2)]:
        game.play(line and f"psychosis apply Linda {line}")
        assert rows(game) == {"Linda": margin}


def test_a_psychosis_is_not_also_invoked_but_can_be_compelled():
    game = scene(PSYCHOSES + "roll Linda notice psychosis Whispers dice 0")
    assert game.refused("invoke keeper Whispers against Linda").rule == "psychosis-twice"
    game.play("compel Linda Whispers --accepted")
    assert game["Linda"].fate_points == 4


@pytest.mark.parametrize(("house", "points"), [("off", 3), ("on", 4)])
def test_the_house_may_pay_for_a_psychosis(house, points):
    game = scene(f"{PSYCHOSES}house psychosis_pays_fate_point {house}\nroll Linda notice psychosis Whispers --done")
    assert game["Linda"].fate_points == points


def test_there_is_one_try_before_each_test():
    game = scene()
    assert game.refused("prepare Eyes shut vs 0", "Linda").rule == "keeper-only"
    assert "against Superb (+5)" in game.play("prepare Eyes shut dice 0", "Linda")
    game.play("done")
    assert game.refused("prepare Humming", "Linda").rule == "braced"
    game.play("horror The idol 2\ndone\nprepare Linda Humming dice +3 --done")
    assert game.free_invokes("Humming") == {"Linda Marsh": 1}


def test_mythos_prepares_against_fair_and_no_action_is_used():
    game = scene("mythos Linda 1\nconflict start")
    assert "against Fair (+2)" in game.play("prepare Linda mythos I have read of these")
    assert not any(turn.acted for turn in game.view().conflict.order)


@pytest.mark.parametrize(("margin", "days"), [(1, 0), (2, 1), (3, 7), (4, 30), (6, 365), (9, 365)])
def test_insanity_lasts_by_the_whole_margin_and_costs_a_point(margin, days):
    game = scene(f"horror The idol {3 + margin} for Linda\ninsane Linda")
    assert (game["Linda"].insane_days, game["Linda"].sanity, hits(game)) == (days, 2, [])


def test_sanity_drops_then_mythos_rises_then_the_cap_applies():
    game = scene("set Linda sanity 4\nmythos Linda 1\nhorror The idol 7 for Linda")
    assert game.refused("insane Linda mythos 2").rule == game.refused("insane Linda loss 0").rule == "insanity-price"
    assert "more than one point" in game.play("insane Linda mythos 1")
    assert (game["Linda"].sanity, game["Linda"].mythos) == (3, 2)


def test_mythos_caps_sanity_at_once_and_a_lost_box_takes_its_mark():
    game = scene("stress Linda sanity 3\nmythos Linda 3")
    assert (game["Linda"].sanity, boxes(game, "Linda"), game["Linda"].is_insane) == (2, [], False)
    assert "no Sanity left" in game.play("mythos Linda 3")
    assert game["Linda"].sanity == 0


def test_the_keeper_plays_the_insane_who_keep_their_seat():
    game = scene("conflict start\ninsane Linda")
    assert game["Linda"].out == "taken out"
    assert game.refused("roll notice", "Linda").rule == "insane"
    assert game.view("Linda").investigators[0].sheet
    game.play("horror The idol 3")
    assert rows(game) == {"Mark": 0}
    game.play("sane Linda")
    game.play("roll notice dice 0", "Linda")
    assert total(game) == 2


def test_an_npc_may_be_past_testing_and_anothers_row_is_secret():
    game = scene("npc add Porter\nhorror The idol 4 for Thomas Porter Mark")
    assert rows(game) == {"Porter": -1, "Mark": -1}
    assert [row.actor.name for row in game.view("Mark").tests[0].rows] == ["Mark"]


def test_a_shock_is_a_mental_attack_on_will_with_dice():
    game = scene("shock A corpse 3")
    game.play("dice -3", "Linda")
    game.play("dice Mark +2\ndone")
    assert hits(game) == [("Linda", "mental", 3)]
    game.play("take box 1 mild Shaking hands", "Linda")
    assert (boxes(game, "Linda"), game["Linda"].psychoses) == ([("mental", 1)], ())
    assert game.free_invokes("Shaking hands") == {None: 1}


@pytest.mark.parametrize(("dice", "held"), [("0", [None]), ("+1", []), ("+3", ["Linda"])])
def test_a_shock_gives_boosts_as_an_attack_does(dice, held):
    assert boosts(scene(f"shock A corpse 3 for Linda\ndice Linda {dice}\ndone")) == held


def test_a_test_needs_a_name_or_a_value():
    assert scene().refused("horror for Linda").rule == "usage"


def test_the_value_of_a_named_test_changes_although_another_roll_is_in_hand():
    game = scene("horror The idol 4\nroll Mark notice vs 2 dice 0\ndifficulty 6 --test The idol")
    [test], [roll] = game.view().tests, game.view().rolls
    assert (test.value, [row.opposition[0].total for row in test.rows], roll.opposition[0].total) == (6, [6, 6], 2)


def test_a_test_remembers_the_rows_that_closed_in_the_open_until_they_are_undone():
    game = scene("investigator add Ada\nhorror The idol 4 except Ada\nwitness Ada --hidden\ndone Ada\ntake Mark box 1")
    assert [test.settled for test in game.campaign.state.all(Test)] == [{game["Mark"].id: -1}]
    game.play("undo")
    assert [test.settled for test in game.campaign.state.all(Test)] == [{}]
