"""A book's chapters and their pages, so that a long one can be read a part at a time."""

from collections.abc import Iterator

from foc.documents.model import Document, Heading, Picture, Progress, Section

from .bookmarks import Bookmark, bookmarks_of
from .headings import key_of
from .opening import count_pages, opened
from .pages import Page, load_page
from .reading import read_book


def read_contents(data: bytes, progress: Progress | None = None) -> tuple[Section, ...]:
    """The chapters, which leave out no page: whatever comes before the first is one without a title.

    Bookmarks give them at once. Without any, the whole book is read for its headings.
    """
    with opened(data) as document:
        marks, count = bookmarks_of(document), count_pages(document)
        marks = _below_title(marks)
        top = min((mark.level for mark in marks), default=1)
        marks = [_checked(mark, load_page(document, mark.page)) if mark.level == top else mark for mark in marks]
    if len({mark.page for mark in marks}) < 2:
        marks = _below_title(list(_headings(*read_book(data, None, progress))))
    if not marks or marks[0].page > 1:
        marks.insert(0, Bookmark("", marks[0].level if marks else 1, 1, at_top=True))
    return tuple(_sections(marks, count))


def _headings(document: Document, run_over: set[int]) -> Iterator[Bookmark]:
    written_on = set(run_over)
    for block in document.blocks:
        if isinstance(block, Heading) and block.box is None and block.page:
            yield Bookmark(block.text, block.level, block.page, at_top=block.page not in written_on)
        if block.page and not isinstance(block, Picture):
            written_on.add(block.page)


def _below_title(marks: list[Bookmark]) -> list[Bookmark]:
    """The book's title stands above all its chapters, on the cover and perhaps again inside."""
    marks = sorted(marks, key=lambda mark: mark.page)
    top = min((mark.level for mark in marks), default=1)
    titles, rest = [mark for mark in marks if mark.level == top], [mark for mark in marks if mark.level > top]
    is_title = len(rest) > 1 and titles[-1].page <= titles[0].page + 2 and titles[-1].page < rest[-1].page
    return rest if is_title else marks


def _checked(mark: Bookmark, page: Page) -> Bookmark:
    """Many bookmarks point at their page's top, wherever on it the heading is."""
    named = [piece for piece in page.pieces if len(key := key_of(piece.text)) > 2 and key in key_of(mark.title)]
    if not named or not mark.at_top:
        return mark
    title = max(named, key=lambda piece: piece.style.size).area
    prose = [piece.area for piece in page.pieces if len(piece.words) > 4]
    return mark._replace(at_top=sum(area.bottom < title.top or area.right < title.left for area in prose) < 2)


def _sections(marks: list[Bookmark], last: int) -> Iterator[Section]:
    start = 0
    for end, following in enumerate([*marks[1:], None] if marks else [], 1):
        mark = marks[start]
        if following is None or following.level <= mark.level:
            until = max(mark.page, following.page - following.at_top) if following else max(mark.page, last)
            yield Section(mark.title, mark.page, until, tuple(_sections(marks[start + 1 : end], until)))
            start = end
