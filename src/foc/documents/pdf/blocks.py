"""The story's parts as the blocks of a document."""

from collections.abc import Iterator
from itertools import chain, count, pairwise

from msgspec.structs import replace

from foc.documents.model import Block, Heading, Paragraph, Picture, Table

from .bookmarks import Bookmark
from .glyphs import Style
from .headings import leads, levels_of, looks_like_heading, marked, title_of
from .lines import Line
from .paragraphs import Typography
from .pieces import DROPPED, Word, main_style
from .spelling import Spelling
from .story import Art, Aside, Column, Part, Passage, Sidebar, parts_of, text_lines
from .tables import Grid

_DISPLAY = 1.4  # times the text's size: a pull quote or a subtitle, which is not for reading aloud


class Writer:
    def __init__(self, typography: Typography, spelling: Spelling, bookmarks: list[Bookmark]) -> None:
        self.typography, self.spelling, self.bookmarks = typography, spelling, bookmarks
        self.furniture: list[Paragraph] = []
        self.run_over: set[int] = set()
        self._boxes = count(1)
        self._level = 0
        self._named: dict[Passage, Bookmark] = {}

    def story(self, columns: list[Column]) -> Iterator[Block]:
        parts = parts_of(columns, self.typography)
        body = self.typography.body
        self._named = marked([part for part in parts if isinstance(part, Passage)], self.bookmarks, body)
        found = {*_headings(parts, body), *self._named}
        joined: dict[Part, Passage] = {}
        for one, other in pairwise(parts):
            if isinstance(one, Passage) and isinstance(other, Passage) and {one, other} <= found and leads(one, other):
                other.lines[:0] = one.lines
                joined[one] = other
        parts = [part for part in parts if part not in joined]
        self._named |= marked(list(joined.values()), self.bookmarks, body)
        named = {passage: mark.level for passage, mark in self._named.items()}
        headings = [part for part in parts if isinstance(part, Passage) and part in found]
        return self._blocks(parts, levels_of(headings, named), None)

    def set_aside(self, aside: Aside) -> None:
        self.furniture += [Paragraph(spans=self.spelling.spans([line.words]), page=line.page) for line in aside.lines]

    def _sidebar(self, sidebar: Sidebar) -> Iterator[Block]:
        parts = parts_of(sidebar.columns, self.typography)
        lines = [line for part in parts if isinstance(part, Passage | Grid) for line in part.lines]
        headings = _headings(parts, main_style(word for line in lines for word in line.words)) if lines else ()
        return self._blocks(parts, dict.fromkeys(headings, min(self._level + 1, 6)), next(self._boxes))

    def _blocks(self, parts: list[Part], levels: dict[Passage, int], box: int | None) -> Iterator[Block]:
        margins: list[float] = []  # of the lists that are open
        quotation = None
        body = self.typography.body
        titled = None  # the family of the heading above, if it is not the text's: a sidebar may have no frame
        for part in parts:
            style = part.lines[0].style if isinstance(part, Passage) else body
            titled = titled if style.family == titled else None
            is_display = not box and style.size > _DISPLAY * body.size
            is_apart = is_display or (style.family == titled and not style.italic)
            quoted = isinstance(part, Passage) and part not in levels and not is_apart and _is_quotation(part.lines)
            quotation = (box or quotation or next(self._boxes)) if quoted else None
            if isinstance(part, Sidebar):
                yield from self._sidebar(part)
            elif isinstance(part, Aside):
                self.set_aside(part)
            elif isinstance(part, Art):
                caption = self.spelling.text(line.words for line in part.caption)
                yield Picture(text=caption, area=part.area, illegible=part.illegible, page=part.page, box=box)
            elif not isinstance(part, Passage):
                yield Table(
                    rows=tuple(tuple(map(self.spelling.text, row)) for row in part.rows),
                    page=part.lines[0].page,
                    box=box,
                )
            elif part in levels:
                self._level = self._level if box else levels[part]
                titled = style.family if style.family != body.family else None
                text = title_of(self.spelling.text(line.words for line in part.lines), self._named.get(part))
                yield Heading(text=text, level=levels[part], page=part.lines[0].page, box=box)
            else:
                own = next(self._boxes) if is_display else quotation
                yield replace(self._paragraph(part.lines, margins), quoted=quoted, box=box or own)

    def _paragraph(self, lines: list[Line], margins: list[float]) -> Paragraph:
        first = lines[0]
        self.run_over.update(line.page for line in lines if line.page != first.page)
        marker, words = first.marker, [line.words for line in lines]
        margins[:] = [margin for margin in margins if marker and margin < first.indent - 0.6]
        depth = len(margins)
        if marker:
            margins.append(first.indent)
            words[0] = _after(marker, first.words)
        bullet = marker if marker[:1].isalnum() else "-" * bool(marker)
        return Paragraph(spans=self.spelling.spans(words), bullet=bullet, depth=depth, page=first.page)


def _after(marker: str, words: list[Word]) -> list[Word]:
    while marker:
        first = words[0]
        rest, marker = first.text[len(marker) :], marker[len(first.text) :]
        words = [replace(first, text=rest), *words[1:]] if rest else words[1:]
    return words


def _headings(parts: list[Part], body: Style) -> Iterator[Passage]:
    under = None
    for part in reversed(parts):
        if isinstance(part, Passage) and looks_like_heading(part, body, under):
            yield part
        if isinstance(part, Passage | Grid):
            under = part.lines[0]
        elif isinstance(part, Sidebar):
            under = next(chain.from_iterable(text_lines(part.columns)), under)


def _is_quotation(lines: list[Line]) -> bool:
    """Slanted throughout, or with all its lines set in from the margin."""
    if lines[0].marker or DROPPED in lines[0].text:
        return False
    if all(line.style.italic for line in lines) and lines[0].words[0].style.italic and lines[-1].words[-1].style.italic:
        return len(lines) > 1 or lines[0].indent < 4
    indents = [line.indent for line in lines]
    return len(lines) > 1 and min(indents) > 0.7 and max(indents) < 5 and max(indents) - min(indents) < 0.3
