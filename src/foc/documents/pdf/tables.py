"""Lines whose gaps stand under one another, as tables; and those that list the contents."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import reduce
from itertools import groupby, pairwise

from msgspec import Struct

from .lines import Line
from .pieces import Word

Cell = list[list[Word]]  # its lines

_FRONT = 12  # pages, among which a book has its contents
_FIGURE = re.compile(r"[^\W\d][\w .]{0,14}:? ?[-+–—]?[\d—–]\S*|[^\d]+: .*")  # `STR 60`: a stat block's, with no header
_ENTRY = re.compile(r".*[^\W\d].*?(?:(?P<leader>(?:[.·…_] ?){4})|\t)\s*(?P<page>\d{1,3})")


class Grid(Struct, eq=False):
    rows: list[list[Cell]]
    lines: list[Line]


class Contents(Struct, eq=False):
    lines: list[Line]


def with_tables(lines: list[Line], pages: int) -> Iterator[Line | Grid | Contents]:
    """`pages` is how many the book has."""
    entries = [index for index, line in enumerate(lines) if line.text[-1:].isdigit() and _ENTRY.fullmatch(line.text)]
    if entries and len(entries) > (entries[-1] - entries[0]) / 2:
        start, end = entries[0], entries[-1] + 1
        if _lists_contents(lines[start:end], pages):
            start -= start == 1 and len(lines[0].words) < 5  # its own heading
            yield from (*_with_grids(lines[:start]), Contents(lines[start:end]), *_with_grids(lines[end:]))
            return
    yield from _with_grids(lines)


def _lists_contents(lines: list[Line], pages: int) -> bool:
    entries = [entry for line in lines if (entry := _ENTRY.fullmatch(line.text))]
    numbers = [int(entry["page"]) for entry in entries]
    if lines[0].page > _FRONT or len(entries) < 3 or numbers != sorted(numbers) or numbers[-1] > pages + _FRONT:
        return False
    dotted = any(entry["leader"] for entry in entries)
    return dotted or (len(entries) > 4 and all(line.text.count("\t") < 2 for line in lines))


def _with_grids(lines: list[Line]) -> Iterator[Line | Grid]:
    start = done = 0
    while start < len(lines):
        end, gaps = _extent(lines, start)
        top = start
        while gaps and top > done and _belongs_above(lines[top - 1], lines[top], gaps):
            top -= 1
        rows = sum("\t" in line.text for line in lines[start:end]) + (top < start)
        if rows > 2 or (rows == 2 and len(gaps) + end - top > 3):
            yield from lines[done:top]
            yield Grid(_rows(lines[top:end], _edges(lines[top:end])), lines[top:end])
            done = end
        start = max(done, start + 1)
    yield from lines[done:]


def _gaps(line: Line) -> list[tuple[float, float]]:
    return [(one.right, other.left) for one, other in pairwise(line.words) if other.before == "\t"]


def _extent(lines: list[Line], start: int) -> tuple[int, list[tuple[float, float]]]:
    """Where a table would end that began here, and the gaps between its columns."""
    first = lines[start]
    cells = first.text.split("\t")
    if len(cells) < 2 or first.marker or sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) > len(cells) / 2:
        return start, []
    gaps, end, em = _gaps(first), start + 1, first.style.size
    for index, (above, line) in enumerate(pairwise(lines[start:]), start + 2):
        narrowed = [_narrowed(gap, line) for gap in gaps]
        step = (line.baseline - above.baseline) / em
        if step > 3 or line.style.size > 1.15 * em or any(right - left < 0.3 * em for left, right in narrowed):
            break
        if line.area.left < narrowed[0][0] + 0.1 and line.area.right < narrowed[0][1] and step > 1.4:
            break  # a short line of the text below
        gaps, end = narrowed, index
    return end, gaps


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


def _edges(lines: list[Line]) -> list[float]:
    """Where the columns begin: after each gap in any row that all the rows leave free."""
    edges = set()
    for gap in {gap for line in lines for gap in _gaps(line)}:
        left, right = reduce(_narrowed, lines, gap)
        if right - left > 0.3 * lines[0].style.size:
            edges.add(round(right - 0.5, 1))
    return sorted(edges)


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
    """Whether it is the rest of the other, under the same header of one line."""
    same = grid.lines[0].text == earlier.lines[0].text and len(grid.rows[0]) == len(earlier.rows[0])
    return same and len(grid.rows) > 1 and all(len(cell) < 2 for cell in grid.rows[0])


def extend(earlier: Grid, grid: Grid) -> None:
    rows = grid.rows[1:]
    if not rows[0][0]:
        for cell, rest in zip(earlier.rows[-1], rows.pop(0), strict=True):
            cell += rest
    earlier.rows += rows
