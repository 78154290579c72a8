"""Spells and their casting, and stunts read from their wording."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from foc.rules import (
    BOOK_SPELLS,
    Effort,
    HouseRules,
    Refusal,
    Spoils,
    cast,
    drain_spoils,
    power_drain,
    resisted_spoils,
    showing,
)
from foc.rules.magic import must_pay, resisting_box, resisting_refusal, spell_defences
from foc.rules.stunts import StuntEffect, written_stunt
from tests.rules.sheets import LINDA, rolls, rule, someone

BLESSING, CURSE, AGONY, VIPER = BOOK_SPELLS


def test_power_drain_is_half_the_cost_rounded_up():
    assert [power_drain(cost) for cost in (0, 1, 2, 3, Fraction(7, 2), 10)] == [0, 1, 1, 2, 2, 5]


def test_resisting_a_drain_well_brings_no_boost():
    assert drain_spoils(4) == Spoils(achieved=True)


def test_a_spell_must_be_known_or_read_from_a_text():
    with pytest.raises(Refusal, match="has not learnt Agony of Leng"):
        cast(LINDA, AGONY, dice=showing("1"))
    assert cast(LINDA, AGONY, dice=showing("1"), from_text=True).total == 1


def test_a_failed_spell_costs_unless_the_house_says_otherwise():
    kind = HouseRules(failed_spells_cost=False)
    assert must_pay(succeeded=False, house=HouseRules())
    assert (must_pay(succeeded=False, house=kind), must_pay(succeeded=True, house=kind)) == (False, True)


def test_a_tie_blocks_a_resisted_spell():
    assert [resisted_spoils(shifts).achieved for shifts in (-1, 0, 1)] == [False, False, True]


def test_one_mental_box_adds_its_value_after_the_dice():
    assert rule(resisting_refusal(Effort(rank=3))) == "resist-before-dice"
    defence = rolls(LINDA, "Will", "-1")
    assert resisting_refusal(defence) is None
    boxed = replace(defence, modifiers=(resisting_box(3),))
    assert (boxed.total, rule(resisting_refusal(boxed))) == (5, "resist-twice")


def test_magic_defends_for_those_who_have_it():
    assert spell_defences(LINDA, AGONY) == ("Will",)
    assert spell_defences(someone({"Magic": 1}), AGONY) == ("Will", "Magic")


def test_numbers_that_the_book_does_not_print_are_marked():
    printed = [
        {"difficulty", "sanity_value", "power"},
        {"power", "witness_value"},
        set(),
        {"difficulty", "recognised_at"},
    ]
    for spell, given in zip(BOOK_SPELLS, printed, strict=True):
        numbers = {name for name in ("sanity_value", "witness_value", "power") if getattr(spell, name) is not None}
        assert numbers - given <= set(spell.estimated)
        assert not given & set(spell.estimated)


def test_a_plainly_worded_bonus_becomes_data():
    stunt = written_stunt("Bedside Manner", "+2 to influence when calming a patient.")
    assert (stunt.effect, stunt.skill, stunt.bonus, stunt.when) == ("bonus", "Influence", 2, "when calming a patient")


@pytest.mark.parametrize("text", ["", "Knows every porter", "+2 to Luck when it rains"])
def test_any_other_stunt_stays_text(text):
    assert written_stunt("Odd", text).effect is StuntEffect.TEXT
