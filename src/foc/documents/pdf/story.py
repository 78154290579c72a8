"""Columns into one story: paragraphs run on from one to the next, and what cuts them comes after."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from foc.documents.outline import ends_sentence

from .columns import columns_of
from .geometry import Shares, around
from .glyphs import RECOGNISED, Style
from .insets import Box, Figure, Item, items_of
from .lines import Line, lines_of
from .pages import Page
from .paragraphs import Typography
from .pieces import Piece, body_style
from .tables import Contents, Grid, continues, extend, with_tables

_LONGEST_SIDEBAR = 20  # paragraphs, of one that has no frame
_TURNED_TEXT = 12  # words: fewer at an angle are a label or a stamp


class Art(Struct, eq=False):
    page: int
    area: Shares
    caption: list[Line]
    illegible: bool


class Aside(Struct, eq=False):
    """Text that is not of the story: a map's labels, a stamp, a repeated header."""

    lines: list[Line]


class Sidebar(Struct, eq=False):
    columns: "list[Column]"


class Passage(Struct, eq=False):
    lines: list[Line]


Column = list[Line | Grid | Art | Aside | Sidebar]
Part = Passage | Grid | Art | Aside | Sidebar


def page_columns(page: Page, body: Style) -> Iterator[Column]:
    yield from _columns(items_of(page, body), page, body.size)
    for pieces in page.turned:
        if sum(len(piece.words) for piece in pieces) < _TURNED_TEXT:
            yield [aside(pieces, page.number)]
        else:
            yield from _columns([Box(around(piece.area for piece in pieces), list(pieces))], page, body.size)


def aside(pieces: Iterable[Piece], page: int) -> Aside:
    return Aside([line for piece in pieces for line in _only_lines(lines_of([piece], page))])


def _only_lines(parts: Iterable[object]) -> list[Line]:
    return [part for part in parts if isinstance(part, Line)]


def _columns(items: list[Item], page: Page, em: float) -> Iterator[Column]:
    for found in columns_of(items, em):
        column: Column = []
        for is_text, group in groupby(lines_of(found, page.number), lambda part: isinstance(part, Line)):
            if is_text:
                parts = with_tables(_only_lines(group), page.of)
                column += [Aside(part.lines) if isinstance(part, Contents) else part for part in parts]
            else:
                column += [part for inset in group if not isinstance(inset, Line) for part in _inset(inset, page)]
        yield column


def _inset(inset: Box | Figure, page: Page) -> Column:
    if isinstance(inset, Figure):
        caption = _only_lines(lines_of(inset.caption, page.number))
        art = Art(page.number, inset.area.shares_of(page.area), caption, inset.illegible)
        return [art, aside(inset.labels, page.number)]
    em = body_style(item for item in inset.items if isinstance(item, Piece)).size
    return [Sidebar(list(_columns(inset.items, page, em)))]


def text_lines(columns: Iterable[Column]) -> Iterator[list[Line]]:
    """The lines of each column, and of each column of its sidebars."""
    for column in columns:
        yield _only_lines(column)
        for part in column:
            if isinstance(part, Sidebar):
                yield from text_lines(part.columns)


def parts_of(columns: Iterable[Column], typography: Typography) -> list[Part]:
    """A paragraph keeps the place where it began, so whatever stood within it follows it."""
    parts: list[Part] = []
    passage: Passage | None = None
    for column in columns:
        for index, part in enumerate(column):
            if isinstance(part, Line):
                adjacent = passage is not None and _is_below(part, passage.lines[-1], column[index - 1])
                if passage and _is_next(part, passage) and typography.runs_on(passage.lines, part, adjacent=adjacent):
                    passage.lines.append(part)
                elif part.style[:2] == typography.body[:2] and (cut := _cut_short(parts, part)):
                    (passage := cut).lines.append(part)
                    _box_what_follows(parts, cut)
                else:
                    parts.append(passage := Passage([part]))
            elif index == 0 and isinstance(part, Grid) and (begun := _begun_table(parts, part)):
                extend(begun, part)
                parts.append(Aside(part.lines[:1]))
            elif index == 0 and isinstance(part, Sidebar) and (open_box := _begun_sidebar(parts, part)):
                open_box.columns += part.columns
            else:
                parts.append(part)
    return parts


def _cut_short(parts: list[Part], line: Line) -> Passage | None:
    """The paragraph whose sentence the line goes on with, if only text in another type has come between."""
    if not line.text[0].islower() or line.marker or line.style.family == RECOGNISED:
        return None
    earlier = [part for part in parts[-_LONGEST_SIDEBAR:] if isinstance(part, Passage)]
    same = [passage for passage in earlier if passage.lines[-1].style[:2] == line.style[:2]]
    if not same or same[-1] is earlier[-1] or not _is_next(line, same[-1]):
        return None
    return None if ends_sentence(same[-1].lines[-1].text) or len(same[-1].lines) < 2 else same[-1]


def _box_what_follows(parts: list[Part], passage: Passage) -> None:
    """It was a sidebar, although it had no frame."""
    cut = parts.index(passage, -_LONGEST_SIDEBAR)
    start = next(at for at in range(cut + 1, len(parts)) if isinstance(parts[at], Passage))
    column: Column = []
    for part in parts[start:]:
        column += part.lines if isinstance(part, Passage) else [part]
    parts[start:] = [Sidebar([column])]


def _is_next(line: Line, passage: Passage) -> bool:
    """Not on the far side of pages that were left out."""
    return line.page - passage.lines[-1].page <= 2


def _is_below(line: Line, last: Line, previous: object) -> bool:
    """Also where the text flows down the side of a picture."""
    near = 0 < line.baseline - last.baseline < 2.2 * line.style.size
    overlaps = line.area.left < last.column.right and last.column.left < line.area.right
    return line.page == last.page and ((previous is last and line.baseline > last.baseline) or (near and overlaps))


def _begun_table(parts: list[Part], grid: Grid) -> Grid | None:
    """The one at the foot of the column before, if this goes on with it under the same header."""
    earlier = next((part for part in reversed(parts) if not isinstance(part, Aside)), None)
    return earlier if isinstance(earlier, Grid) and continues(grid, earlier) else None


def _begun_sidebar(parts: list[Part], sidebar: Sidebar) -> Sidebar | None:
    """The one at the foot of the column before, if it broke off in mid-sentence."""
    if not parts or not isinstance(earlier := parts[-1], Sidebar):
        return None
    last, first = earlier.columns[-1][-1], sidebar.columns[0][0]
    if not isinstance(last, Line) or not isinstance(first, Line) or ends_sentence(last.text):
        return None
    full = last.area.right > last.column.right - 4 * last.style.size and not first.style.bold
    return earlier if last.style.size == first.style.size and (full or first.text[0].islower()) else None
