"""Cutting a handout into the pages of a TV, which nobody can scroll, and whose type is never made smaller.

Lengths are in ems of the TV's type, and are those of static/props.css. The TV's own book face is unknown, so letters
are reckoned as wide as a wide one's.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.handouts import Cell, HandoutKind, Line, Run, Style, passages, words_of
from foc.rules.reading import Grasp

from .views.shapes import HandoutView


class Page(Struct, frozen=True):
    lines: tuple[Line, ...]
    has_picture: bool = False
    is_crowded: bool = False  # its tables' columns are of one width, and their cells wrap


class _Type(NamedTuple):
    width: float = 33
    height: float = 16
    size: float = 1
    leading: float = 1.3
    narrowness: float = 1  # of its Latin letters; 0 for a typewriter, whose letters are all as wide


_TYPES = {
    HandoutKind.TELEGRAM: _Type(height=13, size=0.95, leading=1.75, narrowness=0),
    HandoutKind.NEWSPAPER: _Type(width=27),
    HandoutKind.LETTER: _Type(size=1.3, leading=1.15, narrowness=0.8),
    HandoutKind.REPORT: _Type(size=0.95, leading=1.4, narrowness=0),
    HandoutKind.DIARY: _Type(size=1.4, leading=1.05, narrowness=0.72),
    HandoutKind.TICKET: _Type(width=27),
    HandoutKind.CARD: _Type(width=27),
    HandoutKind.TOME: _Type(height=15),
}
_LARGER = {Style.HEADING: 1.5, Style.SUBHEADING: 1.1}  # which allows for capitals
_NAME = 1.9  # the first line of a card or a ticket
_INDENTS = {Style.BULLET: 1.2, Style.NUMBERED: 1.2, Style.QUOTE: 3}
_PICTURE, _SCRAWL = 9.8, 6  # heights
_BETWEEN, _ROW = 0.6, 0.4  # what paragraphs and rows take besides their lines
_GAP, _CELL = 2.4, 1.1  # widths: of a gap, and beside a cell's words
_SENTENCE_END = re.compile(r"(?:\w{4}\.|\b[a-z]+\.|[!?])\W*$")  # and no “Dr.” or “No.”
_MOST_LETTERS = 1300  # more than any page holds, so the rest of a paragraph need not be measured
_MOST_COLUMNS = 4  # in a crowded table
_LEAST_LINES = 2  # of a paragraph that runs on


def pages_of(handout: HandoutView) -> list[Page]:
    """At least one. A picture has the first to itself, unless all the words fit beneath it."""
    return _pages(handout.kind, handout.lines, bool(handout.picture), handout.grasp is Grasp.NONE)


@lru_cache(maxsize=16)
def _pages(kind: HandoutKind, lines: tuple[Line, ...], has_picture: bool, is_illegible: bool) -> list[Page]:
    setter = _Setter(kind, lines)
    pages = [Page(one, is_crowded=setter.is_crowded) for one in setter.pages(_SCRAWL * is_illegible)]
    if has_picture and len(pages) == 1 and setter.used + _PICTURE <= setter.type.height:
        return [replace(pages[0], has_picture=True)]
    return [Page((), has_picture=True)] * has_picture + pages


class _Setter:
    def __init__(self, kind: HandoutKind, lines: Sequence[Line]) -> None:
        self.kind, self.type = kind, _TYPES.get(kind, _Type())
        self.page: list[Line] = []
        self.used = 0.0
        self.name = lines[0] if lines and kind in (HandoutKind.CARD, HandoutKind.TICKET) else None
        self.is_crowded = not all(self._fits(table) for table in passages(lines) if table[0].is_in_a_table)
        self.lines = [line for passage in passages(lines) for line in self._showable(passage)]

    def pages(self, taken: float) -> Iterator[tuple[Line, ...]]:
        waiting, head, self.used = list(self.lines), None, taken
        while waiting:
            line = waiting.pop(0)
            head = line if line.style is Style.HEAD else None if line.opens else head
            if self.used + self._height(line) + self._kept_with(line, waiting) <= self.type.height:
                self.used += self._height(line)
                self.page.append(line)
                continue
            first, rest = self._parted(line)
            yield (*self.page, *first)
            self.page, self.used = [], 0
            if line.style is Style.ROW and not line.opens:
                rest = [head, *rest] if head else [replace(line, opens=True)]
            waiting[:0] = rest
        yield tuple(self.page)

    def _kept_with(self, line: Line, after: list[Line]) -> float:
        """A heading stays with what follows it, and a table is whole if a page can hold it."""
        if not (self.page and after):
            return 0
        if line.is_in_a_table and line.opens:
            rows = sum(map(self._height, passages([line, *after])[0][1:]))
            return rows if self._height(line) + rows <= self.type.height else self._height(after[0])
        return min(self._height(after[0]), self.type.height / 2) if line.style in _LARGER else 0

    def _parted(self, line: Line) -> tuple[list[Line], list[Line]]:
        """What the page has room for, up to the end of a sentence if one is near, and what is left."""
        room = int((self.type.height - self.used - self._around(line)) / self._leading(line))
        if line.is_in_a_table or (self.page and (room < _LEAST_LINES or line.style in _LARGER)):
            return [], [line]
        rows = self._wrapped(line.cells[0], self._measure(line), line)
        words, end = [word for row in rows for word in row], sum(map(len, rows[:room]))
        stops = [at + 1 for at in range(end // 2, end) if _SENTENCE_END.search(words[at][-1].text)]
        letters = sum(len(run.text) for word in words[: max(stops, default=end)] for run in word)
        first, rest = _cut(line.cells[0], letters)
        return [replace(line, cells=(first,))], [replace(line, cells=(rest,))]

    def _showable(self, passage: list[Line]) -> Iterator[Line]:
        """A table that no TV could hold is told a row at a time, each cell after its column's name."""
        first = passage[0]
        if not (first.is_in_a_table and self.is_crowded) or (
            len(first.cells) <= _MOST_COLUMNS and all(self._height(row) <= self.type.height / 2.5 for row in passage)
        ):
            yield from passage
            return
        is_headed = first.style is Style.HEAD and len(passage) > 1
        names = [(*cell, Run(": ")) if cell and is_headed else () for cell in first.cells]
        for row in passage[is_headed:]:
            cells = [name + cell for name, cell in zip(names, row.cells, strict=True) if cell]
            yield from (Line(Style.TEXT, (cell,), opens=not at) for at, cell in enumerate(cells))

    def _fits(self, table: list[Line]) -> bool:
        columns = zip(*([self._width(cell, row) + _CELL for cell in row.cells] for row in table), strict=True)
        return sum(map(max, columns)) * self.type.size <= self.type.width

    def _height(self, line: Line) -> float:
        wraps = self.is_crowded or not line.is_in_a_table
        rows = max(len(self._wrapped(cell, self._measure(line), line)) for cell in line.cells) if wraps else 1
        return rows * self._leading(line) + self._around(line)

    def _leading(self, line: Line) -> float:
        return self.type.size * self.type.leading * self._scale(line)

    def _around(self, line: Line) -> float:
        apart = 2 * (line.style in _LARGER or (line.opens and line.is_in_a_table)) or line.opens
        return self.type.size * (_BETWEEN * apart + _ROW * line.is_in_a_table)

    def _scale(self, line: Line) -> float:
        return _NAME if line is self.name and not line.is_in_a_table else _LARGER.get(line.style, 1)

    def _measure(self, line: Line) -> float:
        width = self.type.width / self.type.size / self._scale(line)
        if line.is_in_a_table:
            return width / len(line.cells) - _CELL
        return width - _INDENTS.get(line.style, 0) - 1.2 * line.depth - (self.kind is HandoutKind.TELEGRAM)

    def _wrapped(self, cell: Cell, measure: float, line: Line) -> list[list[Cell]]:
        rows: list[list[Cell]] = [[]]
        filled, space = 0.0, self._letter(" ")
        for word in (
            part for whole in words_of(_cut(cell, _MOST_LETTERS)[0]) for part in self._broken(whole, measure, line)
        ):
            width = self._width(word, line)
            if rows[-1] and filled + width > measure:
                rows, filled = [*rows, []], 0
            rows[-1].append(word)
            filled += width + space
        return rows

    def _broken(self, word: Cell, measure: float, line: Line) -> list[Cell]:
        """One that is longer than a line, as all are in a script with no spaces."""
        if self._width(word, line) <= measure:
            return [word]
        parts: list[Cell] = [()]
        for letter in (replace(run, text=letter) for run in word for letter in run.text):
            if parts[-1] and self._width((*parts[-1], letter), line) > measure:
                parts.append(())
            parts[-1] += (letter,)
        return parts

    def _width(self, cell: Cell, line: Line) -> float:
        is_heavy = line.style in (Style.HEAD, *_LARGER) or self.kind is HandoutKind.CARD
        is_cast = self.type.narrowness == 1  # a typewriter and a hand have one face
        return sum(
            _GAP if run.gap else sum(map(self._letter, run.text)) * (1.15 if is_cast and (is_heavy or run.bold) else 1)
            for run in cell
        )

    def _letter(self, letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 1.1
        if not self.type.narrowness:
            return 0.61
        if letter > "ɏ":  # no Latin letter
            return 0.85 if letter.isupper() or letter == "—" else 0.66
        if letter.isupper():
            return 1.05 if letter in "MW" else 0.78
        return self.type.narrowness * (0.34 if letter in " fijlt.,;:'!" else 0.9 if letter in "mw" else 0.6)


def _cut(cell: Cell, letters: int) -> tuple[Cell, Cell]:
    """After so many letters, not counting spaces."""
    for at, run in enumerate(cell):
        taken = next(re.finditer(rf"(?:\s*\S){{0,{letters}}}", run.text))[0]
        letters -= len("".join(taken.split()))
        if rest := not letters and run.text[len(taken) :].lstrip():
            return (*cell[:at], replace(run, text=taken)), (replace(run, text=rest), *cell[at + 1 :])
    return cell, ()
