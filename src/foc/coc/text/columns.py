"""Two columns that were copied across, a row at a time, put back in the order in which they are read."""

import re
from collections import Counter
from itertools import groupby
from statistics import median
from typing import NamedTuple

from ..vocabulary import words

_FEWEST_ROWS = 3
_SHORTEST_COLUMN = 14  # characters; narrower ones are the cells of a table


class Piece(NamedTuple):
    """Words that stand together in a row, and where, in characters."""

    left: float
    right: float
    text: str


Row = list[Piece]


def in_reading_order(text: str) -> str:
    """For text whose columns are kept apart with spaces."""
    if "   " not in text:
        return text
    return "\n".join(_uncolumn([_pieces(line) for line in page.splitlines()]) for page in text.split("\f"))


def _pieces(line: str) -> Row:
    if "|" in line or "\t" in line:  # a table's row, which crosses every gutter
        return [Piece(0, float("inf"), line)]
    return [Piece(found.start(), found.end(), found[0]) for found in re.finditer(r"\S+(?:\s{1,2}\S+)*", line)]


def _uncolumn(rows: list[Row]) -> str:
    starts = Counter(round(piece.left) for row in rows for piece in row[1:] if piece.left >= 2 * _SHORTEST_COLUMN)
    gutters = [start - 1.5 for start, count in starts.most_common(4) if count >= _FEWEST_ROWS]
    best = max((_read_down(rows, gutter) for gutter in gutters), key=len, default=rows)
    return "\n".join("   ".join(piece.text for piece in row) for row in best)


def _read_down(rows: list[Row], gutter: float) -> list[Row]:
    """Rows that cross the gutter stay; each band between them is read left, then right."""
    ordered: list[Row] = []
    for crossing, group in groupby(rows, lambda row: any(piece.left < gutter < piece.right for piece in row)):
        band = list(group)
        left = [[piece for piece in row if piece.left < gutter] for row in band]
        right = [[piece for piece in row if piece.left >= gutter] for row in band]
        ordered += [*left, *right] if not crossing and _is_column(left) and _is_column(right) else band
    return ordered


def _is_column(rows: list[Row]) -> bool:
    """Running text, as against a table's figures or its column of damage."""
    filled = [row for row in rows if row]
    if len(filled) < _FEWEST_ROWS:
        return False
    figures = sum(not row[0].text[0].isalpha() or bool(words("damage").at(row[0].text)) for row in filled)
    longest = [max(len(piece.text) for piece in row) for row in filled]
    return 2 * figures < len(filled) and median(longest) >= _SHORTEST_COLUMN
