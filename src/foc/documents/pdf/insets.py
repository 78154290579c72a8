"""What stands apart from a page's running text: boxes and pictures."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from foc.documents.outline import is_figures

from .geometry import Area, around
from .glyphs import Style
from .pages import Page
from .pieces import Piece, Word, body_style
from .plans import plans_in
from .shapes import Shape, clusters

_SMALLEST_PICTURE = 40  # points a side; anything less is an ornament
_WRITTEN = 0.12  # of an area, covered by text: more than on any picture
_RAGGED = 8  # points: the edge of a torn sheet, which the text around it may graze
_PROSE = 6  # words in a piece: a map's labels have fewer


class Figure(Struct, eq=False):
    area: Area
    caption: list[Piece]
    labels: list[Piece]
    illegible: bool = False


class Box(Struct, eq=False):
    area: Area
    items: "list[Item]"


Item = Piece | Figure | Box


def items_of(page: Page, body: Style) -> list[Item]:
    """The page's text, with what lies in a frame or belongs to a picture gathered there."""
    pieces = list(filter(page.is_legible, page.pieces))
    shapes = [shape for shape in page.shapes if not _is_background(shape, page)]
    shapes = [shape for shape in shapes if not _becomes_bullet(shape, pieces)]
    figures = list(_illegible(page))
    for area, labels in list(plans_in(shapes, pieces)):
        caption = _caption(area, _without(pieces, labels), body)
        figures.append(Figure(area.grown(3), caption, labels))
        pieces = _without(pieces, [*labels, *caption])
        shapes = [shape for shape in shapes if not area.holds(shape.area)]
    boxes: list[Box] = []
    for area in sorted(_frames(shapes), key=lambda area: -area.size):
        outer, inner = area.grown(3), area.grown(-min(_RAGGED, area.height / 4))
        inside = [piece for piece in pieces if outer.holds(piece.area)]
        cuts = inside and any(inner.touches(piece.area) and not outer.holds(piece.area) for piece in pieces)
        if not inside or cuts or not _frames_text(area, inside, shapes):
            continue
        shapes = [shape for shape in shapes if not _is_part_of(area, shape)]
        is_panel = area.size > page.area.size / 2 and len(inside) == len(pieces) and body_style(inside) == body
        if not is_panel and _is_sidebar(inside, body):
            boxes.append(Box(area, list(inside)))
            pieces = _without(pieces, inside)
    loose: list[Item] = list(pieces)
    for area, drawn in _drawings(shapes):
        items = next((box.items for box in boxes if box.area.holds(area)), loose)
        items[:] = _with_figure(items, area, drawn, body)
    return [*loose, *boxes, *figures]


def _illegible(page: Page) -> Iterator[Figure]:
    """Text that only the eye can read is kept as a picture."""
    garbled = [piece for piece in page.pieces if not page.is_legible(piece)]
    em = body_style(garbled).size
    for area, _ in clusters((Shape(piece.area, 0, 0) for piece in garbled), 1.2 * em):
        yield Figure(area.grown(0.3 * em), [], [], illegible=True)


def _without(pieces: list[Piece], taken: list[Piece]) -> list[Piece]:
    gone = set(taken)
    return [piece for piece in pieces if piece not in gone]


def _is_background(shape: Shape, page: Page) -> bool:
    """A picture that fills the page is one only if next to nothing is written on it."""
    fills = shape.area.width > 0.88 * page.area.width and shape.area.height > 0.88 * page.area.height
    return fills and (not shape.image or page.characters > 200)


def _becomes_bullet(shape: Shape, pieces: list[Piece]) -> bool:
    """Browsers draw a list's dots."""
    dot = shape.area
    if not (2 < dot.width < 14 and abs(dot.width - dot.height) < 1):
        return False
    for piece in pieces:
        size = piece.style.size
        if 0 < piece.area.left - dot.right < 1.3 * size and piece.area.top < dot.top + dot.height / 2 < piece.baseline:
            if dot.width > size or piece.words[0].text == "•":
                return False
            piece.words[0].before = " "
            piece.words.insert(0, Word("•", dot.left, dot.right, piece.style, ""))
            piece.area = piece.area._replace(left=dot.left)
            return True
    return False


def _frames(shapes: list[Shape]) -> Iterator[Area]:
    """One shape may be a frame, and so may several that close it in on both sides: four rules, or a bar and a tint."""
    areas = {shape.area for shape in shapes} - set(_cells(shapes))
    for area, members in clusters((shape for shape in shapes if shape.plain), 1):
        heights = (area.top + share * area.height for share in (0.1, 0.5, 0.9))
        sides = [Area(x, y, x, y).grown(2) for y in heights for x in (area.left, area.right)]
        if all(any(side.touches(member.area) for member in members) for side in sides):
            areas.add(area)
    return (area for area in sorted(areas) if area.width > 60 and area.height > 10)


def _cells(shapes: list[Shape]) -> Iterator[Area]:
    """A table's cell has another of its height beside it."""
    areas = {shape.area for shape in shapes if shape.plain and shape.area.width > 8}
    rows = sorted((round(area.top), round(area.bottom), area) for area in areas)
    for (*height, one), (*other_height, other) in pairwise(rows):
        if height == other_height and abs(other.left - one.right) < 2:
            yield from (one, other)


def _frames_text(area: Area, inside: list[Piece], shapes: list[Shape]) -> bool:
    if all(shape.plain for shape in shapes if area.grown(3).holds(shape.area)) and len(inside) > 1:
        return True
    written = sum(piece.area.size for piece in inside) / area.size
    prose = sum(len(piece.words) >= _PROSE for piece in inside) > max(1, len(inside) / 3)
    return written > (_WRITTEN / 4 if prose or _hold_figures(inside) else _WRITTEN)


def _hold_figures(pieces: list[Piece]) -> bool:
    """A stat block may be as sparse as a map's labels."""
    return is_figures(" ".join(piece.text for piece in pieces)) or any("%" in piece.text for piece in pieces)


def _is_part_of(frame: Area, shape: Shape) -> bool:
    """Its border, tint or shadow, and not a picture within it."""
    return frame.grown(8).holds(shape.area) and (shape.area.width > 0.95 * frame.width or _shorter_side(shape.area) < 4)


def _shorter_side(area: Area) -> float:
    return min(area.width, area.height)


def _is_sidebar(inside: list[Piece], body: Style) -> bool:
    """Not a heading's banner, and not a table or one of its shaded rows or cells."""
    top = min(inside, key=lambda piece: piece.baseline)
    first = [piece for piece in inside if abs(piece.baseline - top.baseline) < 2]
    if all(piece.style.size > 1.15 * body.size for piece in inside) and len(inside) < 3:
        return False
    if len(first) == len(inside):
        return len(first) == 1 and len(top.words) >= _PROSE
    return len(first) == 1 or all(len(piece.words) >= _PROSE for piece in first)


def _drawings(shapes: list[Shape]) -> Iterator[tuple[Area, bool]]:
    """Each picture's area, and whether it is drawn with lines. Rules and rectangles alone are a table's."""
    for area, members in clusters(shapes, 3):
        images = [shape.area for shape in members if shape.image]
        strokes = sum(min(shape.segments // 6, 4) for shape in members if _shorter_side(shape.area) > 3)
        if images and strokes < 8:
            area = around(images)
        if _shorter_side(area) >= _SMALLEST_PICTURE and (images or strokes >= 4):
            yield area, not images or strokes >= 8


def _with_figure(items: list[Item], area: Area, drawn: bool, body: Style) -> list[Item]:
    pieces = [item for item in items if isinstance(item, Piece)]
    over = [piece for piece in pieces if area.grown(3).holds(piece.area)]
    # The text that flows round a picture may reach into its corners, and a title may be printed across it.
    flowing = any(area.touches(piece.area) and len(piece.words) >= _PROSE and piece.style == body for piece in pieces)
    written = sum(piece.area.size for piece in over) / area.size
    if written > (2 if flowing else 1) * _WRITTEN or _hold_figures(over):
        return items  # a tint or a texture behind the text
    labels = [
        piece
        for piece in over
        if not (flowing and piece.style.size == body.size)
        and len(piece.words) < _PROSE
        and piece.style.size < (2 if drawn else 1.3) * body.size
    ]
    caption = _caption(area, _without(pieces, over), body)
    taken = {*labels, *caption}
    return [*(item for item in items if item not in taken), Figure(area, caption, labels)]


def _caption(picture: Area, pieces: list[Piece], body: Style) -> list[Piece]:
    """A line or three just below, in smaller or slanted type."""
    beneath = picture._replace(top=picture.bottom, bottom=math.inf)
    below = (piece for piece in pieces if piece.area.touches(beneath))
    caption: list[Piece] = []
    reached, reach = picture.bottom, 1.8 * body.size
    for piece in sorted(below, key=lambda piece: (piece.baseline, piece.area.left)):
        apart = piece.style.size < 0.95 * body.size or (piece.style.italic and piece.style.size < 1.05 * body.size)
        if piece.area.top - reached > reach or not apart:
            break
        caption.append(piece)
        reached, reach = piece.area.bottom, 0.7 * piece.style.size
    return caption if len(caption) <= 3 else []
