"""The four actions, their four outcomes, and what each outcome brings."""

from enum import StrEnum

from msgspec import Struct

STYLE_SHIFTS = 3


class Action(StrEnum):
    OVERCOME = "overcome"
    ADVANTAGE = "advantage"
    ATTACK = "attack"
    DEFEND = "defend"


class Outcome(StrEnum):
    FAIL = "fail"
    TIE = "tie"
    SUCCESS = "success"
    STYLE = "style"


def outcome_of(shifts: int) -> Outcome:
    if shifts < 0:
        return Outcome.FAIL
    if shifts == 0:
        return Outcome.TIE
    return Outcome.STYLE if shifts >= STYLE_SHIFTS else Outcome.SUCCESS


class Cost(StrEnum):
    MINOR = "minor"
    SERIOUS = "serious"


class Spoils(Struct, frozen=True, kw_only=True):
    """What a finished roll brings, seen from the side that acted."""

    achieved: bool = False
    cost: Cost | None = None
    free_invokes: int = 0
    hit: int = 0
    boost: bool = False
    opponent_invoke: bool = False
    opponent_boost: bool = False


def overcome_spoils(shifts: int, *, anyway: bool = False) -> Spoils:
    """`anyway` turns a failure into a success at a serious cost."""
    outcome = outcome_of(shifts)
    if outcome is Outcome.FAIL:
        return Spoils(achieved=anyway, cost=Cost.SERIOUS if anyway else None)
    return Spoils(achieved=True, cost=Cost.MINOR if outcome is Outcome.TIE else None, boost=outcome is Outcome.STYLE)


def advantage_spoils(shifts: int, *, existing: bool = False, defended: bool = False, anyway: bool = False) -> Spoils:
    """`defended`: it was aimed at a character. `anyway`: a failed new aspect appears, to the foe's gain."""
    outcome = outcome_of(shifts)
    if outcome is Outcome.FAIL:
        return Spoils(
            achieved=anyway and not existing,
            opponent_invoke=existing or anyway,
            opponent_boost=defended and _defended_with_style(shifts),
        )
    if outcome is Outcome.TIE and not existing:
        return Spoils(boost=True)
    return Spoils(achieved=True, free_invokes=2 if outcome is Outcome.STYLE else 1)


def attack_spoils(shifts: int, *, trade: bool = False, weapon: int = 0, armour: int = 0) -> Spoils:
    """`trade` gives up a shift for a boost, which takes style. Ratings count only once the margin is known."""
    if shifts < 0:
        return Spoils(opponent_boost=_defended_with_style(shifts))
    traded = trade and outcome_of(shifts) is Outcome.STYLE
    hit = shifts + weapon - armour - traded
    return Spoils(achieved=True, hit=hit, boost=traded) if hit > 0 else Spoils(boost=True)


def _defended_with_style(shifts: int) -> bool:
    return outcome_of(-shifts) is Outcome.STYLE
