"""A handout's Markdown, read a line at a time.

People type letters and tickets, not documents. Markdown's own blocks would join their lines, number their dates anew
and drop a row's spare cells, so only the emphasis is left to its parser. There are no links, pictures or HTML.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec.structs import replace

from foc.rules.handouts import Cell, Line, Run, Style

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_OPENINGS = {
    Style.RULE: re.compile(r"([-*_]) ?(?:\1 ?){2,}$"),
    Style.HEADING: re.compile(r"#{1,2} +"),
    Style.SUBHEADING: re.compile(r"#{3,6} +"),
    Style.BULLET: re.compile(r"[-*+•] +"),
    Style.NUMBERED: re.compile(r"(?=\d{1,2}[.)] )"),
    Style.QUOTE: re.compile(r"(?:> +)+|>$"),
}
_BAR = re.compile(r"(?<!\\)\|")
_UNDERLINE = re.compile(r":?-+:?")
_ALIGNS = {(True, True): "center", (False, True): "right"}
_MARKS = re.compile(r"[*_~\\]")
_EMPHASIS = {"strong": "bold", "em": "italic", "s": "struck"}
_DEEPEST = 2


def set_lines(typed: Sequence[str]) -> dict[int, Line]:
    """By their places among those typed. In a text with no blank line, each line is a paragraph."""
    lines: dict[int, Line] = {}
    stretches = [
        list(places) for filled, places in groupby(range(len(typed)), lambda at: bool(typed[at].strip())) if filled
    ]
    for stretch in stretches:
        for has_bars, group in groupby(stretch, lambda at: bool(_BAR.search(typed[at]))):
            part = {at: typed[at] for at in group}
            lines |= (
                _table(part) if has_bars and _is_a_table(list(part.values())) else _running(part, len(stretches) == 1)
            )
        if first := lines.get(stretch[0]):
            lines[stretch[0]] = replace(first, opens=True)
    return lines


def _is_a_table(rows: list[str]) -> bool:
    return any(map(_is_an_underline, rows[1:2])) or all(row.lstrip().startswith("|") for row in rows)


def _is_an_underline(row: str) -> bool:
    return all(map(_UNDERLINE.fullmatch, _cells(row))) and "--" in row.replace(":", "-")


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _BAR.split(re.sub(r"^\||(?<!\\)\|$", "", row.strip()))]


def _table(typed: dict[int, str]) -> dict[int, Line]:
    rows = {at: _cells(row) for at, row in typed.items()}
    first, width = min(rows), max(map(len, rows.values()))
    underline = rows.pop(first + 1) if _is_an_underline(typed.get(first + 1, "")) else []
    aligns = [_ALIGNS.get((cell[0] == ":", cell[-1] == ":"), "left") for cell in underline]
    return {
        at: Line(
            Style.HEAD if underline and at == first else Style.ROW,
            tuple(_emphasised([cell])[0] for cell in cells + [""] * (width - len(cells))),
            opens=at == first,
            aligns=tuple(aligns + ["left"] * (width - len(aligns))),
        )
        for at, cells in rows.items()
    }


def _running(typed: dict[int, str], each_opens: bool) -> dict[int, Line]:
    styles, texts = zip(*(_opening(line.strip()) for line in typed.values()), strict=True)
    lines = {}
    for (at, line), style, cell in zip(typed.items(), styles, _emphasised(texts), strict=True):
        is_listed = style in (Style.BULLET, Style.NUMBERED)
        depth = min(_DEEPEST, (len(line) - len(line.lstrip())) // 2) if is_listed else 0
        lines[at] = Line(style, (cell,), opens=each_opens and not is_listed, depth=depth)
    return lines


def _opening(line: str) -> tuple[Style, str]:
    found = ((style, line[mark.end() :]) for style, opening in _OPENINGS.items() if (mark := opening.match(line)))
    return next(found, (Style.TEXT, line))


def _emphasised(texts: Sequence[str]) -> list[Cell]:
    """Emphasis may run on from one line to the next."""
    if not any(map(_MARKS.search, texts)):
        return [(Run(text),) if text else () for text in texts]
    cells: list[list[Run]] = [[]]
    for run in _runs("\n".join(texts)):
        first, *others = run.text.split("\n")
        cells[-1].append(replace(run, text=first))
        cells += [[replace(run, text=text)] for text in others]
    return [tuple(run for run in cell if run.text) for cell in cells]


def _runs(text: str) -> Iterator[Run]:
    depths = dict.fromkeys(_EMPHASIS.values(), 0)
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag in _EMPHASIS:
            depths[_EMPHASIS[token.tag]] += token.nesting
        else:
            words = "\n" if token.type == "hardbreak" else token.content
            yield Run(words, **{look: depth > 0 for look, depth in depths.items()})


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to load, and most handouts have no emphasis

    return MarkdownIt("zero").enable(["emphasis", "strikethrough", "escape"])
