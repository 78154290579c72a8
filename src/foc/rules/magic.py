"""Casting, paying for and resisting spells (chapter 7)."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from .actions import Action, Cost, Spoils
from .character import Character
from .dice import Dice
from .dice_sums import average
from .house import BY_THE_BOOK, HouseRules
from .ladder import AVERAGE, FAIR, Rank
from .names import fold
from .refusal import BadInput, Book, Refusal, enforce
from .rolls import Cause, Effort, Modifier, attempt
from .skills import Skill
from .spells import Spell

RECOGNITION = FAIR  # for a spell that names no difficulty of its own
DISRUPTION = FAIR
POW_A_POINT = 5  # in Call of Cthulhu's 7th edition


def power_drain(cost: int | Fraction) -> Rank:
    """The drain of a spell that costs this many magic points: half, rounded up."""
    return ceil(Fraction(cost) / 2)


def read_drain(cost: str) -> Rank:
    """The drain of a cost as it is printed: `5`, `1d6 magic points` or `10 POW`. Dice count as their average."""
    found = re.fullmatch(r"(.{1,40}?) ?(?:(pow)|mp|magic points?)?", fold(cost))
    points = average(found[1]) if found else None
    if found is None or points is None or points < 0:
        raise BadInput("cost", "“{text}” is not the cost of a spell.", text=cost).instead("Write 5, 1d6 or 10 POW.")
    return power_drain(points / POW_A_POINT if found[2] else points)


def drain_spoils(shifts: int) -> Spoils:
    """Will against the drain: a shortfall is a mental hit on the caster, a tie a minor cost (Example VIII)."""
    return Spoils(achieved=shifts >= 0, hit=max(0, -shifts), cost=Cost.MINOR if shifts == 0 else None)


def resisted_spoils(shifts: int) -> Spoils:
    """One opposed roll, in which a tie blocks the spell."""
    return Spoils(achieved=shifts > 0)


def must_pay(*, succeeded: bool, house: HouseRules) -> bool:
    return succeeded or house.failed_spells_cost


def casting_refusal(caster: Character, spell: Spell) -> Refusal | None:
    if any(fold(known.name) == fold(spell.name) for known in caster.spells):
        return None
    return Refusal(
        "spell-unknown", "{who} has not learnt {spell:term}.", Book.MAGIC, who=caster.name, spell=spell.name
    ).instead("The Keeper may teach it, or let it be cast from a text.")


def cast(
    caster: Character,
    spell: Spell,
    *,
    dice: Dice,
    from_text: bool = False,
    modifiers: Iterable[Modifier] = (),
    house: HouseRules = BY_THE_BOOK,
) -> Effort:
    """The Magic roll for a spell of any kind, known or read `from_text`. Raises a Refusal if it is not allowed."""
    if not from_text:
        enforce(casting_refusal(caster, spell))
    return attempt(caster, Skill.MAGIC.value, Action.OVERCOME, dice=dice, modifiers=modifiers, house=house)


def spell_defences(victim: Character, spell: Spell) -> tuple[str, ...]:
    """The spell's own, and Magic for those who have it."""
    magic = (Skill.MAGIC.value,) if victim.rank(Skill.MAGIC) >= AVERAGE else ()
    return tuple(dict.fromkeys((*spell.defence, *magic)))


def resisting_box(value: int) -> Modifier:
    return Modifier(Cause.BOX, value)


def resisting_refusal(defence: Effort) -> Refusal | None:
    if defence.dice is None:
        return Refusal("resist-before-dice", "The mental box is added after the dice.", Book.MAGIC)
    if defence.has(Cause.BOX):
        return Refusal("resist-twice", "Only one mental box can be added against a spell.", Book.MAGIC)
    return None
