"""The book's conversion tables: skills (Table 6) and Sanity losses (Table 2)."""

import re
from bisect import bisect_left, bisect_right
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct

from .dice_sums import DIE_LETTER, average, maximum
from .ladder import TERRIBLE, Rank, read_rank
from .refusal import BadInput
from .skills import Skill

# Table 6: the highest percentage of each rank, from Terrible up. Past the last is Legendary.
_TABLE_6 = (5, 10, 20, 30, 40, 60, 75, 90, 100, 120)

# Table 2: the sides of the die that a failed roll costs, and the Sanity value.
_TABLE_2 = {3: 1, 4: 2, 6: 3, 8: 4, 10: 5, 12: 6, 20: 7, 100: 8}

# The book leaves characteristics to the Keeper. This scale is ours: the lowest value of each rank from Poor up.
_CHARACTERISTIC_SCALE = (10, 25, 55, 70, 85, 100, 140, 200, 300, 500)

# The skill that each characteristic is taken for, on a sheet and in a check.
CHARACTERISTIC_SKILLS = {
    "POW": Skill.WILL,
    "STR": Skill.PHYSIQUE,
    "CON": Skill.PHYSIQUE,
    "SIZ": Skill.PHYSIQUE,
    "DEX": Skill.ATHLETICS,
    "EDU": Skill.EDUCATION,
}


class SanityValue(Struct, frozen=True):
    rank: Rank
    row: str  # of Table 2
    added: int  # for what even a successful roll costs
    estimate: bool  # the loss has no row of its own


def skill_rank(percent: int) -> Rank | None:
    """Table 6. A skill at 0% is unrated."""
    return TERRIBLE + bisect_left(_TABLE_6, percent) if percent > 0 else None


def characteristic_rank(percent: int) -> Rank:
    """A suggestion, on which an average adult is Mediocre or Average."""
    return TERRIBLE + bisect_right(_CHARACTERISTIC_SCALE, percent)


def sanity_value(loss: str) -> SanityValue | None:
    """Table 2, for a loss such as `1/1D6`. A loss of 0 needs no test."""
    success, slash, failure = loss.rpartition("/")
    mean, most_on_success = average(failure), maximum(success) if slash else 0
    if mean is None or most_on_success is None:
        raise BadInput("sanity-loss", "“{loss}” is not a Sanity loss.", loss=loss).instead(
            "Write it like 1/1d6, 0/1d4+1 or 1d8."
        )
    if mean <= 0:
        return None
    sides = min(_TABLE_2, key=lambda sides: (abs(Fraction(sides + 1, 2) - mean), -sides))
    exact = re.fullmatch(rf"1?{DIE_LETTER}{sides}", "".join(failure.split()))
    added = min(max(most_on_success, 0), 2)
    return SanityValue(_TABLE_2[sides] + added, f"1d{sides}", added, estimate=not exact)


def read_sanity_value(text: str) -> Rank | None:
    """A rank, or a printed loss such as `1/1d6 SAN`. None for a loss of 0, which needs no test."""
    if (rank := read_rank(text)) is not None:
        return rank
    # In `Room 2 1/1d6` the 2 is no part of the loss.
    if re.search(rf"/|{DIE_LETTER}\s*\d", text) and not re.search(r"\d\s+\d", text):
        with suppress(BadInput):
            value = sanity_value(re.sub(r"(?i)\s*san(ity)?$", "", text))
            return value.rank if value else None
    refusal = BadInput("sanity-value", "“{text}” is neither a rank nor a Sanity loss.", text=text)
    raise refusal.instead("Write it as 3, Good or 1/1d6.")
