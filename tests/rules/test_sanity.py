import pytest
from msgspec.structs import replace

from foc.rules import (
    Box,
    HouseRules,
    Spoils,
    Track,
    days_insane,
    gain_mythos,
    go_insane,
    sanity_cap,
    sanity_spoils,
    sanity_test,
    showing,
)
from foc.rules.sanity import follow_on, insanity_refusal, may_cost_more, preparation_refusal, sanity_dice
from foc.rules.stunts import DONT_LOOK
from tests.rules.sheets import rule, someone


def test_there_are_no_dice_but_by_house_rule():
    assert (sanity_dice(HouseRules()), sanity_dice(HouseRules(sanity_die=True))) == (0, 1)
    assert sanity_test(someone(), 4).shifts == -1
    assert sanity_test(someone(), 4, die=showing("+")).shifts == 0


def test_a_tie_passes_clean_and_style_brings_a_boost():
    assert [sanity_spoils(shifts) for shifts in (-2, 0, 2, 3)] == [
        Spoils(hit=2),
        Spoils(achieved=True),
        Spoils(achieved=True),
        Spoils(achieved=True, boost=True),
    ]


def test_the_cap():
    assert [sanity_cap(mythos) for mythos in range(8)] == [5, 4, 3, 2, 1, 0, 0, 0]


def test_the_cap_bites_at_once_takes_its_box_and_is_no_insanity():
    reader = someone(sanity=4, stress=(Box(Track.SANITY, 4), Box(Track.SANITY, 1)))
    assert gain_mythos(reader).sanity == 4
    after = gain_mythos(reader, 2)
    assert (after.sanity, after.stress, after.is_insane) == (3, (Box(Track.SANITY, 1),), False)


def test_sanity_that_the_keeper_set_above_the_cap_stays_until_mythos_rises():
    favoured = someone(sanity=4, mythos=3)
    assert follow_on(favoured, replace(favoured, fate_points=1)).sanity == 4
    assert gain_mythos(favoured).sanity == 1


def test_how_long_insanity_lasts():
    assert [days_insane(margin) for margin in range(1, 8)] == [0, 1, 7, 30, 90, 365, 365]


def test_sanity_drops_then_mythos_rises_then_the_cap_applies():
    after = go_insane(someone(sanity=4, mythos=1), 7, loss=2, mythos=2)
    assert (after.sanity, after.mythos, after.insane_days) == (2, 3, 7)


def test_sanity_stops_at_zero_and_a_second_bout_does_not_shorten_the_first():
    after = go_insane(someone(sanity=1, insane_days=30), 1, loss=3)
    assert (after.sanity, after.insane_days) == (0, 30)


@pytest.mark.parametrize(
    ("loss", "mythos", "legal"), [(1, 0, True), (2, 2, True), (0, 0, False), (1, 2, False), (1, -1, False)]
)
def test_the_price_of_insanity(loss, mythos, legal):
    assert rule(insanity_refusal(loss, mythos)) == (None if legal else "insanity-price")


def test_a_greater_loss_is_suggested_above_superb():
    assert (may_cost_more(5), may_cost_more(6)) == (False, True)


def test_mythos_shields_another_only_through_its_stunt():
    scholar = someone(mythos=1)
    assert preparation_refusal(scholar, "Mythos", for_another=False) is None
    assert rule(preparation_refusal(scholar, "Mythos", for_another=True)) == "dont-look"
    assert preparation_refusal(replace(scholar, stunts=(DONT_LOOK,)), "Mythos", for_another=True) is None
