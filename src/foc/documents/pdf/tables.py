"""Lines whose gaps stand under one another, as tables; and those that list the contents."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import Struct

from .lines import Line
from .pieces import Word, text_of

Cell = list[list[Word]]  # its lines

_FIGURE = re.compile(r"[^\W\d][\w .]{0,14}:? [-+–—]?[\d—–]\S*|[^\d]+: .*")  # `STR 60`: a stat block's, with no header
_ENTRY = re.compile(r".*[^\W\d].*?(?:(?P<leader>(?:[.·…_] ?){4})|\t)\s*(?P<page>\d{1,3})")


class Grid(Struct, eq=False):
    rows: list[list[Cell]]
    page: int


class Contents(Struct, eq=False):
    lines: list[Line]


def with_tables(lines: list[Line], *, front: bool) -> Iterator[Line | Grid | Contents]:
    """`front` says that the lines are on a book's first pages, where a list of contents needs no dots to be one."""
    entries = [index for index, line in enumerate(lines) if line.text[-1:].isdigit() and _ENTRY.fullmatch(line.text)]
    if entries and len(entries) > (entries[-1] - entries[0]) / 2:
        start, end = entries[0], entries[-1] + 1
        if _lists_contents(lines[start:end], front):
            start -= start == 1 and len(lines[0].words) < 5  # its own heading
            yield from (*_with_grids(lines[:start]), Contents(lines[start:end]), *_with_grids(lines[end:]))
            return
    yield from _with_grids(lines)


def _lists_contents(lines: list[Line], front: bool) -> bool:
    entries = [entry for line in lines if (entry := _ENTRY.fullmatch(line.text))]
    pages = [int(entry["page"]) for entry in entries]
    if pages != sorted(pages) or len(entries) < 3:
        return False
    dotted = any(entry["leader"] for entry in entries)
    return dotted or (front and len(entries) > 4 and all(line.text.count("\t") == 1 for line in lines))


def _with_grids(lines: list[Line]) -> Iterator[Line | Grid]:
    start = done = 0
    while start < len(lines):
        end, gaps = _extent(lines, start)
        if not gaps:
            start += 1
            continue
        while start > done and _belongs_above(lines[start - 1], lines[start], gaps):
            start -= 1
        yield from lines[done:start]
        yield Grid(_rows(lines[start:end], [right - 0.5 for _, right in gaps]), lines[start].page)
        start = done = end
    yield from lines[done:]


def _gaps(line: Line) -> list[tuple[float, float]]:
    return [(one.right, other.left) for one, other in pairwise(line.words) if other.before == "\t"]


def _extent(lines: list[Line], start: int) -> tuple[int, list[tuple[float, float]]]:
    """Where a table that begins here ends, and the gaps between its columns; none if no table does."""
    first = lines[start]
    if "\t" not in first.text or first.marker or all(map(_FIGURE.fullmatch, first.text.split("\t"))):
        return start, []
    gaps, end, rows, em = _gaps(first), start + 1, 1, first.style.size
    for index, (above, line) in enumerate(pairwise(lines[start:]), start + 2):
        narrowed = [_narrowed(gap, line) for gap in gaps]
        step = (line.baseline - above.baseline) / em
        if step > 3 or line.style.size > 1.15 * em or any(right - left < 0.3 * em for left, right in narrowed):
            break
        if line.area.left < narrowed[0][0] + 0.1 and line.area.right < narrowed[0][1] and step > 1.4:
            break  # a short line of the text below
        gaps, end, rows = narrowed, index, rows + ("\t" in line.text)
    return (end, gaps) if rows > 2 or (rows == 2 and len(gaps) + end - start > 3) else (start, [])


def _narrowed(gap: tuple[float, float], line: Line) -> tuple[float, float]:
    """The widest part of the gap that the line leaves free."""
    edges = [gap[0]]
    for word in line.words:
        if word.right > gap[0] and word.left < gap[1]:
            edges += [word.left, word.right]
    edges.append(gap[1])
    return max(zip(edges[::2], edges[1::2], strict=True), key=lambda free: free[1] - free[0])


def _belongs_above(line: Line, below: Line, gaps: list[tuple[float, float]]) -> bool:
    """A header whose cells nearly meet, or the rest of a cell from the column before."""
    if below.baseline - line.baseline > 2.2 * line.style.size or line.style.size > 1.15 * below.style.size:
        return False
    starts = [any(abs(word.left - right) < 1.5 for word in line.words) for _, right in gaps]
    return abs(line.area.left - gaps[-1][1]) < 1.5 or (all(starts) and line.style.bold)


def _rows(lines: list[Line], edges: list[float]) -> list[list[Cell]]:
    steps = [below.baseline - above.baseline for above, below in pairwise(lines)]
    tight = min(steps) * 1.12
    padded = sum(step > tight for step in steps) > 1
    rows: list[list[Cell]] = []
    for line, step in zip(lines, [0, *steps], strict=True):
        cells = {at: list(words) for at, words in groupby(line.words, lambda word: bisect(edges, word.left + 1))}
        if not rows or (step > tight if padded else 0 in cells and len(cells) > 1):
            rows.append([[] for _ in range(len(edges) + 1)])
        for at, words in cells.items():
            rows[-1][at].append(words)
    return rows


def continues(grid: Grid, earlier: Grid) -> bool:
    """Whether it is the rest of the other, under the same header."""
    return _header(grid) == _header(earlier) and len(grid.rows) > 1


def _header(grid: Grid) -> list[list[str]]:
    return [[text_of(words) for words in cell] for cell in grid.rows[0]]


def extend(earlier: Grid, grid: Grid) -> None:
    rows = grid.rows[1:]
    if not rows[0][0]:
        for cell, rest in zip(earlier.rows[-1], rows.pop(0), strict=True):
            cell += rest
    earlier.rows += rows
