"""A PDF as a document."""

import re
from collections.abc import Iterator
from typing import Any

from foc.documents.model import Document, Progress
from foc.rules import BadInput

from .blocks import Writer
from .bookmarks import bookmarks_of
from .furniture import take_furniture
from .opening import MOST_CHARACTERS, PDFIUM, count_pages, opened, page_numbers, too_long
from .pages import Page, load_page
from .paragraphs import Typography
from .pieces import Piece, body_style, even_out
from .spelling import Spelling
from .story import aside, page_columns, text_lines

_ENOUGH = 7  # pages to tell a running head by
_NO_TITLE = re.compile(r".*\.[a-z]{3,4}$|^\W?untitled\b.*", re.IGNORECASE)  # what programs put there unasked


def read_pdf(data: bytes, pages: str | None = None, progress: Progress | None = None) -> Document:
    """The whole of a PDF, or such pages as `3,12-15`. Raises `BadInput` for what cannot be read."""
    return read_book(data, pages, progress)[0]


def read_book(data: bytes, pages: str | None, progress: Progress | None) -> tuple[Document, set[int]]:
    """Also gives the pages that a paragraph runs over onto: a block has only the one that it began on."""
    with opened(data) as document:
        count = count_pages(document)
        numbers = page_numbers(pages, count)
        chosen = list(_loaded(document, numbers, progress))
        known = chosen + [load_page(document, number) for number in _neighbours(numbers, count)]
        bookmarks = bookmarks_of(document)
        with PDFIUM:
            title = _NO_TITLE.sub("", document.get_metadata_value("Title").strip())
    body = body_style(_pieces(known))
    even_out(_pieces(known), body)
    furniture = take_furniture(known, body)
    _check_text(chosen)
    columns = [column for page in chosen for column in page_columns(page, body)]
    writer = Writer(Typography(body, text_lines(columns)), Spelling(_pieces(known)), bookmarks)
    for number in numbers:
        writer.set_aside(aside(furniture[number], number))
    blocks = tuple(writer.story(columns))
    aside_by_page = sorted(writer.furniture, key=lambda paragraph: paragraph.page or 0)
    return Document(blocks=blocks, title=title, furniture=tuple(aside_by_page), pages=count), writer.run_over


def _loaded(document: Any, numbers: list[int], progress: Progress | None) -> Iterator[Page]:
    characters = 0
    for done, number in enumerate(numbers, 1):
        yield (page := load_page(document, number))
        characters += page.characters
        if characters > MOST_CHARACTERS:
            raise too_long()
        if progress:
            progress(done, len(numbers))


def _neighbours(numbers: list[int], count: int) -> list[int]:
    """The nearest other pages, where too few were chosen to show the book's habits."""
    near = {number + step for number in numbers[:_ENOUGH] for step in range(-_ENOUGH, _ENOUGH)} - set(numbers)
    others = sorted((number for number in near if 1 <= number <= count), key=lambda number: abs(number - numbers[0]))
    return others[: max(0, _ENOUGH - len(numbers))]


def _pieces(pages: list[Page]) -> Iterator[Piece]:
    return (piece for page in pages for group in (page.pieces, *page.turned) for piece in group)


def _check_text(pages: list[Page]) -> None:
    garbled = (piece for page in pages if page.garbled for piece in _pieces([page]) if not page.is_legible(piece))
    if sum(len(piece.text) for piece in garbled) > sum(page.characters for page in pages) / 2:
        raise BadInput(
            "pdf-encoding", "The fonts of this PDF do not say which letters they draw, so its text cannot be read."
        ).instead("Run the file through text recognition (OCR) first.")
    if not any(re.search(r"[^\W\d]", piece.text) for piece in _pieces(pages)):
        raise BadInput("pdf-scanned", "These pages of the PDF hold no text: they may be scanned pictures.").instead(
            "Run the file through text recognition (OCR) first."
        )
