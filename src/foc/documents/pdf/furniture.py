"""What comes again on page after page, and is no part of the story: running heads, folios, watermarks, ornaments."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator

from .geometry import Area
from .glyphs import Style
from .pages import Page
from .pieces import Piece
from .shapes import Shape

_MARGIN = 0.17  # of the page
_SIDE = 0.07
_MOST_ABREAST = 4  # parts of a running head: more are a table's row
_FOLIO = re.compile(r"\W*(?:\d{1,4}|[ivxl]{1,6})\W*")


def take_furniture(pages: list[Page], body: Style) -> dict[int, list[Piece]]:
    """Takes it off the pages, and gives its text by their numbers."""
    found = {*_in_margins(pages, body), *_watermarks(pages)}
    ornaments = Counter(mark for page in pages for mark in set(map(_mark, page.shapes)))
    taken = {}
    for page in pages:
        taken[page.number] = [piece for group in (page.pieces, *page.turned) for piece in group if piece in found]
        page.pieces = [piece for piece in page.pieces if piece not in found]
        page.turned = [kept for group in page.turned if (kept := [piece for piece in group if piece not in found])]
        page.shapes = [
            shape
            for shape in page.shapes
            if ornaments[_mark(shape)] < 3 or not _is_decoration(shape, page, ornaments[_mark(shape)] / len(pages))
        ]
    return taken


def _mark(shape: Shape) -> Hashable:
    return shape.image, *map(round, shape.area)


def _is_decoration(shape: Shape, page: Page, share: float) -> bool:
    """A sidebar may well stand in the same place on a few pages, but not out in the margin."""
    return share > 0.3 or not page.area.grown(-0.04 * page.area.width).holds(shape.area)


def _watermarks(pages: list[Page]) -> Iterator[Piece]:
    """Text at an angle that recurs, and any text that is in the same place on nearly every page."""
    places: dict[Hashable, list[Piece]] = defaultdict(list)
    turned: dict[str, list[Piece]] = defaultdict(list)
    for page in pages:
        for piece in page.pieces:
            places[piece.text, round(piece.area.left), round(piece.baseline)].append(piece)
        for group in page.turned:
            turned[" ".join(piece.text for piece in group)].append(group[0])
    for pieces in places.values():
        if len(pieces) >= max(4, 0.8 * len(pages)):
            yield from pieces
    for page in pages:
        for group in page.turned:
            if len(turned[" ".join(piece.text for piece in group)]) > 1:
                yield from group


def _in_margins(pages: list[Page], body: Style) -> Iterator[Piece]:
    """A height at which most text recurs is kept for running heads, also those of a chapter too short to repeat its."""
    bands: dict[Hashable, list[tuple[Page, Piece]]] = defaultdict(list)
    for page in pages:
        for band, piece in _outermost(page, body):
            bands[band].append((page, piece))
    for band_of in bands.values():
        seen = Counter(form for _, form in {(page, form) for page, piece in band_of for form in _forms(page, piece)})
        abreast = Counter(page for page, _ in band_of)
        recurring = {
            piece
            for page, piece in band_of
            if (_FOLIO.fullmatch(piece.text) and (abreast[page] == 1 or piece.text == str(page.number)))
            or (piece.style.size < 1.25 * body.size and any(seen[form] > 1 for form in _forms(page, piece)))
            or seen[piece.text] > 2
        }
        is_row = len(band_of) > _MOST_ABREAST * len(abreast)
        if len(recurring) >= len(band_of) / 2 and len(abreast) >= len(pages) / 5 and not is_row:
            sizes = {piece.style.size for piece in recurring}
            yield from (piece for _, piece in band_of if piece.style.size in sizes)


def _forms(page: Page, piece: Piece) -> Iterator[str]:
    """Its text, and its text with each number in turn taken for the page's."""
    yield (text := piece.text)
    for number in re.finditer(r"\d{1,4}", text):
        yield f"{text[: number.start()]}<{int(number[0]) - page.number}>{text[number.end() :]}"


def _outermost(page: Page, body: Style) -> Iterator[tuple[Hashable, Piece]]:
    """The text in the page's margins that stands clear of the rest, each with the band that it lies in."""
    width, height = page.area.width, page.area.height
    edges: dict[str, tuple[float, Callable[[Area], tuple[float, float]]]] = {
        "top": (_MARGIN * height, lambda area: (area.top, area.bottom)),
        "bottom": (_MARGIN * height, lambda area: (height - area.bottom, height - area.top)),
        "left": (_SIDE * width, lambda area: (area.left, area.right)),
        "right": (_SIDE * width, lambda area: (width - area.right, width - area.left)),
    }
    for edge, (margin, depth) in edges.items():
        waiting: list[Piece] = []
        reached = 0.0
        for piece in [*sorted(page.pieces, key=lambda piece: depth(piece.area)), None]:
            near, far = depth(piece.area) if piece else (height + width, 0)
            folios = all(_FOLIO.fullmatch(other.text) and other.style != body for other in waiting)
            if near - reached > (0 if folios else body.size):
                yield from (((edge, round(depth(clear.area)[1] / 4)), clear) for clear in waiting)
                waiting = []
            if not piece or far > margin:
                break
            waiting.append(piece)
            reached = max(reached, far)
