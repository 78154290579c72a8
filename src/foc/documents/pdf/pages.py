"""All that is needed of a page, taken out of PDFium."""

import re
from typing import Any

from msgspec import Struct

from .geometry import Area
from .glyphs import Glyph, glyphs_by_angle
from .opening import open_page
from .pieces import Piece, pieces_of
from .shapes import Shape, shapes_of

_NO_LETTER = re.compile("[\ue000-\uf8ff\ufffd\x7f-\x9f]")


class Page(Struct, eq=False):
    number: int
    of: int  # how many the book has
    area: Area
    pieces: list[Piece]
    turned: list[list[Piece]]  # what is set at an angle, for each angle
    shapes: list[Shape]
    characters: int
    garbled: bool


def load_page(document: Any, number: int) -> Page:
    with open_page(document, number) as page:
        by_angle, shapes, count = glyphs_by_angle(page), shapes_of(page), len(document)
    glyphs = [glyph for found in by_angle.values() for glyph in found]
    pieces = {angle: pieces_of(found) for angle, found in by_angle.items()}
    return Page(
        number, count, page.area, pieces.pop(0, []), list(pieces.values()), shapes, len(glyphs), _is_garbled(glyphs)
    )


def _is_garbled(glyphs: list[Glyph]) -> bool:
    """Where a font does not say what its letters are, PDFium gives their codes, which are at times the right ones."""
    sample = glyphs[:: len(glyphs) // 200 + 1]
    text = "".join(glyph.text for glyph in sample)
    guessed = sum(not glyph.mapped for glyph in sample) > len(sample) / 2
    vowels = len(re.findall("[aeiou]", text))
    return len(_NO_LETTER.findall(text)) > len(text) / 2 or (guessed and vowels < len(text) / 6)
