"""Floor plans: walls drawn with the same rules and rectangles as a table's, and told from one by their labels."""

from collections import Counter
from collections.abc import Iterator

from foc.documents.outline import has_values

from .geometry import Area
from .pieces import Piece
from .shapes import Shape, clusters

_LEAST_ROOMS = 3
_LONGEST_LABEL = 4  # words
_WRITTEN = 0.08  # of a plan, covered by text, at most
_ROOMY = 5  # ems: no table's rows are as high, if each has one short line


def plans_in(shapes: list[Shape], pieces: list[Piece]) -> Iterator[tuple[Area, list[Piece]]]:
    """Each with its labels."""
    for area, walls in clusters((shape for shape in shapes if shape.plain), 3):
        if sum(area.grown(-8).touches(wall.area) for wall in walls) >= _LEAST_ROOMS:
            labels = [piece for piece in pieces if area.grown(3).holds(piece.area)]
            if len(labels) >= _LEAST_ROOMS and _are_labels(labels, area):
                yield area, labels


def _are_labels(pieces: list[Piece], area: Area) -> bool:
    """Few words, strewn about: a table's stand in rows, and a list's under one another."""
    if any(len(piece.words) > _LONGEST_LABEL or has_values(piece.text) for piece in pieces):
        return False
    rows = Counter(round(piece.baseline / 2) for piece in pieces)
    in_rows = 2 * len(rows) <= len(pieces) + 2 and area.height < _ROOMY * pieces[0].style.size * len(rows)
    is_wide = min(piece.area.right for piece in pieces) < max(piece.area.left for piece in pieces)
    return is_wide and not in_rows and sum(piece.area.size for piece in pieces) < _WRITTEN * area.size
