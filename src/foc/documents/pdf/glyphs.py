"""A page's letters as PDFium gives them, each with its place and its type."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double, c_float, c_int, create_string_buffer
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from .geometry import Matrix
from .opening import MOST_CHARACTERS, OpenPage, raw, too_long

SOFT_HYPHEN = "\xad"
RECOGNISED = "(OCR)"  # the family of the unseen text that lies over a scan

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# PDFium gives any hyphen at a line's end as \x02 or U+FFFE.
_HYPHENS = dict.fromkeys("\x02\ufffe\u2010\u2011", "-")
_BOLD = re.compile(r"bold|black|heavy|demi|[-,]medi(?:ital)?$|[-,](?:sb|bd)|^(?:cm|sf)bx|^Lin\w+[OT][BZ]I?\b", re.I)
_ITALIC = re.compile(r"ital|obli|kursiv|slant|(?-i:It\b)|^(?:cm|sf)(?:bx)?ti|^Lin\w+[OT][BZ]?I\b", re.I)
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_LEVEL = math.radians(1.5)  # a scanned page is seldom quite straight
_SHADOW = 0.2  # ems from its letter, at most


class Style(NamedTuple):
    size: float
    family: str
    bold: bool
    italic: bool


class Glyph(Struct, gc=False):
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    spaced: bool  # PDFium has a space before it
    source: int  # which of the page's text objects drew it
    mapped: bool  # its font says what letter it is


def glyphs_by_angle(page: OpenPage) -> dict[int, list[Glyph]]:
    """In the file's order. Text that is set at an angle is measured along its own lines."""
    found: dict[int, list[Glyph]] = defaultdict(list)
    with closing(page.handle.get_textpage()) as text:
        if text.count_chars() > MOST_CHARACTERS:
            raise too_long()
        for angle, glyph in _glyphs(text.raw, page):
            found[angle].append(glyph)
    return {angle: list(_without_shadows(glyphs)) for angle, glyphs in found.items()}


def _glyphs(text: Any, page: OpenPage) -> Iterator[tuple[int, Glyph]]:
    box, x, y, matrix = raw.FS_RECTF(), c_double(), c_double(), raw.FS_MATRIX()
    settings: dict[tuple[bytes, float, bytes], tuple[Style, int, Matrix]] = {}
    spaced, last, source, bounds = False, b"", 0, page.area.grown(2)
    for index in range(raw.FPDFText_CountChars(text)):
        letter = _letter(raw.FPDFText_GetUnicode(text, index))
        if letter == " ":
            spaced = True
        if letter in " " or not (drawn := raw.FPDFText_GetTextObject(text, index)):
            continue
        if bytes(drawn) != last:
            last, source = bytes(drawn), source + 1
            raw.FPDFText_GetMatrix(text, index, matrix)
            key = bytes(raw.FPDFTextObj_GetFont(drawn)), raw.FPDFText_GetFontSize(text, index), bytes(matrix)[:16]
            if key not in settings:
                settings[key] = _setting(text, index, key[1], matrix, page.upright)
            style, angle, (a, b, c, d, e, f) = settings[key]
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            baseline = b * x.value + d * y.value + f
            mapped = not raw.FPDFText_HasUnicodeMapError(text, index)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        if angle or c or a < 0:
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            left = a * x.value + c * y.value + e
            right = a * (box.left + box.right) + c * (box.top + box.bottom) + 2 * e - left
        else:
            left, right = box.left + e, box.right + e
        # The other half of a spread is often in the file, cropped away.
        if angle or (right > 0 and left < bounds.right and 0 < baseline < bounds.bottom):
            yield angle, Glyph(letter, left, right, baseline, style, spaced, source, mapped)
        spaced = False


@lru_cache(maxsize=4096)
def _letter(code: int) -> str:
    letter = chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "\ufffd"
    if letter.isspace():
        return " "
    known = _LIGATURES.get(letter) or _HYPHENS.get(letter)
    return known or ("" if code < 32 or letter in "\u200b\u2060\ufeff" else letter)


def _setting(text: Any, index: int, points: float, matrix: Any, upright: Matrix) -> tuple[Style, int, Matrix]:
    """A letter's style, its angle in degrees, and the transformation that lays its line level."""
    shown = upright.after(Matrix(matrix.a, matrix.b, matrix.c, matrix.d, 0, 0))
    turn = math.atan2(shown.b, shown.a)
    angle = round(math.degrees(turn)) if abs(turn) > _LEVEL else 0
    cos, sin = math.cos(turn), math.sin(turn)
    level = Matrix(cos, -sin, sin, cos, 0, 0)
    slant, height = level.point(shown.c, shown.d)
    buffer, flags = create_string_buffer(256), c_int()
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), flags)
    name = buffer.value.decode("latin-1").rpartition("+")[2]
    style = Style(
        size=max(round(abs(points * height), 1), 1),
        family=re.split(r"[-,\d]|Bold|Italic|(?<=[a-z])[OT][BZ]?I?\b", name)[0] or _widths(text, index),
        bold=bool(flags.value & _BOLD_FLAG or _BOLD.search(name)),
        italic=bool(flags.value & _ITALIC_FLAG or _ITALIC.search(name) or abs(slant) > 0.1 * abs(height)),
    )
    if raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index)) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        style = style._replace(family=RECOGNISED)
    return style, angle, level.after(upright) if angle else upright


def _widths(text: Any, index: int) -> str:
    """A font without a name is known from page to page by the widths of its commonest letters."""
    font, width = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, index)), c_float()
    return str([raw.FPDFFont_GetGlyphWidth(font, ord(letter), 100, width) and round(width.value) for letter in "ae"])


def _without_shadows(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """A shadow or an outline is the same letter drawn again, a hair away."""
    seen: dict[tuple[str, float], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        near = _SHADOW * glyph.style.size
        band = glyph.baseline // (4 * near)
        for other in seen[glyph.text, band]:
            across, down = abs(other.left - glyph.left), abs(other.baseline - glyph.baseline)
            if max(across, down) < near and across < 0.9 * (other.right - other.left) and other.source != glyph.source:
                break
        else:
            for reached in {(glyph.baseline - near) // (4 * near), (glyph.baseline + near) // (4 * near)}:
                seen[glyph.text, reached].append(glyph)
            yield glyph
