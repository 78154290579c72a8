"""The text of a PDF, page by page and column by column."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from threading import Lock
from typing import Any

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from foc.rules import BadInput

from .text.columns import Piece, Row, uncolumn
from .vocabulary import LABELS, SECTIONS

Progress = Callable[[int, int], None]  # pages done, and pages in all

MOST_PAGES = 1000
MOST_CHARACTERS = 5_000_000

_POINTS_A_CHARACTER = 4.5
_GAP = 9  # points between two words that part them into cells or columns
_PDFIUM = Lock()  # the library must not be entered by two threads at once


def pdf_text(data: bytes, pages: str | None = None, progress: Progress | None = None) -> str:
    with _PDFIUM:
        try:
            with closing(pdfium.PdfDocument(data)) as document:
                texts = list(_texts(document, page_numbers(pages, len(document)), progress))
        except pdfium.PdfiumError as error:
            raise _unopened(error) from None
    if not any(re.search(r"[^\W\d]", text) for text in texts):
        raise BadInput("pdf-scanned", "These pages of the PDF hold no text: they may be scanned pictures.").instead(
            "Run the file through text recognition (OCR) first, or type the stat block."
        )
    return "\n".join(_without_running_heads(texts))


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
        if not 1 <= first <= last <= count:
            raise BadInput("pages", "The PDF has {n:page|pages}, so {part} is not in it.", n=count, part=span[0])
        chosen.update(range(first, last + 1))
    if len(chosen) > MOST_PAGES:
        raise _too_long()
    return sorted(chosen)


def _too_long() -> BadInput:
    return BadInput(
        "too-large",
        "At most {pages:,} pages or {n:,} characters of a PDF are read at once.",
        pages=MOST_PAGES,
        n=MOST_CHARACTERS,
    ).instead("Choose the pages that hold the stat blocks.")


def _unopened(error: Exception) -> BadInput:
    if re.search("password|security", str(error), re.IGNORECASE):
        return BadInput("pdf-encrypted", "The PDF is encrypted.").instead(
            "Open it with its password, and copy the text or save a copy without one."
        )
    return BadInput("pdf-damaged", "The PDF is damaged or incomplete, and cannot be opened.")


def _texts(document: Any, numbers: list[int], progress: Progress | None) -> Iterator[str]:
    characters = 0
    for done, number in enumerate(numbers, 1):
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > MOST_CHARACTERS:
                raise _too_long()
            yield uncolumn(_rows(text))
        if progress:
            progress(done, len(numbers))


def _rows(page: Any) -> list[Row]:
    """The page's lines in the file's own order, each parted wherever its words stand far apart."""
    codes = (pdfium.raw.FPDFText_GetUnicode(page.raw, index) for index in range(page.count_chars()))
    text = "".join(chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "\ufffd" for code in codes)
    rows: list[Row] = [[]]
    # PDFium marks a hyphen at a line's end with \x02, and leaves out the break after it.
    for word in re.finditer(r"\n|[^\s\x02]+\x02?", text):
        if word[0] == "\n":
            rows.append([])
            continue
        left = page.get_charbox(word.start(), loose=True)[0] / _POINTS_A_CHARACTER
        right = page.get_charbox(word.end() - 1, loose=True)[2] / _POINTS_A_CHARACTER
        row, written = rows[-1], word[0].replace("\x02", "-")
        if row and left - row[-1].right < _GAP / _POINTS_A_CHARACTER and len(row[-1].text) < 1000:
            row[-1] = Piece(row[-1].left, right, f"{row[-1].text} {written}")
        else:
            row.append(Piece(left, right, written))
        if word[0].endswith("\x02"):
            rows.append([])
    return [row for row in rows if row]


def _without_running_heads(texts: list[str]) -> Iterator[str]:
    """Leave out the lines that recur at the top or the foot of three pages or more."""
    pages = [text.split("\n") for text in texts]
    seen = Counter(shape for lines in pages for shape in {_shape(line) for line in (*lines[:2], *lines[-2:])})
    for lines in pages:
        for index, line in enumerate(lines):
            at_edge = index < 2 or index >= len(lines) - 2
            fact = "%" in line or LABELS.at(line) or SECTIONS.at(line)
            if fact or not at_edge or seen[_shape(line)] < max(3, len(pages) // 4):
                yield line


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line, count=1)
