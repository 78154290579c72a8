"""All that is needed of a page, taken out of PDFium."""

from typing import Any

from msgspec import Struct

from .geometry import Area
from .glyphs import glyphs_by_angle
from .legibility import Face, face_of, garbled_faces
from .opening import open_page
from .pieces import Piece, pieces_of
from .shapes import Shape, shapes_of


class Page(Struct, eq=False):
    number: int
    of: int  # how many the book has
    area: Area
    pieces: list[Piece]
    turned: list[list[Piece]]  # what is set at an angle, for each angle
    shapes: list[Shape]
    characters: int
    garbled: set[Face]

    def is_legible(self, piece: Piece) -> bool:
        return face_of(piece.style) not in self.garbled


def load_page(document: Any, number: int) -> Page:
    with open_page(document, number) as page:
        by_angle, shapes, count = glyphs_by_angle(page), shapes_of(page), len(document)
    glyphs = [glyph for found in by_angle.values() for glyph in found]
    pieces = {angle: pieces_of(found) for angle, found in by_angle.items()}
    return Page(
        number, count, page.area, pieces.pop(0, []), list(pieces.values()), shapes, len(glyphs), garbled_faces(glyphs)
    )
