"""A converted character needs no touching up before it meets the rules."""

from foc.rules import (
    Action,
    Character,
    Outcome,
    Skill,
    attempt,
    drain_spoils,
    overcome,
    sanity_spoils,
    sanity_test,
    showing,
)
from foc.rules.magic import casting_refusal
from tests.coc.test_sheets import CREATURE, SORCERER, converted


def test_a_converted_sorcerer_can_cast():
    quill = converted(SORCERER).character  # Magic +4, Will +4
    spell = quill.spells[0]  # difficulty +2, and 5 magic points drain +3
    assert casting_refusal(quill, spell) is None
    assert overcome(quill, Skill.MAGIC, against=spell.difficulty, dice=showing("0 0 -")).outcome is Outcome.SUCCESS
    assert drain_spoils(overcome(quill, Skill.WILL, against=spell.power, dice=showing("- - 0")).shifts).hit == 1


def test_a_converted_creature_can_be_faced():
    thing = converted(CREATURE).character  # Sanity value +7, Fight +4
    linda = Character(name="Linda", skills={"Athletics": 1})
    assert sanity_spoils(sanity_test(linda, thing.sanity_value).shifts).hit == 4
    assert attempt(thing, Skill.FIGHT, Action.ATTACK, using="Bite", dice=showing("+ 0 0")).total == 5
