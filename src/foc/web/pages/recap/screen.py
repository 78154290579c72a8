"""The recap that all share, fitted to a TV, which cannot be scrolled."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.casebook.recap import previous_session
from foc.campaign.casebook.shapes import Line, Recap, Section
from foc.web.live.visit import Visit
from foc.web.render.context import Context

# As recap.css has them, in hundredths of the screen's height.
_WIDTH, _HEIGHT, _GUTTER = 160, 70, 6
_TYPES = (4.4, 3.8, 3.3, 2.9)  # the least can be read at three metres
_LETTER, _LEADING, _BETWEEN, _HEADING, _FOREWORD = 0.5, 1.25, 0.25, 2.2, 120


class Passage(Struct, frozen=True):
    section: Section
    more: int = 0  # lines that are left to the phones


class OnScreen(Context, frozen=True, kw_only=True):
    template = "recap/screen.html"
    recap: Recap
    type: float
    columns: list[list[Passage]]


def on_screen(visit: Visit) -> OnScreen:
    return fitted(visit.casebook.recap(previous_session(visit.view)))


def fitted(recap: Recap) -> OnScreen:
    """The type shrinks first. Then names lose what is said of them, and at last the longest lists their ends."""
    for passages in _abridgements(recap):
        for size in _TYPES:
            room = _HEIGHT / size - _rows(recap.foreword, _FOREWORD / size) * _LEADING
            for count in (1, 2, 3):
                if columns := _in_columns(passages, count, min(_WIDTH / count - _GUTTER, 110) / size, room):
                    return OnScreen(recap=replace(recap, sections=()), type=size, columns=columns)
    return OnScreen(recap=replace(recap, sections=()), type=_TYPES[-1], columns=[])


def _abridgements(recap: Recap) -> Iterator[list[Passage]]:
    yield [Passage(section) for section in recap.sections]
    bare = [replace(one, lines=tuple(map(_bare, one.lines))) for one in recap.sections]
    for most in range(max((len(one.lines) for one in bare), default=0), 0, -1):
        yield [Passage(replace(one, lines=one.lines[:most]), len(one.lines[most:])) for one in bare]


def _bare(line: Line) -> Line:
    return line if line.reworded else replace(line, text=line.lead or line.text)


def _in_columns(passages: list[Passage], count: int, width: float, room: float) -> list[list[Passage]]:
    """As even as they can be, or none if they do not fit. Lengths are in ems."""
    heights = [_height(one, width) for one in passages]
    ways = [[0, *cuts] for cuts in combinations(range(1, len(passages)), count - 1)]
    spans = [list(pairwise([*starts, len(passages)])) for starts in ways]
    tallest, best = min(((max(sum(heights[a:b]) for a, b in way), way) for way in spans), default=(room + 1, []))
    return [passages[a:b] for a, b in best] if tallest <= room else []


def _height(passage: Passage, width: float) -> float:
    rows = [max(1, _rows(line.text, width - 2)) for line in passage.section.lines] + [1] * bool(passage.more)
    return _HEADING + sum(rows) * _LEADING + len(rows) * _BETWEEN


def _rows(text: str, width: float) -> int:
    return sum(ceil(max(1, len(paragraph)) * _LETTER / width) for paragraph in text.splitlines())
