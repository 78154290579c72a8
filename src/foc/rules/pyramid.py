"""The shape that both pyramids keep: skills and Education fields."""

from collections import Counter
from collections.abc import Mapping
from itertools import zip_longest

from .ladder import AVERAGE, FAIR, GOOD, Rank
from .refusal import Book, Refusal

Shape = Mapping[Rank, int]

SKILL_PYRAMID: Shape = {GOOD: 2, FAIR: 3, AVERAGE: 4}


def rows(ranks: Mapping[str, Rank]) -> dict[Rank, list[str]]:
    """The names at each rank, from the top."""
    return {
        rank: sorted(name for name in ranks if ranks[name] == rank)
        for rank in sorted(set(ranks.values()), reverse=True)
    }


def overfull(ranks: Mapping[str, Rank], shape: Shape) -> dict[Rank, list[str]]:
    """The rows that hold more than a shape has room for."""
    return {rank: names for rank, names in rows(ranks).items() if rank > 0 and len(names) > shape.get(rank, 0)}


def vacancies(ranks: Mapping[str, Rank], shape: Shape) -> dict[Rank, int]:
    held = Counter(ranks.values())
    return {rank: room - held[rank] for rank, room in shape.items() if held[rank] < room}


def blanks(ranks: Mapping[str, Rank], shape: Shape) -> dict[Rank, int]:
    """The vacancies of a half-made pyramid. One that has outgrown its first shape has none."""
    return {} if overfull(ranks, shape) else vacancies(ranks, shape)


def steps_beyond(ranks: Mapping[str, Rank], shape: Shape) -> int:
    """The fewest steps that lead to these ranks from a pyramid that fits the shape."""
    held, places = sorted(ranks.values(), reverse=True), sorted(Counter(shape).elements(), reverse=True)
    return sum(max(0, rank - place) for rank, place in zip_longest(held, places, fillvalue=0))


def column_refusals(ranks: Mapping[str, Rank], rule: str, chapter: Book) -> list[Refusal]:
    """From Fair upward, no rank may hold more than the rank below it."""
    held = Counter(ranks.values())
    return [
        Refusal(
            rule,
            "{n} at {rank:ladder} ({names:term}) stand on only {below} at {lower:ladder}.",
            chapter,
            n=len(names),
            rank=rank,
            names=names,
            below=held[rank - 1],
            lower=rank - 1,
        ).instead("No rank may hold more than the one below it.")
        for rank, names in rows(ranks).items()
        if rank >= FAIR and len(names) > held[rank - 1]
    ]


def draft_rank_refusal(rank: Rank) -> Refusal | None:
    """A row may be too full while a sheet is being made, but no rank lies outside the pyramid."""
    if rank == 0 or rank in SKILL_PYRAMID:
        return None
    return Refusal("pyramid", "A new investigator has nothing at {rank:ladder}.", Book.CHANGES, rank=rank).instead(
        "The pyramid goes from {low:ladder} to {top:ladder}.", low=min(SKILL_PYRAMID), top=max(SKILL_PYRAMID)
    )
