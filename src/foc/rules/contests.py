"""Contests and challenges: several overcomes that settle one question."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from .actions import Action, Cost, Outcome, outcome_of, overcome_spoils
from .refusal import Book, Refusal

VICTORIES_TO_WIN = 3


class Exchange(Struct, frozen=True, omit_defaults=True):
    """One exchange of a contest. Style brings a second victory and no boost."""

    winner: str | None = None
    victories: int = 0
    twist: bool = False  # a tie at the top, for which the Keeper adds an aspect


def leaders(results: Mapping[str, int]) -> list[str]:
    """The side with the best result, or those that are tied for it."""
    return [side for side, result in results.items() if result == max(results.values())]


def score_exchange(results: Mapping[str, int | None], *, passive: bool = False) -> Exchange:
    """Score each side's total, or its shifts where the sides face `passive` obstacles. None is a forfeited roll.

    Head to head, style is measured against the runner-up. Against obstacles it counts only if nobody else has it,
    and the best side scores even if all fall short.
    """
    rolled = {side: result for side, result in results.items() if result is not None}
    if len(leading := leaders(rolled)) != 1:
        return Exchange(twist=bool(leading))
    [winner], (best, *others) = leading, sorted(rolled.values(), reverse=True)
    if passive:
        style = _with_style(best) and not any(map(_with_style, others))
    else:
        style = bool(others) and _with_style(best - others[0])
    return Exchange(winner, 2 if style else 1)


def victories(exchanges: Iterable[Exchange]) -> Counter[str]:
    """Each side's score so far."""
    score: Counter[str] = Counter()
    for exchange in exchanges:
        if exchange.winner is not None:
            score[exchange.winner] += exchange.victories
    return score


def contest_winner(score: Mapping[str, int]) -> str | None:
    return next((side for side, won in score.items() if won >= VICTORIES_TO_WIN), None)


def forfeits_roll(advantage_shifts: int) -> bool:
    """A failed advantage costs its side the exchange's roll, or a helper their bonus. A tie does not."""
    return outcome_of(advantage_shifts) is Outcome.FAIL


class Reading(Struct, frozen=True, omit_defaults=True):
    """How a challenge went, by the names of its tasks."""

    achieved: tuple[str, ...] = ()
    at_a_cost: tuple[str, ...] = ()  # those of the achieved that were tied, and bring a minor cost
    with_a_boost: tuple[str, ...] = ()  # those of the achieved that had style
    failed: tuple[str, ...] = ()  # each may still be had at a serious cost
    at_a_serious_cost: tuple[str, ...] = ()  # those of the achieved that failed, and were bought


def read_challenge(tasks: Mapping[str, int], *, bought: Collection[str] = ()) -> Reading:
    """Read the shifts of all the tasks together. Only overcomes are tasks: an advantage completes none."""
    spoils = {task: overcome_spoils(shifts, anyway=task in bought) for task, shifts in tasks.items()}
    return Reading(
        achieved=tuple(task for task, won in spoils.items() if won.achieved),
        at_a_cost=tuple(task for task, won in spoils.items() if won.cost is Cost.MINOR),
        with_a_boost=tuple(task for task, won in spoils.items() if won.boost),
        failed=tuple(task for task, won in spoils.items() if not won.achieved),
        at_a_serious_cost=tuple(task for task, won in spoils.items() if won.cost is Cost.SERIOUS),
    )


def task_refusal(action: Action, skill: str, other_skills: Collection[str]) -> Refusal | None:
    """Whether a roll can be a task of a challenge whose other tasks use `other_skills`."""
    if action is not Action.OVERCOME:
        return Refusal("challenge-action", "Only an overcome completes a task of a challenge.", Book.CORE)
    if skill in other_skills:
        return Refusal(
            "challenge-skill", "{skill:term} already has a task in this challenge.", Book.CORE, skill=skill
        ).instead("Each task calls for another skill.")
    return None


def _with_style(shifts: int) -> bool:
    return outcome_of(shifts) is Outcome.STYLE
