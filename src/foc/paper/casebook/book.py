"""What a book holds, in no form yet. No text in it is markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.casebook.shapes import Link
from foc.campaign.views.shapes import HandoutView
from foc.prose.mends import without_mends
from foc.prose.passages import Line, passages
from foc.rules.words import Phrase

from ..pieces import Words
from ..press import Data


class Span(Struct, frozen=True):
    words: Words
    to: str = ""  # an article's key. It is a link only if the book has that article.
    bold: bool = False
    italic: bool = False
    quiet: bool = False


# A row's label has a column of its own. A prospect is a station that is still to come.
Style = Literal["plain", "subtitle", "remark", "point", "quote", "row", "station", "prospect"]


class Paragraph(Struct, frozen=True):
    spans: Sequence[Span]
    style: Style = "plain"
    label: Words = ""
    depth: int = 0  # of a point


class Table(Struct, frozen=True):
    rows: Sequence[Sequence[Sequence[Span]]]  # the first is its head


class Plaques(Struct, frozen=True):
    plaques: Sequence[Data]  # as on a sheet


class Tracks(Struct, frozen=True):
    tracks: Sequence[Data]  # as on a sheet


class Prop(Struct, frozen=True):
    handout: HandoutView


Block = Paragraph | Table | Plaques | Tracks | Prop


class Article(Struct, frozen=True, kw_only=True):
    key: str
    kind: str
    title: Words
    subtitle: Words = ""
    picture: str = ""  # its hash
    mob: bool = False
    aliases: Sequence[str] = ()
    within: str = ""  # the key of the article that it is a part of
    blocks: Sequence[Block] = ()


class Section(Struct, frozen=True, kw_only=True):
    key: str
    title: Words
    blocks: Sequence[Block] = ()
    articles: Sequence[Article] = ()
    index: Literal["none", "in order", "alphabetical"] = "none"


class Book(Struct, frozen=True, kw_only=True):
    title: str
    whose: Words
    owner: Link | None = None
    motto: Words = ""
    dated: Sequence[Words] = ()
    latest: str = ""  # the key of the game session that “Previously…” leads to
    sections: Sequence[Section] = ()

    @property
    def articles(self) -> list[Article]:
        return [article for section in self.sections for article in section.articles]

    @property
    def pictures(self) -> list[str]:
        """The hashes of all that it shows."""
        handouts = (block.handout for one in self.articles for block in one.blocks if isinstance(block, Prop))
        shown = [self.owner.picture if self.owner else "", *(one.picture for one in self.articles)]
        return list(dict.fromkeys(filter(None, (*shown, *(one.picture for one in handouts)))))


def said(words: Words, style: Style = "plain", label: Words = "") -> list[Paragraph]:
    """No words make no paragraph."""
    return [Paragraph([Span(words)], style, label)] if words else []


def joined(parts: Iterable[Span | None], joint: str = " · ") -> list[Span]:
    return [span for part in parts if part and part.words for span in (Span(joint), part)][1:]


def with_aside(words: Words, aside: Words) -> list[Span]:
    return joined([Span(words), Span(aside, quiet=True)], " ")


def signed_with(spans: Sequence[Span], below: Iterable[Span | None]) -> Paragraph:
    """A point, with a quiet line under it."""
    quietly = [replace(span, quiet=True) for span in joined(below)]
    return Paragraph([*spans, *[Span("\n")] * bool(spans and quietly), *quietly], "point")


def dotted(*parts: Words) -> Words:
    words, *more = [part for part in parts if part] or [""]
    for part in more:
        words = Phrase("{one} · {other}", one=words, other=part)
    return words


def to(link: Link | None) -> Span | None:
    return Span(link.name, link.id) if link else None


def naming(label: Words, links: Iterable[Link | None]) -> list[Paragraph]:
    return [Paragraph(spans, label=label)] if (spans := joined(map(to, links))) else []


def headed(title: Words, blocks: Iterable[Block]) -> list[Block]:
    return [*said(title, "subtitle"), *found] if (found := list(blocks)) else []


def from_notes(notes: str) -> Iterator[Block]:
    """The Keeper's notes are Markdown, and are read as on the table."""
    for shape, rows in passages(without_mends(notes)) if notes else ():
        if shape.kind == "table":
            yield Table([[_spans(cell) for cell in row] for row in rows])
        elif shape.kind == "heading":
            yield Paragraph(_spans(rows[0][0]), "subtitle")
        elif shape.depth:
            number = [Span(f"{shape.bullet} ")] if shape.bullet not in ("", "•") else []
            yield Paragraph(number + _spans(rows[0][0]), "point", depth=shape.depth - 1)
        elif rows:
            yield Paragraph(_spans(rows[0][0]), "quote" if shape.aloud else "plain")


def _spans(line: Line) -> list[Span]:
    return [Span(run.text, bold=run.bold or run.cue, italic=run.italic) for run in line]
