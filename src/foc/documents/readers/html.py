"""HTML as web pages, Google Docs and Foundry write it. Markdown and Word come through here too."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import unquote

from ..model import Block, Document, Heading, Paragraph, Picture, Span, Table
from ..outline import could_be_title, is_prose
from .elements import BLOCKS, HEADINGS, UNSEEN, Element, Look, Tree, points
from .looks import with_headings

Pictures = Callable[[str], bytes]  # the file that came with the source under this name, or nothing

# The game's own `@coc7.check[…]` and `@coc7.sanloss[…]` are left for the reader of checks, since they hold the level.
_FOUNDRY_LINK = re.compile(r"(?:@(?!coc7\.)\w{1,30}\[[^\[\]]{1,300}\]|\[\[/[^\[\]]{1,100}\]\])\{([^{}]{1,300})\}")
_FOUNDRY_ROLL = re.compile(r"\[\[/\w{1,12} ([^\[\]]{1,100})\]\]")
_BOXES = {"aside", "fieldset", "details", "note", "sidebar", "box", "callout", "secret", "monster", "handout"}
_QUOTATIONS = {"blockquote", "descriptive", "quote", "read-aloud", "readaloud"}
_FURNITURE = {"nav", "toc", "pageheader", "pagefooter", "pagenumber", "footnote", "watermark"}
_INDENT = 24  # points
_WIDEST_SPAN = 20


class _Within(NamedTuple):
    look: Look = Look()
    level: int | None = None  # of a heading
    box: int | None = None
    quoted: bool = False
    lists: int = 0
    verbatim: bool = False
    furniture: bool = False


def read_html(html: str, pictures: Pictures = lambda name: b"") -> Document:
    return _Reader(Tree(html), pictures).document()


class _Reader:
    def __init__(self, tree: Tree, pictures: Pictures) -> None:
        self.tree = tree
        self.pictures = pictures
        self.blocks: list[Block] = []
        self.furniture: list[Paragraph] = []
        self.looks: dict[int, Look] = {}
        self.sizes: Counter[float] = Counter()
        self.runs: list[tuple[str, Look]] = []  # of the paragraph being read
        self.shown: list[Picture] = []  # in that paragraph
        self.bullet = ""  # of an item whose first paragraph is still to come
        self.page: int | None = None
        self.boxes = count(1)

    def document(self) -> Document:
        self.read(self.tree.root, _Within())
        blocks = tuple(with_headings(self.blocks, self.looks, self.sizes))
        return Document(blocks=blocks, title=self.tree.title, furniture=tuple(self.furniture), pages=self.page or 0)

    def read(self, element: Element, outer: _Within) -> None:
        if element.tag in UNSEEN:
            return
        within = self.entered(element, outer)
        is_block = element.tag in BLOCKS or within.furniture != outer.furniture
        if is_block:
            self.end_paragraph(outer)
        if element.attributes.get("data-page") == "next":
            self.page = (self.page or 0) + 1
        if element.tag == "br":
            self.runs.append(("\n", within.look))
        elif element.tag == "img":
            self.show(element, within)
        elif element.tag == "table" and not within.furniture and _holds_data(element):
            self.read_table(element, within)
        else:
            self.read_children(element, within)
        if is_block:
            self.end_paragraph(within)

    def entered(self, element: Element, outer: _Within) -> _Within:
        tag, style = element.tag, self.tree.style(element)
        look = outer.look.styled(style)
        names = {tag, *map(str.lower, element.classes)}
        within = outer._replace(
            look=look._replace(underlined=False) if tag == "a" else look,
            furniture=outer.furniture or bool(names & _FURNITURE),
        )
        if tag not in BLOCKS:
            return within
        indented = tag == "p" and not outer.lists and points(style.get("margin-left", "")) >= _INDENT
        is_frame = tag == "table" and len(_cells(element)) == 1
        is_box = outer.box is None and (is_frame or names & (_BOXES | _QUOTATIONS))
        # Google Docs sets a list within a list after it, and gives its depth in a class.
        depth = re.search(r"lst-kix_\w+-(\d)", element.attributes.get("class", ""))
        return within._replace(
            level=0 if tag == "p" and names & {"title", "msotitle"} else HEADINGS.get(tag, outer.level),
            box=next(self.boxes) if is_box else outer.box,
            quoted=outer.quoted or indented or (bool(names & _QUOTATIONS) and not _is_sidebar(element)),
            lists=int(depth[1]) + 1 if depth else outer.lists + (tag in ("ul", "ol")),
            verbatim=outer.verbatim or tag == "pre",
        )

    def read_children(self, element: Element, within: _Within) -> None:
        start = element.attributes.get("start", "")
        numbers = count(int(start) if re.fullmatch(r"[0-9]{1,9}", start) else 1)
        for child in element.children:
            if isinstance(child, str):
                self.runs.append((child if within.verbatim else re.sub(r"[ \t\r\n\f]+", " ", child), within.look))
            elif child.tag == "li":
                self.end_paragraph(within)
                self.bullet = f"{next(numbers)}." if element.tag == "ol" else "-"
                self.read(child, within)
                self.bullet = ""
            else:
                self.read(child, within)

    def show(self, image: Element, within: _Within) -> None:
        text = " ".join((image.attributes.get("alt") or image.attributes.get("title", "")).split())
        data = self.pictures(unquote(image.attributes.get("src", "")))
        if text or data:
            self.shown.append(Picture(text=text, data=data, page=self.page, box=within.box))

    def read_table(self, table: Element, within: _Within) -> None:
        rows = [
            tuple(text for cell in row for text in self.read_cell(cell, within))
            for row in ([cell for cell in row.elements if cell.tag in ("td", "th")] for row in _rows(table))
        ]
        for stray in _strays(table):
            self.read_children(Element("p", children=[stray]), within)
        shown, self.shown = self.shown, []
        self.end_paragraph(within)
        if rows := [row for row in rows if any(row)]:
            self.blocks.append(Table(rows=tuple(rows), page=self.page, box=within.box))
        self.blocks += shown

    def read_cell(self, cell: Element, within: _Within) -> list[str]:
        """Its text, and an empty one for each further column that it spans."""
        reader = _Reader(self.tree, self.pictures)
        reader.page = self.page
        reader.read(cell, within)
        self.shown += [block for block in reader.blocks if isinstance(block, Picture)]
        texts = [block for block in (*reader.blocks, *reader.furniture) if not isinstance(block, Picture)]
        lines = [line for block in texts for line in (block.lines if isinstance(block, Paragraph) else [block.text])]
        span = cell.attributes.get("colspan", "")
        further = min(int(span), _WIDEST_SPAN) - 1 if re.fullmatch(r"[0-9]{1,4}", span) else 0
        return [" ".join(" ".join(lines).split()), *[""] * further]

    def end_paragraph(self, within: _Within) -> None:
        runs, self.runs = self.runs, []
        # An empty line parts paragraphs, also where it is only two line ends.
        for part in _parts(runs, within.verbatim):
            title = 0 if within.verbatim or self.bullet else _title_length(part)
            self.add(part[:title], within)
            self.add(part[title:], within)
        self.blocks += self.shown
        self.shown = []

    def add(self, runs: list[tuple[str, Look]], within: _Within) -> None:
        paragraph = Paragraph(
            spans=_spans(runs, within.verbatim),
            quoted=within.quoted,
            bullet=self.bullet,
            depth=max(within.lists - 1, 0) if self.bullet else 0,
            page=self.page,
            box=within.box,
        )
        if not paragraph.text:
            return
        self.bullet = ""
        if within.furniture:
            self.furniture.append(paragraph)
            return
        looks = {look for text, look in runs if re.search(r"\w", text)}
        if len(looks) == 1:
            self.looks[len(self.blocks)] = looks.pop()
        if within.level is not None and len(paragraph.text) <= 200:
            self.blocks.append(Heading(text=paragraph.text, level=within.level, page=self.page, box=within.box))
            return
        self.blocks.append(paragraph)
        for text, look in runs:
            self.sizes[look.size] += len(text)


def _parts(runs: list[tuple[str, Look]], verbatim: bool) -> Iterator[list[tuple[str, Look]]]:
    part: list[tuple[str, Look]] = []
    at_line_start = False
    for text, look in runs:
        if text == "\n" and at_line_start and not verbatim:
            yield part
            part = []
        elif text == "\n" or text.strip():
            at_line_start = text == "\n"
        part.append((text, look))
    if part:
        yield part


def _title_length(runs: list[tuple[str, Look]]) -> int:
    """How many runs make a first line that is stressed as a heading is, with only a line end between it and prose."""
    first = next((index for index, (text, _) in enumerate(runs) if text.strip()), 0)
    end = next((index for index in range(first, len(runs)) if runs[index][0] == "\n"), 0)
    title, rest = ([run for run in side if run[0].strip()] for side in (runs[:end], runs[end:]))
    if not title or not rest or not all(look.is_stressed for _, look in title) or rest[0][1].is_stressed:
        return 0
    name, below = ("".join(text for text, _ in side).strip() for side in (title, rest))
    return end if could_be_title(name) and is_prose(below[:80]) and below[0].isupper() else 0


def _spans(runs: list[tuple[str, Look]], verbatim: bool) -> tuple[Span, ...]:
    spans: list[Span] = []
    gap = ""  # waits for the next word, so that none is left at either end, and none is doubled
    for (bold, italic), alike in groupby(runs, key=lambda run: (run[1].bold, run[1].italic)):
        text = _FOUNDRY_ROLL.sub(r"\1", _FOUNDRY_LINK.sub(r"\1", "".join(text for text, _ in alike)))
        if not (words := text.strip()):
            gap += text
            continue
        text, gap = (gap + text.rstrip() if spans or verbatim else words), text[len(text.rstrip()) :]
        spans.append(Span(text if verbatim else re.sub(r"\s{2,}|[^\S\n\t]", _gap, text), bold, italic))
    return tuple(spans)


def _gap(space: re.Match[str]) -> str:
    return "\n" if "\n" in space[0] else "\t" if space[0].count("\xa0") > 1 or "\u2003" in space[0] else " "


def _is_sidebar(quotation: Element) -> bool:
    """Markdown has no boxes, so its authors make one of a quotation with a heading, or of Obsidian's callout."""
    parts = quotation.elements if quotation.tag == "blockquote" else []
    titles = [title for part in parts[:1] for title in part.elements[:1]]
    return any(part.tag in HEADINGS for part in parts[:2]) or any("callout" in title.classes for title in titles)


def _rows(table: Element) -> list[Element]:
    groups = [table, *(part for part in table.elements if part.tag in ("thead", "tbody", "tfoot"))]
    return [row for group in groups for row in group.elements if row.tag == "tr"]


def _cells(table: Element) -> list[Element]:
    return [cell for row in _rows(table) for cell in row.elements if cell.tag in ("td", "th")]


def _strays(table: Element) -> Iterator[Element | str]:
    """Its caption, and whatever else stands in a table but in no cell."""
    groups = [part for part in table.elements if part.tag in ("thead", "tbody", "tfoot")]
    parts = {id(part) for part in (*groups, *_rows(table), *_cells(table))}
    yield from (child for part in (table, *groups, *_rows(table)) for child in part.children if id(child) not in parts)


def _holds_data(table: Element) -> bool:
    """Other tables are frames, or lay out a page."""
    cells = _cells(table)
    return len(cells) > 1 and not any(part.tag in ("table", "h1", "h2") for cell in cells for part in cell.elements)
