"""Conflicts, and the nameless NPCs who fill them."""

import pytest

from foc.rules import Box, Role, Track, ways_to_absorb
from foc.rules.conflict import (
    REACH,
    concession_refusal,
    defence_refusal,
    defences,
    harm_of,
    initiative,
    reach_refusal,
    split_total,
)
from foc.rules.harm import open_boxes, open_slots
from foc.rules.npcs import strike_nameless
from tests.rules.sheets import LINDA, faults, rolls, rule, someone


def mob(members, role=Role.FAIR):
    return someone({"Fight": 2, "Notice": 1}, role=role, members=members)


def test_turn_order():
    assert initiative(LINDA, Track.PHYSICAL) == (2, 1, 0)
    assert initiative(LINDA, Track.MENTAL) == (2, 2, 3)
    assert initiative(LINDA, Track.PHYSICAL, first="Will") == (3, 1, 0)


@pytest.mark.parametrize(
    ("attack", "usable"),
    [("Fight", {"Athletics", "Fight"}), ("Shoot", {"Athletics"}), ("Influence", {"Will"})],
)
def test_what_defends_against_what(attack, usable):
    usual = defences(attack, harm_of(attack))
    for skill in ("Athletics", "Fight", "Shoot", "Will"):
        assert rule(defence_refusal(skill, usual)) == (None if skill in usable else "defence")


@pytest.mark.parametrize(("skill", "zones"), [("Fight", 0), ("Shoot", 2)])
def test_reach(skill, zones):
    assert reach_refusal(skill, REACH[skill], zones) is None
    assert rule(reach_refusal(skill, REACH[skill], zones + 1)) == "out-of-reach"


@pytest.mark.parametrize(
    ("targets", "chosen", "shares"),
    [(2, [], [4, 3]), (3, [4], [4, 2, 1]), (2, [5, 2], [5, 2]), (2, [3, 2], [3, 4])],
)
def test_a_total_is_split_among_targets(targets, chosen, shares):
    assert split_total(7, targets, chosen) == shares


def test_conceding_comes_before_the_dice():
    assert concession_refusal(dice_rolled=False) is None
    assert rule(concession_refusal(dice_rolled=True)) == "concede-late"


@pytest.mark.parametrize(("role", "out_on"), [(Role.AVERAGE, 1), (Role.FAIR, 2), (Role.GOOD, 3)])
def test_the_nameless_tiers(role, out_on):
    npc = mob(1, role)
    assert (strike_nameless(npc, out_on - 1).members, strike_nameless(npc, out_on).members) == (1, 0)
    assert ways_to_absorb(npc, Track.MENTAL, out_on) == []


def test_the_nameless_have_one_track_and_no_consequences():
    struck = strike_nameless(mob(1, Role.GOOD), 2)
    assert open_boxes(struck, Track.PHYSICAL) == open_boxes(struck, Track.MENTAL) == [1]
    assert open_slots(struck, Track.PHYSICAL) == []


def test_surplus_shifts_spill_over_and_the_bonus_shrinks():
    struck = strike_nameless(mob(4), 5)
    assert (struck.members, struck.stress) == (2, (Box(Track.PHYSICAL, 1),))
    assert (rolls(mob(4), "Fight").total, rolls(struck, "Fight").total) == (5, 3)
    assert strike_nameless(struck, 1).members == 1
    assert strike_nameless(struck, 20).members == 0


def test_a_mobs_bonus_is_for_rated_skills_and_counts_in_turn_order():
    assert initiative(mob(3), Track.PHYSICAL) == (3, 0, 0)


def test_what_a_tier_has_room_for():
    assert faults(mob(3)) == []
    assert faults(mob(3, Role.AVERAGE)) == ["nameless-skills"]
    assert faults(mob(3, Role.MAIN)) == ["mob"]
