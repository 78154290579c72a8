"""Tokenising: the lines become runs of characteristics, in whatever layout, and the text between them."""

import re
from dataclasses import replace

from ..vocabulary import SECTIONS, WORD
from .grids import ROW_LINES, grid, only_values
from .lines import Line
from .rosters import roster
from .runs import Run, cells_at, label_at, split_line
from .tables import with_tables_read


def tokenise(lines: list[Line]) -> list[Line | Run]:
    """The text as runs of characteristics and the lines between them."""
    pieces: list[Line | Run] = []
    lines = with_tables_read(_with_whole_rows(lines))
    index = 0
    while index < len(lines):
        if table := roster(lines, index) or grid(lines, index):
            pieces.append(table)
            index += len(table.source)
            continue
        end = index + 1
        while end < len(lines) and _is_broken(lines[end - 1].text, lines[end].text):
            end += 1
        joined = " ".join(line.text for line in lines[index:end])
        pieces += split_line(replace(lines[index], text=joined, cells=()) if end > index + 1 else lines[index])
        index = end
    return pieces


def _with_whole_rows(lines: list[Line]) -> list[Line]:
    """In a group's table by column, `STR 50 60 70` may go on with `65 55`.

    So may a page number, but then the rows around are not as long.
    """
    rows: list[list[Line]] = []
    for line in lines:
        if rows and len(rows[-1]) < ROW_LINES and only_values(line.text) and _width(rows[-1][:1]) > 1:
            rows[-1].append(line)
        else:
            rows.append([line])
    whole: list[Line] = []
    for at, row in enumerate(rows):
        if len(row) > 1 and sum(_width(near) == _width(row) for near in rows[max(0, at - 1) : at + 2]) > 1:
            row = [replace(row[0], text=" ".join(line.text for line in row))]
        whole += row
    return whole


def _width(row: list[Line]) -> int:
    """How many values follow the label, if that is all that there is."""
    text = " ".join(line.text for line in row)
    label = label_at(text, 0)
    return len(only_values(text[label[1] :].lstrip(":"))) if label else 0


def _is_broken(above: str, below: str) -> bool:
    """Did a line break fall between a label and its value, or just after the characteristics began?"""
    tail = above[-40:]
    if not re.search(r"[\d—–-]", above[-5:] + below[:3]):
        return False
    starts = [word.start() for word in WORD.finditer(tail)]
    labels = [(start, found) for start in starts if (found := label_at(tail, start))]
    if not labels:
        return False
    if not tail[max(end for _, (_, end) in labels) :].strip(":"):
        return (len(above) > len(tail) or labels[0][0] > 0 or len(labels) > 1) and _goes_on(below)
    if re.match(r"\(\d{1,3}/\d{1,3}\)", below) and re.fullmatch(r":? \d{1,3}", tail[labels[-1][1][1] :]):
        return True  # or between a value and its half and fifth
    opens = re.search(r"\S\s([A-Z]{2,3}):? \d{1,3}(?:,? [A-Z]{2,3}:? \d{1,3})?,?$", tail)
    return bool(opens and label_at(opens[1], 0) == ("STR", len(opens[1])) and label_at(below, 0))


def _goes_on(text: str) -> bool:
    """Does a line begin with a value, and then go on as characteristics do?"""
    cells = cells_at(text, 0)
    word = WORD.match(text, cells[-1][1] + 1) if cells else None
    return bool(cells) and (
        not word or not word[0].istitle() or bool(label_at(text, word.start()) or SECTIONS.at(text, word.start()))
    )
