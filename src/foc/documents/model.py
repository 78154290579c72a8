"""A document as a reader sees it: a row of blocks in reading order, whatever format it came in."""

import re
from collections.abc import Callable
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

Progress = Callable[[int, int], None]  # parts done, and parts in all; it may raise, to cancel


class Span(Struct, frozen=True, omit_defaults=True):
    """A run of text in one style. A newline is where the source's line ended, and a tab is a wide gap within a line."""

    text: str
    bold: bool = False
    italic: bool = False


class Placed(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="is"):
    page: int | None = None  # counted from 1, in a source that has pages
    box: int | None = None  # the blocks of one sidebar, frame or quotation share a number


class Heading(Placed, frozen=True, kw_only=True, tag="heading"):
    text: str  # as printed, on one line
    level: int  # 1 is the highest


class Paragraph(Placed, frozen=True, kw_only=True, tag="paragraph"):
    spans: tuple[Span, ...]
    quoted: bool = False  # set as a quotation, or indented as one
    bullet: str = ""  # of a list's item: `-`, or its number as in `3.`
    depth: int = 0  # how many lists that item lies within, besides its own

    @property
    def lines(self) -> list[str]:
        """As the source broke them, which is what a stat block is read by."""
        return "".join(span.text for span in self.spans).split("\n")

    @property
    def text(self) -> str:
        return re.sub(r"\s+", " ", "".join(span.text for span in self.spans)).strip()

    def spans_between(self, start: int, stop: int | None = None) -> tuple[Span, ...]:
        """The places are in its `lines`, joined."""
        firsts = accumulate((len(span.text) for span in self.spans), initial=0)
        cut = (
            replace(span, text=span.text[max(start - first, 0) : None if stop is None else max(stop - first, 0)])
            for first, span in zip(firsts, self.spans, strict=False)
        )
        return tuple(span for span in cut if span.text)


class Table(Placed, frozen=True, kw_only=True, tag="table"):
    rows: tuple[tuple[str, ...], ...]

    @property
    def text(self) -> str:
        return "\n".join("\t".join(row) for row in self.rows)


class Picture(Placed, frozen=True, kw_only=True, tag="picture"):
    text: str = ""  # its caption, or what stands in for it
    data: bytes = b""  # if the source holds it as a file; nothing is ever fetched
    area: tuple[float, float, float, float] | None = None  # left, top, right, bottom, as shares of its PDF page
    illegible: bool = False  # it is text, in a font that does not say which letters it draws


Block = Heading | Paragraph | Table | Picture


class Document(Struct, frozen=True, kw_only=True, omit_defaults=True):
    blocks: tuple[Block, ...]
    title: str = ""  # from the file's properties or front matter
    furniture: tuple[Paragraph, ...] = ()  # running heads, page numbers and lists of contents, taken out of the flow
    pages: int = 0  # of the whole source, although only some may have been read


class Section(Struct, frozen=True):
    """A line of a book's contents."""

    title: str
    first: int
    last: int  # which may be the next one's first, if that begins part of the way down
    parts: "tuple[Section, ...]" = ()

    @property
    def pages(self) -> str:
        """As `read_pdf` takes them."""
        return f"{self.first}-{self.last}"
