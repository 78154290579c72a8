"""The chances of one roll, as exact fractions."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from msgspec import Struct

from foc.rules import FAIR, Outcome, Rank, outcome_of, ways_to_throw
from foc.rules.fate_points import INVOKE_BONUS
from foc.rules.house import BY_THE_BOOK
from foc.rules.ladder import LEGENDARY, TERRIBLE
from foc.rules.words import Phrase

Odds = dict[Outcome, Fraction]  # all four, from failure up


def percent(chance: Fraction | float) -> str:
    """A whole percentage that never rounds a doubt away."""
    whole = int(100 * chance + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


@cache
def swings(dice: int, against: int = 0) -> Mapping[int, int]:
    """How many of the equally likely throws add each amount to the shifts, if the opposition throws `against` dice."""
    ways: Counter[int] = Counter()
    for own, own_ways in ways_to_throw(dice).items():
        for other, other_ways in ways_to_throw(against).items():
            ways[own - other] += own_ways * other_ways
    return dict(sorted(ways.items()))


def shift_chances(edge: int, dice: int, against: int = 0) -> dict[int, Fraction]:
    """The chance of each number of shifts, for a side that is `edge` ahead before the dice."""
    ways = swings(dice, against)
    throws = sum(ways.values())
    return {edge + swing: Fraction(count, throws) for swing, count in ways.items()}


def roll_odds(skill: Rank, against: Rank, *, opposed: bool = False, dice: int = BY_THE_BOOK.dice) -> Odds:
    """The four outcomes against a difficulty, or against an `opposed` skill that throws as many dice."""
    odds = dict.fromkeys(Outcome, Fraction())
    for shifts, chance in shift_chances(skill - against, dice, dice if opposed else 0).items():
        odds[outcome_of(shifts)] += chance
    return odds


class DiceRow(Struct, frozen=True):
    result: int
    ways: int
    exactly: Fraction
    at_least: Fraction
    at_most: Fraction


def dice_table(dice: int) -> list[DiceRow]:
    """Table 1, from the best result down."""
    chances = shift_chances(0, dice)
    rows, better = [], Fraction()
    for result in sorted(chances, reverse=True):
        rows.append(DiceRow(result, swings(dice)[result], chances[result], better + chances[result], 1 - better))
        better += chances[result]
    return rows


def success_table(dice: int = BY_THE_BOOK.dice) -> dict[Rank, Fraction]:
    """Table 6's last column: the chance that each rank gives Fair (+2) or better."""
    return {rank: 1 - roll_odds(rank, FAIR, dice=dice)[Outcome.FAIL] for rank in range(LEGENDARY, TERRIBLE - 1, -1)}


class InvokeOdds(Struct, frozen=True, kw_only=True):
    """What an invoke would do for an open roll."""

    now: Outcome
    with_bonus: Outcome
    with_reroll: Odds
    reroll_better: Fraction  # the chance of a better outcome than the +2 gives
    reroll_worse: Fraction

    @property
    def advice(self) -> Phrase:
        facts = {"outcome": self.with_bonus, "better": percent(self.reroll_better), "worse": percent(self.reroll_worse)}
        if self.reroll_better and self.reroll_worse:
            return Phrase(
                "With +2: {outcome:term}. A reroll beats that {better} of the time, and is worse {worse}.", **facts
            )
        if self.reroll_better:
            return Phrase(
                "With +2: {outcome:term}. A reroll beats that {better} of the time, and is never worse.", **facts
            )
        return Phrase("With +2: {outcome:term}. A reroll cannot beat that.", **facts)


def invoke_odds(shifts: int, showing: int, dice: int = BY_THE_BOOK.dice) -> InvokeOdds:
    """+2 against a reroll, for a side that leads by `shifts` while its `dice` are `showing` this sum.

    It takes only what an open roll shows to everyone, and so tells a player nothing of a hidden sheet.
    """
    with_bonus, with_reroll = outcome_of(shifts + INVOKE_BONUS), roll_odds(shifts - showing, 0, dice=dice)
    chances, place = list(with_reroll.values()), list(Outcome).index(with_bonus)
    return InvokeOdds(
        now=outcome_of(shifts),
        with_bonus=with_bonus,
        with_reroll=with_reroll,
        reroll_better=sum(chances[place + 1 :], Fraction()),
        reroll_worse=sum(chances[:place], Fraction()),
    )
