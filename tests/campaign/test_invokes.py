"""Invokes, boosts, compels and the Keeper's pool."""

import pytest

from tests.campaign.looking import all_seen, aspects, boosts, latest, margins, pool, rows, scene, total

LINDA = "Linda Marsh"
ROLL = "aspect add Fog\nroll Linda notice vs 2 dice 0\n"


def test_an_invoke_costs_a_point_and_adds_two():
    game = scene(ROLL)
    game.play("invoke Vienna", "Linda")
    assert (total(game), game["Linda"].fate_points) == (4, 2)


def test_a_reroll_replaces_the_dice_and_keeps_the_bonuses():
    game = scene("roll Linda notice dice -3\ninvoke Linda concept\ninvoke Linda Trained dice +1")
    assert (total(game), game["Linda"].fate_points) == (2 + 1 + 2, 1)
    assert game.refused("invoke Linda Trained").rule == "invoked-twice"


def test_an_ally_adds_two_but_cannot_reroll_for_another():
    game = scene(ROLL)
    assert game.refused("invoke Old soldier --reroll", "Mark").rule == "not-yours"
    game.play("invoke Old soldier", "Mark")
    assert (total(game), game["Mark"].fate_points, game["Linda"].fate_points) == (4, 2, 3)


def test_an_invoke_raises_passive_opposition():
    game = scene(ROLL + "invoke keeper Fog against Linda")
    assert (total(game), margins(game), pool(game)) == (2, [-2], 1)


def test_each_side_pays_for_an_aspect_once():
    game = scene(ROLL + "invoke Linda Fog")
    assert game.refused("invoke Linda Fog").rule == game.refused("invoke Mark Fog").rule == "invoked-twice"
    assert "Fog" not in [offer.text for offer in latest(game).actor.offers.invokes]
    assert "Fog" in [offer.text for offer in latest(game).opposition[0].offers.invokes]
    game.play("invoke keeper Fog against Linda")
    assert margins(game) == [0]
    assert game.refused("invoke keeper Fog against Linda").rule == "invoked-twice"


def test_free_invokes_stack_with_each_other_and_the_paid_one():
    game = scene(ROLL + "free add Fog 2 for Linda\n" + "invoke Linda Fog\n" * 3)
    assert (total(game), game["Linda"].fate_points, aspects(game)) == (8, 2, ["Fog"])


def test_a_free_invoke_is_its_owners_until_handed_over():
    game = scene(ROLL + "free add Fog for Mark\ninvoke Linda Fog")
    assert (game["Linda"].fate_points, game.free_invokes("Fog")) == (2, {"Mark": 1})
    assert game.refused("free pass Fog to Linda", "Linda").rule == "no-free-invoke"
    game.play("free pass Fog to Linda", "Mark")
    assert game.free_invokes("Fog") == {LINDA: 1}


def test_no_points_no_invoke():
    assert scene(ROLL + "fate Linda -3").refused("invoke Fog", "Linda").rule == "no-fate-point"


def test_a_boost_is_one_free_use_and_can_be_passed():
    game = scene(ROLL + "boost Mark Opening")
    for line in ("invoke Linda Opening", "invoke Mark Opening --paid", "compel Mark Opening", "free add Opening"):
        assert game.refused(line).rule == "boost"
    game.play("free pass Opening to Linda\ninvoke Linda Opening")
    assert (total(game), game["Linda"].fate_points, aspects(game)) == (4, 3, ["Fog"])


def test_a_boost_goes_with_the_scene():
    assert boosts(scene("boost Mark\nscene end")) == []


def test_a_hostile_invoke_pays_at_the_end_of_the_scene():
    game = scene(ROLL + "invoke keeper Cannot leave against Linda\ndone")
    assert game["Linda"].fate_points == 3
    game.play("scene end")
    assert game["Linda"].fate_points == 4


def test_an_attached_advantage_and_a_bystanders_aspect_pay_too():
    game = scene(ROLL + "aspect add Dazzled --on Linda")
    game.play("invoke keeper Dazzled against Linda\ninvoke keeper Sleeps badly against Linda")
    assert (game["Linda"].owed, game["Mark"].owed) == (1, 1)


def test_a_free_hostile_invoke_and_a_friendly_one_pay_nothing():
    game = scene(ROLL + "consequence add Linda mild Limp\ninvoke keeper Limp against Linda\ninvoke Linda Old soldier")
    assert (margins(game), pool(game), game["Linda"].owed, game["Mark"].owed) == ([0], 2, 0, 0)


def test_a_hostile_invoke_on_an_npc_joins_the_next_pool():
    game = scene(
        "reveal Cult leader\nroll Linda influence vs Thomas dice 0\ndefend dice 0\ninvoke Linda Cult leader\ndone"
    )
    assert pool(game) == 2
    game.play("scene start")
    assert pool(game) == 3


def test_the_keepers_invoke_on_a_test_reaches_all_unless_the_aspect_is_on_one():
    game = scene("aspect add Fog\nhorror The idol 3\ninvoke keeper Fog\ninvoke keeper Sleeps badly")
    assert (rows(game), game["Mark"].owed, pool(game)) == ({"Linda": -2, "Mark": -4}, 1, 0)


def test_a_hidden_aspect_counts_without_being_named():
    game = scene(ROLL + "aspect add Trapdoor --hidden\ninvoke keeper Trapdoor against Linda")
    assert latest(game, "Linda").opposition[0].total == 4
    assert "Trapdoor" not in all_seen(game, "Linda")


def test_a_compel_pays_one_or_costs_one_and_leaves_the_pool_alone():
    game = scene("aspect add Fog\ncompel Linda Mark Fog")
    game.play("accept", "Linda")
    game.play("refuse", "Mark")
    assert (game["Linda"].fate_points, game["Mark"].fate_points, pool(game)) == (4, 2, 2)


def test_without_points_a_compel_can_only_be_accepted_or_dropped():
    game = scene("fate Mark -3\ncompel Mark Sleeps badly")
    assert game.refused("refuse", "Mark").rule == "no-fate-point"
    game.play("cancel")
    assert (game["Mark"].fate_points, game.view().compels) == (0, [])


def test_a_player_pays_for_each_target_with_no_refund():
    game = scene("aspect add Fog")
    game.play("compel Mark Thomas Fog", "Linda")
    game.play("refuse Mark\naccept Thomas")
    assert (game["Linda"].fate_points, game["Mark"].fate_points, pool(game)) == (1, 2, 3)


def test_a_compel_of_ones_own_is_free_and_the_keeper_accepts_it():
    game = scene()
    game.play("compel Mark Sleeps badly He nods off", "Mark")
    assert game.refused("accept", "Mark").rule == "keeper-only"
    game.play("accept Mark")
    assert game["Mark"].fate_points == 4


def test_the_pool_is_one_point_for_each_investigator_present_and_is_reset():
    game = scene("roll Thomas will dice 0\ninvoke Thomas Cult leader\ndone\nfate keeper -1")
    assert game.refused("fate keeper -1").rule == "no-fate-point"
    game.play("absent Mark\nscene start")
    assert pool(game) == 1


def test_a_story_detail_costs_a_point():
    game = scene()
    game.play("declare I know the director", "Linda")
    assert game["Linda"].fate_points == 2


@pytest.mark.parametrize("line", ["reroll Fog dice +3", "invoke Fog reroll dice +3"])
def test_ways_to_ask_for_a_reroll(line):
    game = scene(ROLL)
    game.play(line, "Linda")
    assert (total(game), game["Linda"].fate_points) == (5, 2)


def test_compelling_an_npcs_hidden_aspect_does_not_show():
    game = scene()
    before = all_seen(game, "Mark")
    game.play("compel Thomas Cult leader\naccept")
    assert (all_seen(game, "Mark"), pool(game)) == (before, 3)
