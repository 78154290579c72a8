"""What kind of thing a handout is, and its text as it is set: one `Line` for each line that was typed."""

import re
from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

GAP = "…"


class HandoutKind(StrEnum):
    PLAIN = "plain"
    TELEGRAM = "telegram"
    NEWSPAPER = "newspaper"
    LETTER = "letter"
    REPORT = "report"
    DIARY = "diary"
    TICKET = "ticket"
    CARD = "card"
    TOME = "tome"


class Style(StrEnum):
    TEXT = "text"
    HEADING = "heading"
    SUBHEADING = "subheading"
    BULLET = "bullet"
    NUMBERED = "numbered"  # its number is its first word
    QUOTE = "quote"
    RULE = "rule"
    HEAD = "head"  # of a table
    ROW = "row"


class Run(Struct, frozen=True, omit_defaults=True):
    """Words that are set alike, or a gap for words that the reader cannot make out."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    gap: bool = False


Cell = tuple[Run, ...]


class Line(Struct, frozen=True, omit_defaults=True):
    style: Style
    cells: tuple[Cell, ...]  # one, unless it is in a table
    opens: bool = False  # a new paragraph, or a new table
    depth: int = 0  # in a list within a list
    aligns: tuple[str, ...] = ()  # of a table's columns: left, center or right

    @property
    def is_in_a_table(self) -> bool:
        return self.style in (Style.HEAD, Style.ROW)

    @property
    def words(self) -> str:
        words = " | ".join("".join(run.text for run in cell) for cell in self.cells)
        return f"- {words}" if self.style is Style.BULLET else words


def passages(lines: Iterable[Line]) -> list[list[Line]]:
    """A table is one, and so is any other line."""
    found: list[list[Line]] = []
    for line in lines:
        if line.opens or not line.is_in_a_table:
            found.append([])
        found[-1].append(line)
    return found


def words_of(cell: Cell) -> list[Cell]:
    """Emphasis may begin within a word."""
    pieces = (replace(run, text=piece) for run in cell for piece in re.findall(r"\s+|\S+", run.text))
    return [tuple(word) for is_space, word in groupby(pieces, lambda run: run.text.isspace()) if not is_space]


def joined(words: Iterable[Cell]) -> Cell:
    """A space is emphasised only between words that both are."""
    runs: list[Run] = []
    for word in words:
        if runs:
            runs.append(replace(word[0], text=" ") if _look(runs[-1]) == _look(word[0]) else Run(" "))
        runs += word
    return tuple(replace(look, text="".join(run.text for run in same)) for look, same in groupby(runs, _look))


def _look(run: Run) -> Run:
    return replace(run, text="")
