"""A column's pieces as lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec import Struct

from .geometry import Area, around
from .glyphs import Style
from .insets import Box, Figure, Item
from .pieces import Piece, Word, main_style, text_of

_BULLET = re.compile(r"([•◦▪▫■□●○◆◇♦❖►▸‣⁃∙·✦✧★☞➢➤\ue000-\uf8ff])\s*(?=\S)|([-–*]|\d{1,2}[.)]|[a-z]\))\s+(?=\S)")


class Line(Struct, eq=False, gc=False):
    words: list[Word]
    text: str
    area: Area
    baseline: float
    style: Style
    page: int
    column: Area  # where the running text of its column begins and ends

    @property
    def indent(self) -> float:
        """In ems."""
        return (self.area.left - self.column.left) / self.style.size

    @property
    def is_uniform(self) -> bool:
        """In one face throughout, but for a mark or a ligature."""
        others = sum(len(word.text) for word in self.words if word.style[1:] != self.style[1:])
        return others <= 2 or _is_name_and_epithet(self.words)

    @property
    def marker(self) -> str:
        """What it begins with, if that may be a list's bullet or number."""
        found = _BULLET.match(self.text)
        return found[1] or found[2] if found else ""


def lines_of(items: Iterable[Item], page: int) -> list[Line | Box | Figure]:
    """From top to bottom, with the column's boxes and pictures in their places."""
    items = list(items)
    rows = list(_rows([item for item in items if isinstance(item, Piece)]))
    found: list[Line | Box | Figure] = [item for item in items if not isinstance(item, Piece)]
    if rows:
        areas = [around(piece.area for piece in row) for row in rows]
        starts = Counter(round(area.left) for area in areas)
        column = around(areas)
        # A hanging quotation mark or an outdented heading is not the margin.
        margin = min((start for start, count in starts.items() if count > len(rows) / 8), default=column.left)
        found += [_line(row, area, page, column._replace(left=margin)) for row, area in zip(rows, areas, strict=True)]
    return sorted(found, key=lambda item: item.area.top)


def _rows(pieces: list[Piece]) -> Iterator[list[Piece]]:
    row: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: piece.baseline):
        if row and piece.baseline - row[0].baseline > 0.5 * min(piece.style.size, row[0].style.size):
            yield row
            row = []
        row.append(piece)
    if row:
        yield row


def _line(row: list[Piece], area: Area, page: int, column: Area) -> Line:
    words: list[Word] = []
    for piece in sorted(row, key=lambda piece: piece.area.left):
        gap = (piece.area.left - words[-1].right) / piece.style.size if words else 0
        piece.words[0].before = "\t" if gap > 0.6 else " " if gap > 0.12 or gap < -0.5 else ""
        words += piece.words
    longest = max(row, key=lambda piece: piece.area.width)
    style = longest.style if len(row) == 1 else main_style(words)
    style = words[0].style if _is_name_and_epithet(words) else style
    return Line(words, text_of(words), area, longest.baseline, style, page, column)


def _is_name_and_epithet(words: list[Word]) -> bool:
    """A name in bold, a comma, and the rest in italics: one heading, whose type is the name's."""
    if not (words[0].style.bold and words[-1].style.italic):
        return False
    name = list(takewhile(lambda word: not word.style.italic, words))
    rest = words[len(name) :]
    is_parted = bool(name) and "," in (name[-1].text[-1], rest[0].text[0])
    return is_parted and all(word.style.bold for word in name) and all(word.style.italic for word in rest)
