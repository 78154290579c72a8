"""Notes as Markdown: a row of passages to set on a screen or a page. HTML stays text, and a link is its label."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_LONGEST_CUE = 6  # words
_QUOTATION = re.compile(r'["“”„«»].*["”“»«]', re.S)

Kind = Literal["paragraph", "heading", "table", "rule"]


class Run(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    cue: bool = False  # the capitals that begin a paragraph, to find it by


Line = tuple[Run, ...]


class Shape(Struct, frozen=True, kw_only=True):
    kind: Kind = "paragraph"
    aloud: bool = False  # a quotation
    depth: int = 0  # how many lists it lies in
    bullet: str = ""


Plain = tuple[Shape, list[list[Line]]]  # with its rows of cells; all but a table have one cell at most


def passages(markdown: str) -> Iterator[Plain]:
    quotes, depth, bullet, kind = 0, 0, "", "paragraph"
    rows: list[list[Line]] = []
    for token in _parser().parse(markdown):
        name = token.type.removesuffix("_open").removesuffix("_close")
        if name == "blockquote":
            quotes += token.nesting
        elif name == "list_item":
            depth += token.nesting
            bullet = "" if token.nesting < 0 else f"{token.info}{token.markup}" if token.info else "•"
        elif name == "hr":
            yield Shape(kind="rule"), []
        elif token.type == "table_close":
            yield Shape(kind="table"), rows
            kind, rows = "paragraph", []
        elif name in ("table", "heading"):
            kind = name if token.nesting > 0 else "paragraph"
        elif token.type == "tr_open":
            rows.append([])
        elif name == "inline" and kind == "table":
            rows[-1].append(_line(token.children or ()))
        elif name == "inline" and kind == "heading":
            yield Shape(kind="heading"), [[_line(token.children or ())]]
        elif name == "inline":
            line = _with_cue(_line(token.children or ()))
            rest = "".join(run.text for run in line if not run.cue).lstrip(":. ")
            yield Shape(aloud=bool(quotes or _QUOTATION.fullmatch(rest)), depth=depth, bullet=bullet), [[line]]
            bullet = ""


@cache
def _parser() -> "MarkdownIt":
    """Notes have no code, and a line that is indented or underlined is only a line."""
    from markdown_it import MarkdownIt  # few commands read notes

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    return parser.disable(["code", "fence", "lheading", "reference", "autolink"])


def _line(tokens: Sequence["Token"]) -> Line:
    runs, bold, italic = [], 0, 0
    for token in tokens:
        bold += token.nesting * (token.tag == "strong")
        italic += token.nesting * (token.tag == "em")
        if text := "\n" if token.tag == "br" else token.content:
            runs.append(Run(text, bold > 0, italic > 0))
    return tuple(runs)


def _with_cue(line: Line) -> Line:
    first = line[0] if line else Run("")
    run = re.match(rf"[^\W\d_]+\b(?: [^\W\d_]+\b){{0,{_LONGEST_CUE - 1}}}", first.text)
    words = run[0].split() if run else []
    cue = " ".join(words[: next((at for at, word in enumerate(words) if not word.isupper()), len(words))])
    if len(cue) <= 2:  # “A” or “I”
        return line
    return Run(cue, cue=True), Run(first.text.removeprefix(cue), first.bold, first.italic), *line[1:]
