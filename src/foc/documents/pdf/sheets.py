"""A page's words and filled fields with their places, for what is read by position, such as a character sheet."""

from collections.abc import Iterator
from ctypes import c_ushort
from typing import Any

from msgspec import Struct

from .geometry import Area, Shares, around
from .opening import OpenPage, count_pages, open_page, opened, page_numbers, raw
from .pages import Page, load_page
from .pieces import DROPPED

_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)


class PlacedWord(Struct, frozen=True):
    text: str
    area: Shares
    size: float  # in points
    font: str  # its family


class Field(Struct, frozen=True):
    name: str  # as the form's maker named it
    value: str  # for a ticked box, what the form calls its ticked state
    area: Shares


class Sheet(Struct, frozen=True):
    page: int
    width: float  # in points
    height: float
    words: tuple[PlacedWord, ...]  # those that are set level, in the file's order
    fields: tuple[Field, ...]  # only those that are filled in


def read_sheets(data: bytes, pages: str | None = None) -> Iterator[Sheet]:
    with opened(data, forms=True) as document:
        for number in page_numbers(pages, count_pages(document)):
            page = load_page(document, number)
            with open_page(document, number) as shown:
                fields = tuple(_fields(document, shown))
            yield Sheet(number, page.area.width, page.area.height, tuple(_words(page)), fields)


def _words(page: Page) -> Iterator[PlacedWord]:
    for piece in page.pieces:
        starts = [index for index, word in enumerate(piece.words) if word.before or not index]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            parts = piece.words[start:end]
            area = around(Area(part.left, piece.area.top, part.right, piece.area.bottom) for part in parts)
            text = "".join(part.text for part in parts).replace(DROPPED, "")
            yield PlacedWord(text, area.shares_of(page.area), parts[0].style.size, parts[0].style.family)


def _fields(document: Any, page: OpenPage) -> Iterator[Field]:
    form, box = document.formenv, raw.FS_RECTF()
    for index in range(raw.FPDFPage_GetAnnotCount(page.handle)):
        widget = raw.FPDFPage_GetAnnot(page.handle, index)
        name = _text(raw.FPDFAnnot_GetFormFieldName, form, widget)
        value = _text(raw.FPDFAnnot_GetFormFieldValue, form, widget).strip()
        if raw.FPDFAnnot_GetSubtype(widget) == raw.FPDF_ANNOT_FREETEXT:  # typed onto a PDF that is no form
            value = _text(raw.FPDFAnnot_GetStringValue, widget, b"Contents").strip()
        empty = raw.FPDFAnnot_GetFormFieldType(form, widget) in _TICKED and not raw.FPDFAnnot_IsChecked(form, widget)
        raw.FPDFAnnot_GetRect(widget, box)
        raw.FPDFPage_CloseAnnot(widget)
        if value and not empty:
            yield Field(name, value, page.upright.area(box.left, box.bottom, box.right, box.top).shares_of(page.area))


def _text(get: Any, *subject: Any) -> str:
    buffer = (c_ushort * (get(*subject, None, 0) // 2))()
    get(*subject, buffer, 2 * len(buffer))
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")
