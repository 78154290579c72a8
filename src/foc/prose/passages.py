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
_BLOCK = re.compile(r"[-+*] |\d{1,9}[.)] |[>|]")  # begins a line of a list, a quotation or a table
_TIMES = re.compile(r"(?<=[^\W_])\*(?=\d)")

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
    for token in _parser().parse(_as_meant(markdown)):
        name = token.type.removesuffix("_open").removesuffix("_close")
        if name == "blockquote":
            quotes += token.nesting
        elif name == "list_item":
            depth += token.nesting
            is_written = token.info or token.markup == "+"  # a number, or as in “+ 2 to Notice”
            bullet = "" if token.nesting < 0 else f"{token.info}{token.markup}" if is_written else "•"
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


def plain_text(markdown: str) -> str:
    lines = (line for _, rows in passages(markdown) for row in rows for line in row)
    return "\n\n".join("".join(run.text for run in line) for line in lines)


def _as_meant(markdown: str) -> str:
    """Where Markdown surprises those who write without it in mind.

    `POW*5` begins no emphasis, and a line under a quotation, a list or a table is no part of it unless it is marked so.
    """
    lines, is_in_a_block = [], False
    for line in _TIMES.sub(r"\\*", markdown).split("\n"):
        is_marked = bool(_BLOCK.match(line.lstrip()))
        goes_on = is_in_a_block and (is_marked or "|" in line or (line[:1].isspace() and not line.isspace()))
        lines += ["", line] if is_in_a_block and not goes_on else [line]
        is_in_a_block = is_marked or goes_on
    return "\n".join(lines)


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
            runs.append(Run(text, bold > 0 or token.type == "code_inline", italic > 0))
    return tuple(runs)


def _with_cue(line: Line) -> Line:
    first = line[0] if line else Run("")
    run = re.match(rf"[^\W\d_]+\b(?: [^\W\d_]+\b){{0,{_LONGEST_CUE - 1}}}", first.text)
    words = run[0].split() if run else []
    cue = " ".join(words[: next((at for at, word in enumerate(words) if not word.isupper()), len(words))])
    if len(cue) <= 2 or re.match(r" \d+ [A-Z]{3} ", first.text[len(cue) :]):  # “A”, “I”, or a stat block's STR
        return line
    return Run(cue, cue=True), Run(first.text.removeprefix(cue), first.bold, first.italic), *line[1:]
