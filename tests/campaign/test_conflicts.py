"""Turn order, zones, attacks and defences, and conceding."""

import pytest

from tests.campaign.looking import all_seen, boosts, boxes, hits, latest, margins, pool, scene, total
from tests.campaign.playing import PARTY, Game

ZONES = "zone add Yard, Porch, Hall, Attic\nmove Mark Yard\nmove Linda Porch\nmove Thomas Porch\n"
STRIKE = "attack Mark Thomas dice {}\ndefend Thomas fight dice 0\n"  # Fight +3 against Fight +1


def order(game):
    return [turn.name.split()[0] for turn in game.view().conflict.order]


def test_turn_order_is_by_notice_and_then_by_the_kind_of_conflict():
    assert order(scene("conflict start")) == ["Linda", "Mark", "Thomas"]
    assert order(scene("set Mark Notice 2\nconflict start")) == ["Mark", "Linda", "Thomas"]
    assert order(scene("set Mark Notice 2\nconflict start --kind mental")) == ["Linda", "Mark", "Thomas"]


def test_the_order_is_advice_and_the_exchange_turns_by_itself():
    game = scene("conflict start\nacted Thomas")
    assert "already acted" in game.play("acted Thomas")
    game.play("acted Mark\nacted Linda\nroll Mark notice")
    assert game.view().conflict.exchange == 2


@pytest.mark.parametrize(
    ("dice", "dealt", "held"), [("-3", [], []), ("-2", [], ["Mark"]), ("0", [2], []), ("+1", [3], [])]
)
def test_a_tie_is_one_boost_and_style_is_no_free_boost(dice, dealt, held):
    game = scene(STRIKE.format(dice) + "done")
    assert (hits(game), boosts(game)) == ([("Thomas", "physical", n) for n in dealt], held)


def test_style_may_trade_a_shift_for_a_boost_if_the_attacker_says_so():
    game = scene("attack Mark Linda dice +1\ndefend Linda dice 0")
    assert game.refused("done --boost", "Linda").rule == "not-yours"
    game.play("done --boost", "Mark")
    game.play("done", "Linda")
    assert (hits(game), boosts(game)) == ([("Linda", "physical", 2)], ["Mark"])


def test_defending_with_style_is_a_boost():
    assert boosts(scene("attack Thomas Mark dice -1\ndefend Mark dice 0 --done")) == ["Mark"]


def test_influence_is_a_mental_attack_that_will_meets():
    game = scene("attack Linda Thomas influence dice +2")
    assert game.refused("defend Thomas athletics").rule == "defence"
    game.play("defend dice 0 --done")
    assert hits(game) == [("Thomas", "mental", 1)]


def test_fight_cannot_defend_against_shoot():
    game = scene("attack Thomas Mark with revolver dice 0")
    assert game.refused("defend fight", "Mark").rule == "defence"
    assert latest(game, "Mark").opposition[0].offers.defences == ["Athletics"]


@pytest.mark.parametrize(
    ("how", "rank"), [("knife --point", 5), ("knife", 3), ("sword --point", 3), ("sword", 1), ("fists", 3)]
)
def test_table_5(how, rank):
    assert total(scene(f"attack Mark Thomas dice 0 with {how}")) == rank


def test_the_weapons_point_is_spent_once_and_stacks_with_an_invoke():
    game = scene("attack Mark Thomas with knife dice 0")
    game.play("weapon\ninvoke Old soldier", "Mark")
    assert (total(game), game["Mark"].fate_points) == (7, 1)
    assert game.refused("weapon Mark").rule == scene().refused("attack Mark Thomas --point").rule == "weapon-point"


def test_fight_reaches_its_zone_and_shoot_two_more():
    game = scene(ZONES)
    assert game.refused("attack Mark Thomas fight").rule == "out-of-reach"
    game.play("move Thomas Attic")
    assert game.refused("attack Mark Thomas shoot").rule == "out-of-reach"
    game.play("move Thomas Hall\nattack Mark Thomas shoot")
    assert latest(game).opposition[0].name == "Thomas"


@pytest.mark.parametrize(
    ("dice", "zone", "held"), [("-1", 0, []), ("0", 2, [None]), ("+1", 2, []), ("+3", 2, ["Mark"])]
)
def test_more_than_one_zone_is_an_athletics_roll(dice, zone, held):
    game = scene(ZONES + "conflict start")
    assert game.refused("move to Hall", "Mark").rule == "too-far"
    game.play(f"move Mark to Hall vs 3 dice {dice}\ndone")
    assert (game["Mark"].zone, boosts(game)) == (game.view().zones[zone].id, held)


def test_several_targets_split_the_total_and_not_the_shifts():
    game = scene("attack Thomas Linda Mark dice +3 plus 2\ndefend Linda dice 0\ndefend Mark dice -2")
    assert margins(game) == [3 - 1, 3 - 1]
    assert game.refused("split 5 5").rule == game.refused("split 7").rule == "split"
    game.play("split 5 1\ndone")
    assert (hits(game), boosts(game)) == ([("Linda", "physical", 4)], [None])


def test_an_advantage_on_several_gives_one_invoke_for_each():
    game = scene("advantage Thomas will Cowed vs Linda Mark dice +3 --plus 6")
    game.play("defend Linda will dice 0\ndefend Mark will dice 0\ndone")
    assert game.free_invokes("Cowed") == {None: 2}


def test_a_whole_zone_takes_the_total_unsplit():
    game = scene(ZONES + "npc add Lurker --zone Porch --hidden")
    assert "Lurker" in game.play("attack Mark Porch shoot dice +3 plus 2")  # +2, untrained -2
    game.play("defend Linda dice 0\ndefend Thomas dice 0\ndone")
    assert hits(game) == [("Linda", "physical", 4), ("Thomas", "physical", 5)]
    assert "Lurker" not in all_seen(game, "Mark")


def test_the_attacker_may_be_caught_in_the_zone_and_gains_nothing_by_it():
    game = scene(ZONES)
    assert game.refused("attack Mark Mark").rule == "no-target"
    assert game.refused("attack Mark Porch Mark shoot").rule == "outside"
    game.play("attack Mark Yard Mark shoot dice +3 plus 2\ndefend Mark dice 0\ntake Mark mild Singed")
    assert game.free_invokes("Singed") == {None: 1}


def test_whoever_rams_takes_as_much():
    game = scene("speciality add Mark Drive Automobile\nattack Mark Thomas with car dice +2\ndefend dice 0")
    assert [(price.name, price.shifts) for price in latest(game, "Mark").prices] == [("Mark", 3)]
    game.play("done")
    assert hits(game) == [("Thomas", "physical", 3), ("Mark", "physical", 3)]


def test_whoever_defends_another_suffers_the_result():
    game = scene("attack Thomas Linda dice +3")
    game.play("defend for Linda dice -1", "Mark")
    game.play("done")
    assert hits(game) == [("Mark", "physical", 2)]


def test_a_waived_defence_is_a_fixed_zero():
    game = scene("conflict start\nguard Mark\nattack Thomas Mark dice +1\ndefend Mark --waive")
    assert (latest(game).opposition[0].dice, margins(game)) == (None, [2])


def test_full_defence_adds_two_to_every_defence_until_the_next_turn():
    game = scene("conflict start\nguard Mark")
    for before, defence in [("", 5), ("exchange", 5), ("acted Mark", 3)]:
        game.play(f"{before}\nattack Thomas Mark dice +3\ndefend Mark dice 0")
        assert latest(game).opposition[0].total == defence
        game.play("cancel")
    assert boosts(game) == []


def test_full_defence_meets_a_shock_but_does_not_oppose_an_overcome():
    game = scene("conflict start\nguard Mark\nroll Thomas will vs Mark dice 0\ndefend Mark will dice 0")
    assert latest(game).opposition[0].total == 2
    game.play("shock Blood 3 for Mark\ndice Mark 0")
    assert game.view().tests[0].rows[0].actor.total == 4


def test_a_hidden_attacker_hits_without_being_named():
    game = scene("npc add Sniper Shoot 3 --hidden\nattack Sniper Linda with rifle dice 0")
    game.play("defend dice 0\ndone", "Linda")
    game.play("ready")
    game.play("take mild Grazed", "Linda")
    assert game.free_invokes("Grazed") == {None: 1}
    assert "Sniper" not in all_seen(game, "Linda")
    assert game["Sniper"].id not in all_seen(game, "Linda")


def test_conceding_comes_before_the_dice():
    game = scene("attack Thomas Mark --ask")
    game.play("concede", "Mark")
    assert (game["Mark"].out, game.view().rolls) == ("conceded", [])
    assert game.refused("attack Thomas Mark").rule == game.refused("attack Mark Thomas").rule == "out"
    game.play("attack Thomas Linda dice 0")
    assert game.refused("concede", "Linda").rule == "concede-late"


def test_conceding_pays_for_this_conflicts_consequences_when_it_ends():
    game = scene("consequence add Mark severe Old wound\nconflict start\npsychosis add Mark mild Whispers")
    game.play('hit Mark 10\ntake Mark mild "Cut" extreme "One eye"\nconcede Mark')
    assert game["Mark"].fate_points == 3
    game.play("conflict end")
    assert game["Mark"].fate_points == 3 + 1 + 2


def test_an_npcs_concession_goes_to_the_next_pool_and_he_can_fight_again():
    game = scene("conflict start\nconcede Thomas\nconflict end\nscene start")
    assert pool(game) == 2 + 1
    game.play("attack Thomas Mark")
    assert game["Thomas"].out is None


def test_conceding_does_not_escape_a_sanity_test():
    game = scene("conflict start\nhorror The idol 5 for Mark\nconcede Mark\ndone")
    assert hits(game) == [("Mark", "sanity", 2)]


def test_being_taken_out_pays_nothing_and_is_not_death():
    game = scene("conflict start\nhit Mark 3\nyield Mark\nout Mark")
    assert (game["Mark"].out, game["Mark"].dead, hits(game)) == ("taken out", False, [])
    game.play("conflict end")
    assert game["Mark"].fate_points == 3


@pytest.mark.parametrize(("how", "left"), [("", []), ("--no-breather", [("physical", 2)])])
def test_stress_clears_after_a_conflict_given_a_breather(how, left):
    game = scene("conflict start\nhit Mark 2")
    assert game.refused("conflict end").rule == "unsettled"
    game.play(f"take Mark 2\nconflict end {how}")
    assert boxes(game, "Mark") == left


def test_payouts_wait_when_a_conflict_becomes_a_contest():
    game = scene("conflict start\nstress Linda physical 1\nconcede Mark\ncontest start Linda vs Thomas")
    assert game.refused("conflict end").rule == "still-running"
    assert (game["Mark"].fate_points, boxes(game, "Linda")) == (3, [("physical", 1)])
    game.play("contest end")
    assert (game["Mark"].fate_points, boxes(game, "Linda")) == (4, [])


def test_a_skill_may_follow_the_word_with():
    game = scene("attack Linda Thomas with influence dice 0")
    assert total(game) == 2
    game.play("attack Thomas Linda dice 0\ndefend with fight dice 0")
    assert latest(game).opposition[0].skill == "Fight"


def test_a_hidden_target_among_others_is_not_named():
    game = scene("npc add Lurker --hidden")
    assert "waiting for Thomas and Lurker" in game.play("attack Mark Thomas Lurker dice 0")
    assert "Lurker" not in all_seen(game, "Mark") + game.refused("take", "Mark").message


def test_a_second_free_move_is_pointed_out_and_stands():
    game = Game(f"{PARTY}\nzone add Yard, Porch, Cellar\nconflict start")
    assert "already" not in game.play("move Mark Yard\nmove Mark Porch")
    assert game.play("move Cellar", "Mark").splitlines() == [
        "Mark already had the free move of this exchange.",
        "Now in Cellar: Mark.",
    ]
    assert "already" not in game.play("exchange\nmove Mark Porch")
    assert game.play("acted\nacted\nacted\nmove Mark Yard").endswith("Exchange 3.\nNow in Yard: Mark.")


def test_whoever_is_out_neither_helps_nor_guards():
    game = Game(f"{PARTY}\nconflict start\nconcede Mark\nroll Linda notice vs 2")
    assert [game.refused(line, "Mark").rule for line in ("assist", "guard")] == ["out", "out"]


def test_each_member_of_a_helping_mob_adds_one():
    game = Game(f"{PARTY}\nmob add Dockers 3 average Fight 1")
    assert "Dockers helping +3 = Great (+4)" in game.play("attack Thomas Mark helpers Dockers dice 0")


def test_a_waived_defence_keeps_what_was_invoked_for_it():
    game = Game(f"{PARTY}\nattack Thomas Mark dice 0\ninvoke Mark Old soldier")
    assert game.play("defend --waive").endswith("fails by 1")


def test_an_open_attack_is_unsettled_for_its_target():
    assert "unsettled for Mark." in Game(f"{PARTY}\nattack Thomas Mark").refused("scene end").message


def test_a_skill_put_right_during_a_roll_counts_in_it():
    game = Game(f"{PARTY}\nattack Thomas Mark dice 0\ndefend Mark dice 0\nset Thomas Fight 4")
    assert "Thomas against Mark: succeeds by 1" in game.play("done")


def test_a_share_goes_with_a_target_who_leaves_the_roll():
    game = Game(f"{PARTY}\nattack Thomas Linda Mark dice +3\nsplit 3 1\nout Linda")
    assert game.play("defend --waive").endswith("succeeds by 1")
