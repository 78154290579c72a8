"""A document as a reader sees it: a row of blocks in reading order, whatever format it came in."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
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

    def spans_in(self, places: Iterable[tuple[int, int]]) -> tuple[Span, ...]:
        """From each start to its stop, in its `lines` as joined."""
        firsts = [0, *accumulate(len(span.text) for span in self.spans)]
        cut = (
            replace(self.spans[at], text=self.spans[at].text[max(start - firsts[at], 0) : stop - firsts[at]])
            for start, stop in places
            for at in range(bisect_right(firsts, start) - 1, min(bisect_left(firsts, stop), len(self.spans)))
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
