"""Reading order: a page, or a box, cut into columns that are each read from top to bottom."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from .geometry import around
from .insets import Item
from .pieces import Piece

_NARROWEST = 9.5  # ems: lines that are shorter are a table's cells
_MOST_CUTS = 6  # within one another


def columns_of(items: list[Item], em: float, depth: int = 0) -> Iterator[list[Item]]:
    for gutter in _gutters(items, em) if depth < _MOST_CUTS else ():
        parts = _cut(items, gutter, em)
        if len(parts) > 1:
            for part in parts:
                yield from columns_of(part, em, depth + 1)
            return
    if items:
        yield items


def _gutters(items: list[Item], em: float) -> list[float]:
    """Just left of where several lines begin; first those that the fewest lines cross."""
    starts: Counter[int] = Counter()
    for item in items:
        starts[int(item.area.left)] += 1 if isinstance(item, Piece) else 2
    edge = min(starts, default=0) + _NARROWEST * em
    pieces = [item.area for item in items if isinstance(item, Piece)]
    found = [start - 0.3 * em for start, count in starts.most_common(12) if start > edge]
    crossed = {x: sum(area.left < x < area.right for area in pieces) for x in found}
    return sorted(found, key=crossed.__getitem__)[:5]


def _cut(items: list[Item], gutter: float, em: float) -> list[list[Item]]:
    """Both sides of the gutter, wherever it parts two columns, and whole what lies between such stretches."""
    parts: list[list[Item]] = [[]]
    for stretch in _stretches(items, gutter, em):
        left = [item for item in stretch if item.area.left + item.area.right < 2 * gutter]
        right = [item for item in stretch if item.area.left + item.area.right >= 2 * gutter]
        if not any(isinstance(item, Piece) and _crosses(item, gutter) for item in stretch) and _are_columns(
            left, right, em
        ):
            parts += [left, right, []]
        else:
            parts[-1] += stretch
    return [part for part in parts if part]


def _crosses(item: Item, gutter: float) -> bool:
    slack = 0 if isinstance(item, Piece) else 0.2 * item.area.width
    return item.area.left + slack < gutter < item.area.right - slack


def _stretches(items: list[Item], gutter: float, em: float) -> list[list[Item]]:
    """The items from top to bottom, parted at whatever the columns stop for."""
    dividers = [*(item for item in items if _divides(item, items, gutter, em)), *_cells_across(items, gutter, em)]
    edges = sorted(y for item in dividers for y in (item.area.top, item.area.bottom))
    stretches: list[list[Item]] = [[] for _ in range(len(edges) + 1)]
    for item in items:
        stretches[bisect_left(edges, (item.area.top + item.area.bottom) / 2)].append(item)
    return stretches


def _cells_across(items: list[Item], gutter: float, em: float) -> Iterator[Piece]:
    """A cell of each row that goes right across the page, although the gutter happens to fall between its cells."""
    pieces = sorted((item for item in items if isinstance(item, Piece)), key=lambda piece: piece.order)
    for one, other in pairwise(pieces):
        astride = one.area.right < gutter < other.area.left and abs(one.baseline - other.baseline) < 1
        if astride and max(one.area.width, other.area.width) < _NARROWEST * em:
            yield one


def _divides(item: Item, items: list[Item], gutter: float, em: float) -> bool:
    """Text across the gutter does. Columns may stop for a wide picture or a short heading too, or else run on past
    it, and both look alike: the order in which the file has the text decides."""
    if isinstance(item, Piece):
        if _crosses(item, gutter):
            return True
        if item.style.size < 1.2 * em or item.area.left > gutter:
            return False
    elif not _crosses(item, gutter):
        return False
    if any(other.area.left > gutter and other.area.is_level_with(item.area) for other in items if other is not item):
        return False
    pieces = [other for other in items if isinstance(other, Piece) and other.style.size < 1.2 * em]
    above = [piece for piece in pieces if piece.area.left > gutter and piece.baseline < item.area.top]
    below = [piece for piece in pieces if piece.area.left < gutter and piece.baseline > item.area.bottom]
    if not above or not below:
        return not isinstance(item, Piece)
    return max(above, key=lambda piece: piece.baseline).order < min(below, key=lambda piece: piece.baseline).order


def _are_columns(left: list[Item], right: list[Item], em: float) -> bool:
    if not left or not right:
        return False
    extents = [around(item.area for item in side) for side in (left, right)]
    if not extents[0].grown(em).is_level_with(extents[1]):
        return False
    if _is_prose(left, em) and _is_prose(right, em):
        return len(left) + len(right) > 2 or not all(isinstance(item, Piece) for item in left + right)
    wide = all(extent.width > _NARROWEST * em for extent in extents)
    long = any(item.area.width > _NARROWEST * em for item in left + right)
    return (_is_prose(left, em) or (wide and long)) and not _come_by_rows(left, right)


def _come_by_rows(left: list[Item], right: list[Item]) -> bool:
    """A table's cells are in the file a row at a time, while a column comes all at once."""
    pieces = [(item, side is left) for side in (left, right) for item in side if isinstance(item, Piece)]
    pieces.sort(key=lambda entry: entry[0].order)
    turns = [(one, other) for (one, leaves), (other, stays) in pairwise(pieces) if leaves and not stays]
    return len(turns) > 3 or any(abs(one.baseline - other.baseline) < 1 for one, other in turns)


def _is_prose(side: list[Item], em: float) -> bool:
    return median(item.area.width for item in side) > _NARROWEST * em
