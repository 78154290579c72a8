"""A handout's text as one reader gets it: set in lines, with their gaps and with what was slipped in for them."""

from functools import lru_cache

from msgspec.structs import replace

from foc.prose.lines import set_lines
from foc.rules.handouts import HandoutKind, Line, Style
from foc.rules.reading import Grasp, fragments

Slipped = tuple[tuple[int, str], ...]  # each after so many lines

_LONGEST_HEADLINE = 80
_SERIES = {Style.HEAD: Style.ROW, Style.ROW: Style.ROW, Style.BULLET: Style.BULLET, Style.NUMBERED: Style.NUMBERED}


@lru_cache(maxsize=4096)  # every view of a reader asks again for their whole casebook
def reading_of(
    text: str, kind: HandoutKind, grasp: Grasp, key: str, slipped: Slipped = ()
) -> tuple[tuple[Line, ...], tuple[str, ...]]:
    """Its lines, and their bare words. A slipped line is set with the others, so nothing can tell it from them."""
    typed = _with_slipped([] if grasp is Grasp.NONE else text.splitlines(), slipped)
    lines = set_lines([words for words, _ in typed])
    if kind is HandoutKind.NEWSPAPER and len(lines) > 1 and _is_a_headline(first := lines[min(lines)]):
        lines[min(lines)] = replace(first, style=Style.HEADING)
    read = tuple(
        fragments(line, key) if grasp is Grasp.FRAGMENTS and typed[at][1] else line for at, line in lines.items()
    )
    return read, tuple(line.words for line in read if any(line.cells))


def _is_a_headline(line: Line) -> bool:
    is_a_sentence = line.words.endswith((".", ",", ":")) and not line.words.isupper()
    return line.style is Style.TEXT and len(line.words) <= _LONGEST_HEADLINE and not is_a_sentence


def _with_slipped(written: list[str], slipped: Slipped) -> list[tuple[str, bool]]:
    """Each line, and whether it is the handout's own."""
    typed = [(words, True) for words in written]
    lines = set_lines(written) if slipped else {}
    has_blanks = not all(map(str.strip, written))
    places = [(_place(lines, after, text), after, text) for after, text in slipped]
    for at, _, text in sorted(places, key=lambda one: one[:2])[::-1]:
        new = text.splitlines()
        if has_blanks and not _goes_on(lines.get(at - 1), text) and at not in list(lines)[1:]:
            new = ["", *new, ""]
        typed[at:at] = [(words, False) for words in new]
    return typed


def _place(lines: dict[int, Line], after: int, text: str) -> int:
    """A line that would break a table or a list in two goes below it."""
    passed, ahead = list(lines)[:after], list(lines)[after:]
    while passed and ahead and not lines[ahead[0]].opens:
        above, below = lines[passed[-1]], lines[ahead[0]]
        if _SERIES.get(above.style) is not below.style or _goes_on(above, text):
            break
        passed.append(ahead.pop(0))
    return passed[-1] + 1 + (lines[passed[-1]].style is Style.HEAD) if passed else 0


def _goes_on(above: Line | None, text: str) -> bool:
    """Whether it is one more row or item."""
    return above is not None and any(line.style is _SERIES.get(above.style) for line in set_lines([text]).values())
