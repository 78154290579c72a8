"""Normalising: any text, marked up or damaged, becomes plain lines whose table cells are parted by tabs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from foc.documents.model import Block, Document, Heading, Paragraph, Span, Table

from ..statblock import Rating
from ..vocabulary import COLUMNS, LABELS, SECTIONS, WORD, words
from .columns import in_reading_order
from .markup import plain_line, plain_text
from .scans import mended
from .spreadsheets import with_tabs


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    level: int = 0  # of a Markdown or wiki heading
    spaced: bool = False  # a blank line comes before it
    ruled: bool = False  # and so does a rule, or the end of a box
    item: bool = False  # of a list, or a footnote: never the rest of the line above
    runs_on: bool = False  # characteristics follow on the same line
    at: int | None = None  # which of the document's blocks it is from
    cells: tuple[str, ...] = ()  # of a table's row, the empty ones too
    ratings: tuple[Rating, ...] | None = None  # if it is a row that was read by its table's header


_ONLY_WORDS = re.compile(r"(?=.{30})(?:[(“\"]?[^\W\d_]++(?:['’-][^\W\d_]++)?[,.;!?)”\"]{0,2}(?: |$))++")
_RULE = re.compile(r"(?:[-_*=~—] ?){3,}|\}\}")
_TABLE_RULE = re.compile(r"[-:|+= ]*|\{\|.*|\|\}")
_HEADING = re.compile(r"#{1,6}(?![#\d])|={2,6}")
_ITEM = re.compile(r"(?:> ?){0,3}(?:[•◆♦●▪■◦►\uf0b7] ?|[-+*–] +(?=\.?\d{0,3}[ -]?[^\W\d]|\W)|\d\d?[.)] (?=\D))?")
_VALUES_FIRST = re.compile(r"\s?(?:\d{1,3} [A-Z]{2,3}\b[,;]?\s?){4,16}\.?$")
_FOOTNOTE = re.compile(r"\*{1,3}[^*]+")


def _as_typed(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * min(block.level, 6)} {block.text}"
        case Paragraph():
            text = "".join(_as_label(span) if span is block.spans[0] else span.text for span in block.spans)
            return f"{block.bullet and '• '}{_unwrapped(text) or in_reading_order(text)}"
        case Table():
            return "\n".join(f"| {' | '.join(' '.join(cell.split()) for cell in row)} |" for row in block.rows)
    return ""


def _unwrapped(text: str) -> str:
    """A paragraph of prose on one line, so that it reads alike however wide its column was."""
    lines, found = text.split("\n"), WORD.findall(text, 0, 2000)
    even = 3 * min(map(len, lines[:-1]), default=0) > 2 * max(map(len, lines))
    listed = re.search(
        r"[\t|]|   |\b[A-Z]{2,3}:? \d|(?:\d\d\D{1,25}){3}\d|%[^%]{0,80}%|(?:^|\n)[A-Z][^:\n]{1,25}:", text
    )
    return " ".join(lines) if even and not listed and 5 * sum(map(str.islower, found)) > 3 * len(found) > 21 else ""


def _as_label(span: Span) -> str:
    return re.sub(r"^([^.:\d]{3,40})\.( ?)$", r"\1:\2", span.text) if span.bold else span.text


def _is_next_line(above: Block | None, block: Block) -> bool:
    """In Word and on the web, each line of a block may be a paragraph of its own."""
    if not isinstance(block, Paragraph) or not isinstance(above, Paragraph):
        return False
    last, first = above.lines[-1].strip(), block.lines[0]
    unfinished = len(last) < 100 and not last.endswith((".", "!", "?", "”")) and len(above.lines) == 1
    prose = first[:1].isupper() and len(first) > 50 and not re.search(r":|\d%|, [A-Z]", first[:50])
    return bool(block.bullet) or (unfinished and len(first) < 100 and not prose)


def _raw_lines(document: Document) -> Iterator[tuple[int, str]]:
    above: Block | None = None
    for at, block in enumerate(document.blocks):
        if above and above.box not in (None, block.box):
            yield at, ""
            yield at, "---"
        elif not _is_next_line(above, block):
            yield at, ""
        above, text = block, _as_typed(block)
        for raw in with_tabs(plain_text(text).splitlines()):
            yield at, raw.lstrip().rstrip(" " if "\t" in raw.strip() else None)  # a row may end in empty cells


def read_lines(document: Document) -> list[Line]:
    lines: list[Line] = []
    spaced = ruled = False
    for at, raw in _raw_lines(document):
        if _RULE.fullmatch(raw):
            # Dashes right under a row of words underline it.
            ruled = ruled or spaced or not lines or bool(re.search(r"[\d.:]", lines[-1].text))
            spaced = True
        elif line := _plain(raw, at, spaced=spaced, ruled=ruled):
            if _VALUES_FIRST.match(line.text) and not (lines and lines[-1].text.rpartition(" ")[2] in LABELS):
                line = replace(line, text=re.sub(r"\b(\d{1,3}) ([A-Z]{2,3})\b", r"\2 \1", line.text))
            lines[-1:] = _with_whole_label(lines[-1], line) if lines else [line]
            spaced = ruled = False
        elif "|" not in raw:
            spaced = True
    if all(line.spaced and len(line.text) < 100 for line in lines[1:]):  # double-spaced, so gaps mean nothing
        return [replace(line, spaced=False) for line in lines]
    return lines


def _with_whole_label(above: Line, line: Line) -> list[Line]:
    """`Sanity` above `Loss: 0/1D4` is one heading, and `Attack: Bite` above `Chance: 45%` one attack."""
    label, _, value = line.text.partition(": ")
    heading, _, name = above.text.partition(": ")
    unrated = name and "%" not in name and SECTIONS.get(heading) == "attacks"
    if unrated and label in COLUMNS and re.fullmatch(r"\d{1,3}%", value):
        return [replace(above, text=f"{above.text} {value}")]
    if _is_field(above.text) and not above.level and len(line.text) < 60 and not _is_heading(line.text):
        return [replace(above, text=f"{above.text.rstrip(':')}: {line.text}")]
    rest, _, last = above.text.rpartition(" ")
    text = f"{last} {line.text}"
    if last.istitle() and last.isalpha() and not (line.spaced or line.item or line.level or above.level):
        for found in filter(None, (SECTIONS.at(text), LABELS.at(text))):
            if found[1] > len(last) and re.match(r":| \d", text[found[1] : found[1] + 2]):
                return [replace(above, text=rest), Line(text, at=line.at)] if rest else [replace(above, text=text)]
    return [above, line]


def _is_field(text: str) -> bool:
    return (
        len(text) < 25 and text not in LABELS and any(text in words(one) for one in ("name", "occupation", "personal"))
    )


def _is_heading(text: str) -> bool:
    return _is_field(text) or text in COLUMNS or bool(LABELS.at(text) or SECTIONS.at(text)) or ":" in text


def _plain(raw: str, at: int, *, spaced: bool, ruled: bool) -> Line | None:
    if _ONLY_WORDS.fullmatch(raw) and not raw[:8].isupper():  # as most lines of a book are
        return Line(raw, spaced=spaced, ruled=ruled, at=at)
    if _TABLE_RULE.fullmatch(raw):
        return Line("-", spaced=spaced, at=at) if raw == "-" else None
    bullet = _ITEM.match(raw)
    text = raw[bullet.end() :] if bullet else raw
    item = bool(bullet and bullet[0].strip("> ")) or bool(_FOOTNOTE.fullmatch(raw))
    level = 0
    if heading := _HEADING.match(text):
        level, text = heading.end(), text.strip("#= ")
    cells = tuple(cell.strip() for cell in mended(plain_line(text)).lstrip(":! ").split("\t"))
    text = "\t".join(filter(None, cells))
    return Line(text, level, spaced, ruled, item, at=at, cells=cells if len(cells) > 1 else ()) if text else None
