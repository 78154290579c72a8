"""What every part reports, and how two things are timed side by side."""

import random
from collections.abc import Callable, Sequence
from statistics import median
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Figure(NamedTuple):
    work: str
    goal: str
    measured: str
    met: bool | None = None  # none: there is no goal


def ratio(work: str, ours: float, theirs: float, other: str = "", most: float = 0) -> Figure:
    """The times are in seconds."""
    measured = f"{ours / theirs:.2f} times: {milliseconds(ours)} against {milliseconds(theirs)}"
    if not most:
        return Figure(work, "", measured)
    return Figure(work, f"at most {most:g} times {other}", measured, ours <= most * theirs)


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def kilobytes(size: float) -> str:
    return f"{size / 1000:.1f} kB"


def in_turns(works: Sequence[Callable[[], T]], rounds: int, warming: int = 0) -> list[list[T]]:
    """What each gave in each round. They take turns in a random order, so that none always follows another."""
    results: list[list[T]] = [[] for _ in works]
    turns = random.Random(1)
    for _ in range(warming + rounds):
        for n in turns.sample(range(len(works)), len(works)):
            results[n].append(works[n]())
    return [given[warming:] for given in results]


def side_by_side(
    works: Sequence[Callable[[], object]], rounds: int, clock: Callable[[], float] = perf_counter
) -> list[float]:
    """The median time of each. They take turns, so that whatever else the machine does falls on all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(1 + rounds):
        for work, taken in zip(works, times, strict=True):
            start = clock()
            work()
            taken.append(clock() - start)
    return [median(taken[1:]) for taken in times]  # the first round warms up


def table(figures: Sequence[Figure]) -> str:
    verdicts = {True: "met", False: "**missed**", None: ""}
    rows = [("work", "goal", "measured", "verdict"), ("---",) * 4]
    rows += [(figure.work, figure.goal, figure.measured, verdicts[figure.met]) for figure in figures]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
