"""Call of Cthulhu's dice expressions, in any language: `1D6`, `2W6+1`, `(2D6+6)x5`."""

import re
from fractions import Fraction

DIE_LETTER = "[a-wyzA-WYZ]"  # each language has its own; an x multiplies

_DIE = rf"\d{{0,3}}{DIE_LETTER}\d{{1,3}}"
_TERM = re.compile(rf"([+-]?)(?:(\d{{0,3}}){DIE_LETTER}(\d{{1,3}})|(\d{{1,4}}))")
_SUM = re.compile(rf"\+?(?:{_DIE}|\d{{1,4}})(?:[+-](?:{_DIE}|\d{{1,4}})){{0,5}}")
_FACTOR = re.compile(r"^(\d{1,2})[x×*]|[x×*](\d{1,2})$", re.IGNORECASE)


def average(expression: str) -> Fraction | None:
    """The mean result, or None for what is not dice. A factor multiplies the whole sum."""
    read = _read(expression)
    if read is None:
        return None
    factor, terms = read
    return factor * sum((count * Fraction(sides + 1, 2) for count, sides in terms), Fraction())


def maximum(expression: str) -> int | None:
    read = _read(expression)
    if read is None:
        return None
    factor, terms = read
    return factor * sum(count * (sides if count > 0 else 1) for count, sides in terms)


def _read(expression: str) -> tuple[int, list[tuple[int, int]]] | None:
    """The factor, and each term as a count of dice and their sides. A plain number is one-sided dice."""
    text = re.sub(r"[\s()]", "", expression).replace("−", "-").replace("–", "-").replace("%", "100")
    factor = 1
    if found := _FACTOR.search(text):
        factor, text = int(found[1] or found[2]), text[: found.start()] + text[found.end() :]
    if not _SUM.fullmatch(text):
        return None
    terms = [
        (int(sign + (number or count or "1")), int(sides or 1)) for sign, count, sides, number in _TERM.findall(text)
    ]
    return (factor, terms) if all(sides for _, sides in terms) else None
