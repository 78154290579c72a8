"""The ladder: the words that Fate puts to its numbers."""

import re

Rank = int

CATASTROPHIC, TERRIBLE, POOR, MEDIOCRE, AVERAGE, FAIR = -3, -2, -1, 0, 1, 2
GOOD, GREAT, SUPERB, FANTASTIC, EPIC, LEGENDARY = 3, 4, 5, 6, 7, 8

LADDER = {
    CATASTROPHIC: "Catastrophic",
    TERRIBLE: "Terrible",
    POOR: "Poor",
    MEDIOCRE: "Mediocre",
    AVERAGE: "Average",
    FAIR: "Fair",
    GOOD: "Good",
    GREAT: "Great",
    SUPERB: "Superb",
    FANTASTIC: "Fantastic",
    EPIC: "Epic",
    LEGENDARY: "Legendary",
}

_RUNGS = {word.casefold(): rank for rank, word in LADDER.items()}
_SIGNS = str.maketrans("−–—‐‑‒－＋", "-------+", "±")
_RANK = re.compile(r"(?P<word>[a-z]+)?(?P<open>\()?(?P<number>[+-]?[0-9]{1,4})?(?(open)\))")


def plain_signs(text: str) -> str:
    """Undo what word processors and phones do to a minus."""
    return text.translate(_SIGNS)


def read_rank(text: str) -> Rank | None:
    """Read `3`, `+3`, `Good` or `Good (+3)`. None for anything else, `Good (+2)` included."""
    found = _RANK.fullmatch(re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", plain_signs(text).casefold()))
    if not found:
        return None
    word, number = found["word"], found["number"]
    if word is None:
        return None if number is None else int(number)
    rank = _RUNGS.get(word)
    return rank if number is None or int(number) == rank else None
