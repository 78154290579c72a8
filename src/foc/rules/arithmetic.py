"""A roll's sums, in the game's words."""

from .actions import Outcome, outcome_of
from .dice import Throw
from .rolls import Cause, Effort, Modifier, Result
from .words import Phrase


def modifier_phrase(modifier: Modifier) -> Phrase:
    facts = {"label": modifier.label, "value": modifier.value}
    named = {
        Cause.REROLL: Phrase("rerolled for {label}", **facts),
        Cause.UNTRAINED: Phrase("untrained with {label:term} {value:signed}", **facts),
        Cause.RELATED: Phrase("{label:term} by a related speciality {value:signed}", **facts),
        Cause.STUNT: Phrase("{label:term} {value:signed}", **facts),
        Cause.TEAMWORK: Phrase("{label} helping {value:signed}", **facts),
    }
    unnamed = {
        Cause.REROLL: Phrase("rerolled"),
        Cause.PSYCHOSIS: Phrase("an unnamed Psychosis {value:signed}", **facts),
        Cause.WEAPON: Phrase("fate point on the weapon {value:signed}", **facts),
        Cause.BOX: Phrase("mental box {value:signed}", **facts),
    }
    if modifier.label:
        return named.get(modifier.cause, Phrase("{label} {value:signed}", **facts))
    return unnamed.get(modifier.cause, Phrase("{cause:term} {value:signed}", cause=modifier.cause, **facts))


def dice_phrase(dice: Throw) -> Phrase:
    return Phrase("dice {total:signed}", total=dice.total) if dice.total else Phrase("dice 0")


def effort_phrase(effort: Effort, *, sheet_shown: bool = True) -> Phrase:
    """`Notice +1, dice 0 = Average (+1)`. Without the sheet, just the dice and the total."""
    parts = [dice_phrase(effort.dice)] if effort.dice else []
    if not sheet_shown:
        if not parts:
            return Phrase("{total:ladder}", total=effort.total)
        return Phrase("{total:ladder} with {parts}", total=effort.total, parts=parts)
    parts += map(modifier_phrase, effort.modifiers)
    if not parts and not effort.skill:
        return Phrase("{total:ladder}", total=effort.total)
    if effort.skill:
        parts.insert(0, Phrase("{skill:term} {rank:signed}", skill=effort.skill, rank=effort.rank))
    else:
        parts.insert(0, Phrase("{rank:ladder}", rank=effort.rank))
    return Phrase("{parts} = {total:ladder}", parts=parts, total=effort.total)


def outcome_phrase(shifts: int) -> Phrase:
    return {
        Outcome.FAIL: Phrase("fails by {n}", n=-shifts),
        Outcome.TIE: Phrase("ties"),
        Outcome.SUCCESS: Phrase("succeeds by {n}", n=shifts),
        Outcome.STYLE: Phrase("succeeds with style, by {n}", n=shifts),
    }[outcome_of(shifts)]


def arithmetic(result: Result) -> Phrase:
    """`Notice +1, dice 0 = Average (+1) against Fair (+2): fails by 1`."""
    return Phrase(
        "{effort} against {opposition}: {outcome}",
        effort=effort_phrase(result.effort),
        opposition=effort_phrase(result.opposition),
        outcome=outcome_phrase(result.shifts),
    )
