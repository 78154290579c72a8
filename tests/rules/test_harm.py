from itertools import product

import pytest

from foc.rules import (
    Box,
    Consequence,
    HouseRules,
    Payment,
    Psychosis,
    Role,
    Severity,
    Track,
    absorb,
    box_count,
    payment_refusal,
    ways_to_absorb,
)
from foc.rules.harm import clear_stress, cleared_by_a_breather, extreme_refusal, open_boxes, open_slots
from tests.rules.sheets import LINDA, rolls, rule, someone

MILD, MODERATE, SEVERE, EXTREME = Severity
PHYSICAL, MENTAL, SANITY = Track


@pytest.mark.parametrize(("skill", "track"), [("Physique", PHYSICAL), ("Will", MENTAL)])
def test_stress_boxes(skill, track):
    assert [box_count(someone({skill: rank}), track) for rank in range(-1, 7)] == [2, 2, 3, 3, 4, 4, 4, 4]


def test_table_3():
    assert [box_count(someone(sanity=rank), SANITY) for rank in range(6)] == [2, 2, 2, 3, 4, 4]


def test_two_sanity_boxes_by_house_rule():
    assert box_count(someone(sanity=4), SANITY, HouseRules(sanity_boxes="two")) == 2


def test_only_one_box_meets_a_hit():
    assert [way for way in ways_to_absorb(someone(), PHYSICAL, 3) if not way.slots] == []


def test_boxes_are_marked_one_by_one():
    assert open_boxes(absorb(LINDA, MENTAL, Payment(3)), MENTAL) == [1, 2, 4]


@pytest.mark.parametrize("shifts", [1, 4, 9, 22, 23])
def test_every_way_to_absorb_is_offered(shifts):
    expected = {parts for parts in product((0, 1, 2), (0, 2), (0, 4), (0, 6), (0, 8)) if sum(parts) >= shifts}
    ways = ways_to_absorb(someone(), PHYSICAL, shifts)
    offered = [(way.box, *(slot.shifts * (slot in way.slots) for slot in Severity)) for way in ways]
    assert sorted(offered) == sorted(expected)
    assert not any(payment_refusal(someone(), PHYSICAL, shifts, way) for way in ways)


def test_the_lightest_ways_come_first():
    lean = [way for way in ways_to_absorb(someone(), PHYSICAL, 3) if way.is_lean(3)]
    assert lean[:3] == [Payment(1, (MILD,)), Payment(2, (MILD,)), Payment(0, (MODERATE,))]


@pytest.mark.parametrize(
    ("payment", "code"),
    [(Payment(3), "box-not-open"), (Payment(0, (MILD, MILD)), "slot-not-open"), (Payment(2), "hit-not-absorbed")],
)
def test_a_payment_that_will_not_do(payment, code):
    assert rule(payment_refusal(someone(), PHYSICAL, 3, payment)) == code


def test_body_and_mind_share_their_consequences_and_psychoses_stand_apart():
    hurt = absorb(someone(), PHYSICAL, Payment(0, (MILD, SEVERE)), ["Cut", "Broken leg"])
    assert hurt.consequences == (Consequence(MILD, "Cut"), Consequence(SEVERE, "Broken leg"))
    assert open_slots(hurt, MENTAL) == [MODERATE, EXTREME]
    assert open_slots(hurt, SANITY) == [MILD, MODERATE, SEVERE]
    assert rolls(hurt, "Athletics").total == 0


def test_a_psychosis_may_be_unnamed_and_the_keeper_may_grant_more_slots():
    mad = absorb(someone(extra_psychosis_slots=(MILD,)), SANITY, Payment(0, (MILD,)))
    assert (mad.psychoses, mad.consequences) == ((Psychosis(MILD),), ())
    assert open_slots(mad, SANITY) == [MILD, MODERATE, SEVERE]


def test_superb_will_adds_a_mild_slot_for_the_mind_only():
    stoic = someone({"Will": 5})
    assert [open_slots(stoic, track).count(MILD) for track in Track] == [1, 2, 1]
    shaken = absorb(stoic, MENTAL, Payment(0, (MILD,)))
    assert [open_slots(shaken, track).count(MILD) for track in (PHYSICAL, MENTAL)] == [1, 1]


def test_an_extreme_consequence_replaces_an_aspect_once():
    maimed = absorb(LINDA, PHYSICAL, Payment(0, (EXTREME,)), ["Lame"], replacing=LINDA.trouble)
    assert (maimed.trouble, maimed.aspects, maimed.consequences) == ("Lame", LINDA.aspects, ())
    assert EXTREME not in open_slots(maimed, MENTAL)


def test_what_an_extreme_consequence_may_replace():
    assert extreme_refusal(LINDA, "Lame", "Sleeps badly") is None
    assert extreme_refusal(someone(), "Lame", "") is None
    for text, replacing in (("Lame", LINDA.high_concept), ("Lame", ""), ("", "Sleeps badly")):
        assert rule(extreme_refusal(LINDA, text, replacing)) == "extreme"


def test_a_supporting_npc_has_one_mild_consequence():
    assert open_slots(someone(role=Role.SUPPORTING), PHYSICAL) == [MILD]


@pytest.mark.parametrize(("clears", "left"), [("scene", ()), ("session", (Box(SANITY, 1),))])
def test_the_house_chooses_when_sanity_stress_clears(clears, left):
    stressed = someone(stress=tuple(Box(track, 1) for track in Track))
    assert clear_stress(stressed, cleared_by_a_breather(HouseRules(sanity_stress_clears=clears))).stress == left
