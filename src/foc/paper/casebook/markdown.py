"""A book as a folder of linked Markdown, which Obsidian and any other reader can open."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby
from posixpath import dirname, relpath

from foc.campaign.casebook.markdown import escaped, literal
from foc.campaign.seats import Seat
from foc.campaign.views.shapes import HandoutView
from foc.files.pictures import media_type
from foc.rules.alphabet import alphabetical
from foc.rules.handouts import Cell, Line, Style
from foc.rules.words import Phrase, Translate

from ..pieces import Words
from .book import Article, Block, Book, Paragraph, Plaques, Prop, Section, Span, Table, Tracks

_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)", re.IGNORECASE)  # of Windows
_LONGEST_NAME = 56  # letters, which are within any system's 255 bytes
_IN_A_LINK = str.maketrans({" ": "%20", "(": "%28", ")": "%29"})
_LISTED = ("point", "row", "station", "prospect")
_MARKS = {Style.HEADING: "## ", Style.SUBHEADING: "### ", Style.BULLET: "- ", Style.QUOTE: "> ", Style.RULE: "***"}


def as_folder(book: Book, pictures: Mapping[str, bytes], translate: Translate) -> dict[str, bytes]:
    """Each file by its path in the folder."""
    return _Writer(book, pictures, translate).files()


def source_of(campaign: str, seat: Seat) -> str:
    """By which a folder is known as this seat's, so that no player's is ever written among the Keeper's files."""
    return f"{campaign} {seat.id}"


def legal_name(title: str) -> str:
    """For a file on any system, and for a link to it."""
    kept = (
        c if unicodedata.category(c)[0] in "LMN" or c in "-'’.,()!" else " "
        for c in unicodedata.normalize("NFC", title)
    )
    name = " ".join("".join(kept).split())[:_LONGEST_NAME].strip(". ") or "_"
    return f"_{name}" if _DEVICE.match(name) else name


class _Writer:
    def __init__(self, book: Book, pictures: Mapping[str, bytes], translate: Translate) -> None:
        self.book, self.translate = book, translate
        self.pictures = {digest: pictures[digest] for digest in book.pictures if digest in pictures}
        self.taken: set[str] = set()
        self.front = self._path("", Phrase("Casebook"))
        self.indexes = {section.key: self._path("", section.title) for section in book.sections}
        self.paths: dict[str, str] = {}
        for section in book.sections:
            # The oldest first, so that a newcomer of the same name does not take over a file.
            for one in section.articles[:: -1 if section.index == "alphabetical" else 1]:
                folder = self.paths.get(one.within, self.indexes[section.key]).removesuffix(".md")
                self.paths[one.key] = self._path(f"{folder}/", one.title)
        self.here = ""  # the file that is being written

    def _path(self, folder: str, title: Words) -> str:
        stem = folder + legal_name(self._said(title))
        stems = (f"{stem} ({n})" if n > 1 else stem for n in count(1))
        stem = next(one for one in stems if one.upper().casefold() not in self.taken)
        self.taken.add(stem.upper().casefold())  # Windows compares in capitals, and macOS folded
        return f"{stem}.md"

    def _picture_path(self, digest: str) -> str:
        return f"_pictures/{digest[:16]}.{media_type(self.pictures[digest]).removeprefix('image/')}"

    def files(self) -> dict[str, bytes]:
        written = [self._file(self.front, {"type": "casebook"}, self._front())]
        for section in self.book.sections:
            written.append(self._file(self.indexes[section.key], {"type": "index"}, self._index(section)))
            for one in section.articles:
                aliases = list(dict.fromkeys(map(_alias, (self._said(one.title), *one.aliases))))
                traits = {"type": one.kind, "aliases": aliases}
                written.append(self._file(self.paths[one.key], traits, self._article(one, section)))
        return dict(written) | {self._picture_path(digest): data for digest, data in self.pictures.items()}

    def _file(self, path: str, traits: Mapping[str, object], parts: Iterator[str]) -> tuple[str, bytes]:
        self.here = path
        matter = (f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in traits.items())
        head = "\n".join(["---", *matter, "---"])  # JSON is YAML too
        return path, ("\n\n".join([head, *filter(None, parts)]) + "\n").encode(errors="replace")

    def _front(self) -> Iterator[str]:
        book = self.book
        yield f"# {self._line(book.title)}"
        yield " · ".join(map(self._line, (book.whose, *book.dated)))
        latest = [self._link(Phrase("Previously…"), self.paths[book.latest])] if book.latest else []
        sections = (self._link(one.title, self.indexes[one.key]) for one in book.sections)
        yield "\n".join(f"- {link}" for link in (*latest, *sections))

    def _index(self, section: Section) -> Iterator[str]:
        yield f"# {self._line(section.title)}"
        yield from self._blocks(section.blocks)
        listed = list(section.articles)
        if section.index == "alphabetical":
            listed.sort(key=lambda one: alphabetical(self.translate)(self._said(one.title)))
        yield "\n".join(f"{'    ' * bool(one.within)}- {self._link(one.title, self.paths[one.key])}" for one in listed)
        yield f"↑ {self._link(self.book.title, self.front)}"

    def _article(self, article: Article, section: Section) -> Iterator[str]:
        yield f"# {self._line(article.title)}"
        yield self._spans([Span(article.subtitle, italic=True)])
        yield self._picture(article.picture)
        yield from self._blocks(article.blocks)
        yield f"↑ {self._link(section.title, self.indexes[section.key])}"

    def _picture(self, digest: str) -> str:
        return f"!{self._link('', self._picture_path(digest))}" if digest in self.pictures else ""

    def _blocks(self, blocks: Iterable[Block]) -> Iterator[str]:
        for is_list, alike in groupby(blocks, lambda one: isinstance(one, Paragraph) and one.style in _LISTED):
            yield ("\n" if is_list else "\n\n").join(map(self._block, alike))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return self._paragraph(block)
            case Table():
                return _table([[self._spans(cell).replace("  \n", " ") for cell in row] for row in block.rows])
            case Plaques():
                return _table([[self._line(one[part]) for one in block.plaques] for part in ("name", "value")])
            case Tracks():
                return "\n".join(f"- **{self._line(one['name'])}:** {_boxes(one['boxes'])}" for one in block.tracks)
            case Prop():
                return "\n\n".join(filter(None, (self._picture(block.handout.picture), self._handout(block.handout))))

    def _paragraph(self, paragraph: Paragraph) -> str:
        label = f"**{self._line(paragraph.label)}:** " if paragraph.label else ""
        words, indent = label + self._spans(paragraph.spans), "    " * min(paragraph.depth, 1)
        match paragraph.style:
            case "subtitle":
                return "## " + words.replace("  \n", " ")
            case "quote":
                return "> " + words.replace("\n", "\n> ")
            case style if style in _LISTED:
                return f"{indent}- " + words.replace("\n", f"\n{indent}  ")
        return words

    def _handout(self, handout: HandoutView) -> str:
        def cell(runs: Cell) -> str:
            return "".join(
                _wrapped(literal(run.text), "~~" * run.struck + "**" * run.bold + "*" * run.italic) for run in runs
            )

        groups: list[list[Line]] = []
        for line in handout.lines:
            if line.opens or not groups or line.is_in_a_table != groups[-1][0].is_in_a_table:
                groups.append([])
            groups[-1].append(line)
        parts = (
            _table([[cell(one) for one in line.cells] for line in lines])
            if lines[0].is_in_a_table
            else "  \n".join(_MARKS.get(line.style, "") + cell(line.cells[0]).strip() for line in lines)
            for lines in groups
        )
        return "\n".join(f"> {line}" if line else ">" for line in "\n\n".join(parts).splitlines())

    def _spans(self, spans: Sequence[Span]) -> str:
        parts = []
        for span in spans:
            if span.to in self.paths:
                parts.append(self._link(span.words, self.paths[span.to]))
            else:
                is_italic = span.italic or (span.quiet and any(map(str.isalnum, self._said(span.words))))
                parts.append(_wrapped(literal(self._said(span.words)), "**" * span.bold + "*" * is_italic))
        return "  \n".join(filter(None, map(str.strip, re.sub(r"!(?=\[)", r"\\!", "".join(parts)).splitlines())))

    def _link(self, words: Words, path: str) -> str:
        return f"[{self._line(words)}]({relpath(f'/{path}', f'/{dirname(self.here)}').translate(_IN_A_LINK)})"

    def _line(self, words: Words) -> str:
        return escaped(self._said(words))

    def _said(self, words: Words) -> str:
        return words if isinstance(words, str) else words.say(self.translate)


def _wrapped(text: str, mark: str) -> str:
    """Emphasis must touch its words, and end on the line where it began."""
    return re.sub(r"\S(.*\S)?", lambda words: mark + words[0] + mark[::-1], text) if mark else text


def _alias(name: str) -> str:
    """Obsidian makes a link of [[…]] even in the front matter."""
    return " ".join("".join(c if c.isprintable() else " " for c in name).split()).replace("[", "(").replace("]", ")")


def _table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|" + " --- |" * len(rows[0]), *body])


def _boxes(boxes: Iterable[Mapping[str, object]]) -> str:
    return "  ".join(f"{'☒' if box['marked'] else '☐'} {box['value']}" for box in boxes)
