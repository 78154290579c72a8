"""What PDFium is asked, which is too slow for the event loop. A file is named by its hash, so an answer stays true."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from threading import Lock

from msgspec import Struct
from starlette.responses import Response

from foc.documents.model import Picture
from foc.documents.reading import is_pdf
from foc.files.pictures import media_type
from foc.rules import BadInput
from foc.rules.boxes import Box, Shares, box_in
from foc.rules.names import letters

_CUTTING = 1920  # pixels on its longer side: a TV's width, and as a PNG never over the limit for a picture

_CACHED = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie, Authorization"}

_DRAWER = ThreadPoolExecutor(1, "book")
_ONE_BOOK = Lock()  # in memory at a time, since one may be hundreds of megabytes


class PdfPage(Struct, frozen=True, kw_only=True):
    number: int
    pages: int
    width: int  # in points
    height: int
    pictures: tuple[Box, ...]  # those that the reader finds on it


async def drawn(draw: Callable[[], bytes]) -> Response:
    """In a thread of its own, so that a page full of pictures never takes those that play needs."""
    picture = await asyncio.wrap_future(_DRAWER.submit(draw))
    return Response(picture, headers=_CACHED, media_type=media_type(picture))


@lru_cache(maxsize=256)
def pdf_page(book: Path, wanted: int) -> PdfPage:
    """The nearest page that there is, since another edition may be shorter."""
    from foc.documents.pdf.opening import count_pages, open_page, opened  # PDFium takes a while to load

    with _ONE_BOOK, opened(data := book.read_bytes()) as document:
        pages = count_pages(document)
        number = min(max(wanted, 1), pages)
        with open_page(document, number) as page:
            width, height = round(page.area.width), round(page.area.height)
        return PdfPage(number=number, pages=pages, width=width, height=height, pictures=_pictures(data, number))


def _pictures(book: bytes, number: int) -> tuple[Box, ...]:
    from foc.documents.pdf import read_pdf

    with suppress(BadInput):  # a page without text can be looked at all the same
        areas = (block.area for block in read_pdf(book, str(number)).blocks if isinstance(block, Picture))
        return tuple(box for area in areas if area and (box := box_in(str(Box.of(area)))))
    return ()


@lru_cache(maxsize=256)
def place_of(book: Path, number: int, heading: str) -> Box | None:
    """Of the heading's first word. Where the text has the same words, it is those in the largest type."""
    from foc.documents.pdf import read_sheets

    with _ONE_BOOK:
        [sheet] = read_sheets(book.read_bytes(), str(number))
    words = [word for word in sheet.words if letters(word.text)]
    spelt, sought = [letters(word.text) for word in words], letters(heading)
    found = (word for at, word in enumerate(words) if sought in accumulate(spelt[at : at + len(sought)]))
    return next((Box.of(word.area) for word in sorted(found, key=lambda word: -word.size)), None)


@lru_cache(maxsize=8)
def page_picture(book: Path, number: int, longest: int, area: Shares = (0, 0, 1, 1)) -> bytes:
    """A JPEG, which is made many times faster than any other kind."""
    from foc.documents.pdf import render_page

    with _ONE_BOOK:
        picture = render_page(book.read_bytes(), number, area, longest=longest)
    picture.save(file := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def cut_picture(book: Path, number: int, box: Box) -> bytes:
    """A PNG, drawn anew at full size, so that a small part of a vector map is as sharp as the whole."""
    from foc.documents.pdf import render_page

    with _ONE_BOOK:
        picture = render_page(book.read_bytes(), number, box.shares, longest=_CUTTING)
    picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def check_opens(book: bytes) -> None:
    from foc.documents.pdf import render_page

    if not is_pdf(book):
        raise BadInput("not-a-pdf", "That file is not a PDF.")
    render_page(book, 1, longest=1)
