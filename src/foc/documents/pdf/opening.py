"""The way into PDFium: its lock, the limits, and why a file cannot be opened."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import RLock
from typing import Any, NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from foc.rules import BadInput

from .geometry import Area, Matrix

MOST_PDF_BYTES = 300_000_000
MOST_PAGES = 1000
MOST_CHARACTERS = 5_000_000

# Two threads must never be in the library at once, even with different files. It is held for a page at a time, so that
# a long book does not keep others out.
PDFIUM = RLock()

raw: Any = pdfium.raw


class OpenPage(NamedTuple):
    handle: Any
    area: Area
    upright: Matrix  # from the file's coordinates to the page as it is shown, cropped and turned


@contextmanager
def opened(data: bytes, *, forms: bool = False) -> Iterator[Any]:
    if len(data) > MOST_PDF_BYTES:
        raise BadInput("too-large", "The PDF is larger than {n:,} bytes.", n=MOST_PDF_BYTES)
    try:
        with PDFIUM:
            document = pdfium.PdfDocument(data)
        try:
            if forms:
                with PDFIUM:
                    document.init_forms()
            yield document
        finally:
            with PDFIUM:
                document.close()
    except pdfium.PdfiumError as error:
        raise _unopened(error) from None


@contextmanager
def open_page(document: Any, number: int) -> Iterator[OpenPage]:
    with PDFIUM:
        _check_pages(number, number, len(document), str(number))
        with closing(document[number - 1]) as page:
            left, bottom, right, top = page.get_bbox()
            upright = {
                0: Matrix(1, 0, 0, -1, -left, top),
                90: Matrix(0, 1, 1, 0, -bottom, -left),
                180: Matrix(-1, 0, 0, 1, right, -bottom),
                270: Matrix(0, -1, -1, 0, top, right),
            }[page.get_rotation()]
            yield OpenPage(page, Area(0, 0, *(max(side, 1) for side in page.get_size())), upright)


def count_pages(document: Any) -> int:
    with PDFIUM:
        return len(document)


def page_numbers(pages: str | None, count: int) -> list[int]:
    """`3,12-15,40-` as numbers from 1, in order and once each."""
    chosen: set[int] = set()
    for part in re.split(r"[,;]", "1-" if pages is None else pages):
        span = re.fullmatch(r"(\d{1,6})(?:([-–])(\d{1,6})?)?", re.sub(r" *([-–]) *", r"\1", part.strip()))
        if not span:
            raise BadInput("pages", "“{part}” is no page or range of pages.", part=part.strip()).instead(
                "Write them like 12, 12-15 or 3,12-15."
            )
        first, last = int(span[1]), int(span[3] or (count if span[2] else span[1]))
        _check_pages(first, last, count, span[0])
        chosen.update(range(first, last + 1))
    if len(chosen) > MOST_PAGES:
        raise too_long()
    return sorted(chosen)


def too_long() -> BadInput:
    return BadInput(
        "too-large",
        "At most {pages:,} pages or {n:,} characters of a PDF are read at once.",
        pages=MOST_PAGES,
        n=MOST_CHARACTERS,
    ).instead("Choose fewer pages.")


def _check_pages(first: int, last: int, count: int, written: str) -> None:
    if not 1 <= first <= last <= count:
        raise BadInput("pages", "The PDF has {n:page|pages}, so {part} is not in it.", n=count, part=written)


def _unopened(error: Exception) -> BadInput:
    if re.search("password|security", str(error), re.IGNORECASE):
        return BadInput("pdf-encrypted", "The PDF is encrypted.").instead(
            "Open it with its password, and copy the text or save a copy without one."
        )
    return BadInput("pdf-damaged", "The PDF is damaged or incomplete, and cannot be opened.")
