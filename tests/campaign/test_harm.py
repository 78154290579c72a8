"""Paying for hits; nameless NPCs and mobs; weapon and armour ratings."""

import pytest

from tests.campaign.looking import all_seen, boosts, boxes, hits, latest, margins, scene, total
from tests.campaign.playing import PARTY, Game


def test_every_way_to_pay_is_offered_to_the_victim_alone():
    game = scene("hit Linda 3")  # Physique +0: boxes 1 and 2
    lean = {(way.box, *way.slots) for way in game.view("Linda").hits[0].ways if way.lean}
    assert lean == {(1, "mild"), (2, "mild"), (0, "moderate"), (0, "severe"), (0, "extreme")}
    assert game.view("Mark").hits[0].ways is None
    assert "box 1 and mild" in game.refused("take", "Linda").message


def test_one_box_a_hit_and_the_excess_is_wasted():
    game = scene("hit Mark 3")
    assert game.refused("take Mark box 1 box 2").rule == "usage"
    assert "1 short" in game.refused("take Mark box 2").message
    game.play("take Mark box 3\nhit Mark 1\ntake Mark box 2\nhit Mark 1")
    assert boxes(game, "Mark") == [("physical", 2), ("physical", 3)]
    assert game.refused("take Mark box 2").rule == "box-not-open"


def test_several_consequences_join_a_box_and_each_gives_the_attacker_an_invoke():
    game = scene('hit Thomas 7 by Mark\ntake Thomas box 1 mild "Cut" moderate "Cracked ribs"')
    assert game.free_invokes("Cut") == game.free_invokes("Cracked ribs") == {"Mark": 1}
    game.play("roll Thomas will dice 0")
    assert total(game) == 3  # no standing penalty


def test_physical_and_mental_harm_share_the_consequences():
    game = scene("hit Linda 1\ntake Linda mild Bruised\nhit Linda 2 mental")
    assert game.refused("take Linda mild Shaken").rule == "slot-not-open"


def test_a_superb_skill_adds_a_mild_slot_for_its_own_kind_of_harm():
    game = scene("set Thomas Will 5\nhit Thomas 2\ntake Thomas mild Bruised\nhit Thomas 2")
    assert game.refused("take Thomas mild Cut").rule == "slot-not-open"
    game.play("cancel\nhit Thomas 2 mental\ntake Thomas mild Shaken")
    assert len(game["Thomas"].consequences) == 2


def test_a_consequence_may_be_worded_later():
    game = scene("hit Linda 2")
    game.play("take mild\nconsequence rename mild to Sprained wrist", "Linda")
    assert game.free_invokes("Sprained wrist") == {None: 1}


def test_a_player_cannot_close_an_attack_by_paying_for_it():
    game = scene("attack Thomas Linda dice +2\ndefend Linda dice 0")
    assert game.refused("take box 2", "Linda").rule == "roll-open"
    game.play("take Linda box 2")
    assert (boxes(game, "Linda"), game.view().rolls) == ([("physical", 2)], [])


def test_an_extreme_consequence_replaces_an_aspect_once():
    game = scene("hit Linda 8 by Mark")
    assert game.refused('take Linda extreme "One arm" replacing concept').rule == "extreme"
    game.play('take Linda extreme "One arm" replacing trouble\nhit Linda 8')
    assert (game["Linda"].trouble, game.free_invokes("One arm")) == ("One arm", {"Mark": 1})
    assert game.refused('take Linda extreme "One leg" replacing Trained').rule == "slot-not-open"


def test_a_hit_that_nothing_absorbs_takes_nobody_out_by_itself():
    game = scene()
    assert "no way to absorb" in game.play("hit Linda 23")  # box 2, and 2 + 4 + 6 + 8
    assert game["Linda"].out is None


def test_a_supporting_npc_has_only_a_mild_consequence():
    assert scene("npc add Porter\nhit Porter 4").refused("take Porter moderate Hurt").rule == "slot-not-open"


@pytest.mark.parametrize(("tier", "shifts"), [("average", 1), ("fair", 2), ("good", 3)])
def test_what_drops_a_nameless_npc(tier, shifts):
    assert scene(f"npc add Thug {tier}\nhit Thug {shifts}")["Thug"].out == "taken out"
    if shifts > 1:
        assert scene(f"npc add Thug {tier}\nhit Thug {shifts - 1}")["Thug"].out is None


def test_a_nameless_npc_has_one_track():
    assert scene("npc add Thug fair\nhit Thug 1 mental\nhit Thug 1")["Thug"].out == "taken out"


def test_a_mob_rolls_as_a_team_that_shrinks():
    game = scene("mob add Dockers 4 fair Fight 2 Notice 1\nconflict start")
    assert game.view().conflict.order[0].name == "Dockers"
    for before, line, rank in [("", "fight", 5), ("", "stealth", 0), ("hit Dockers 4", "fight", 3)]:
        game.play(f"{before}\nroll Dockers {line} dice 0")
        assert total(game) == rank
    game.play("attack Mark Dockers dice 0\ndefend dice 0")
    assert margins(game) == [0]
    assert game.view().conflict.order[0].name == "Linda Marsh"


def test_surplus_shifts_spill_to_the_next_member():
    game = scene("mob add Dockers 3 fair Fight 2")
    assert "join another mob" in game.play("hit Dockers 5")
    assert (game["Dockers"].members, boxes(game, "Dockers")) == (1, [("physical", 1)])


def test_an_npcs_boxes_are_not_shown():
    game = scene("hit Thomas 2\ntake Thomas box 2\nnpc add Thug good\nhit Thug 1")
    assert "marks" not in game.play("log 50", "Mark")
    assert [card.stress for card in game.view("Mark").npcs] == [{}, {}]


def rated(dice, armour=0, end="done"):
    """Fight +3 and a Weapon:2, against Fight +1."""
    return scene(f"""
        house weapon_ratings on
        weapon rate Mark knife 2
        set Thomas armour {armour}
        attack Mark Thomas with knife dice {dice}
        defend Thomas fight dice 0
        {end}
    """)


@pytest.mark.parametrize(
    ("dice", "armour", "dealt", "held"),
    [("0", 0, [4], []), ("-2", 0, [2], []), ("-3", 0, [], []), ("0", 1, [3], []), ("0", 4, [], ["Mark"])],
)
def test_weapons_add_and_armour_subtracts(dice, armour, dealt, held):
    game = rated(dice, armour)
    assert ([shifts for *_, shifts in hits(game)], boosts(game)) == (dealt, held)


def test_style_is_decided_before_the_ratings():
    assert rated("0", end="").refused("done --boost").rule == "no-choice"
    game = rated("+1", armour=3, end="done --boost")
    assert (hits(game), boosts(game)) == ([("Thomas", "physical", 1)], ["Mark"])


def test_ratings_count_only_under_the_house_rule():
    assert hits(rated("0", armour=1, end="house weapon_ratings off\ndone")) == [("Thomas", "physical", 2)]


def test_an_npcs_armour_does_not_show():
    bare, clad = rated("0", end=""), rated("0", armour=1, end="")
    assert latest(bare, "Mark").prices == latest(clad, "Mark").prices == []
    bare.play("done")
    clad.play("done")
    assert all_seen(bare, "Mark") == all_seen(clad, "Mark")


@pytest.mark.parametrize(
    ("line", "text"), [("mild consequence Limp", "Limp"), ("mild consequence", ""), ("consequence mild Limp", "Limp")]
)
def test_the_word_consequence_is_not_part_of_the_wound(line, text):
    game = scene("hit Linda 2")
    game.play(f"take {line}", "Linda")
    assert [one.text for one in game["Linda"].consequences] == [text]


def test_a_nameless_npcs_mental_box_is_its_only_box():
    game = Game(f"{PARTY}\nnpc add Porter fair\nstress Porter mental 1")
    assert "Taken out: Porter" in game.play("hit Porter 1 physical")


def test_a_blow_that_is_rolled_outlasts_the_one_who_struck_it():
    game = Game(PARTY + "attack Thomas Linda dice +3\ndefend Linda dice -1\nout Thomas")
    assert "A physical hit of 4 shifts lands on Linda" in game.play("done")


@pytest.mark.parametrize("line", ["out Thomas", "die Thomas", "npc remove Thomas", "concede Thomas"])
def test_a_roll_that_goes_with_someone_is_told_of(line):
    game = Game(PARTY + "attack Thomas Linda --ask")
    assert "An open roll is dropped: Thomas attacking." in game.play(line)


def test_an_extreme_consequence_on_a_bare_sheet_is_pointed_to_a_blank():
    game = Game("investigator add Mark --concept Old soldier\nhit Mark 8")
    assert game.refused("take Mark extreme One arm replacing Old soldier").message.endswith("it fills a blank.")
    game.play("take Mark extreme One arm")
    assert game["Mark"].aspects == ("One arm",)


def test_the_free_invokes_on_a_wound_are_not_left_to_its_twin():
    game = Game(PARTY + "set Mark Physique 5\nconsequence add Mark mild Cut\nconsequence add Mark mild Bruise")
    game.play("free add Cut 2\nfree pass Bruise to Linda\nconsequence remove Cut")
    assert game.free_invokes("Bruise") == {"Linda Marsh": 1}


def test_nor_are_they_lost_when_its_twin_is_worsened():
    game = Game(PARTY + "set Mark Physique 5\nconsequence add Mark mild Cut\nconsequence add Mark mild Bruise")
    game.play("free pass Bruise to Linda\nstunt add Thomas Twist --effect worsen\nuse Thomas Twist on Cut")
    assert (game.free_invokes("Bruise"), game.free_invokes("Cut")) == ({"Linda Marsh": 1}, {None: 1})
