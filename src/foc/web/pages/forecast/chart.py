"""The geometry of the party's descent. The template only draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from foc.odds import Case, Forecast, cost_phrase
from foc.odds.course import Dread, Leg
from foc.odds.descents import Descent, Step
from foc.odds.forecasts import Outlook
from foc.rules.chapters import Rest
from foc.rules.words import Phrase

WIDTH, HEIGHT = 500, 272
LEFT, RIGHT, TOP, BOTTOM = 38, 418, 24, 236
STYLES = 6  # of line, each with its own colour, dash and mark
_LABEL, _NARROWEST_COLUMN, _APART = 14, 24, 2.4


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    kind: str  # stress, psychosis or insane
    told: Phrase


@dataclass
class Line:
    name: str
    style: int
    points: list[tuple[float, float]]
    marks: list[Mark]
    label_y: float = 0


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    levels: list[tuple[int, float]]  # a reserve, and its height
    bands: list[tuple[Leg, float, float]]  # a scene, its left edge and its width
    columns: list[tuple[Dread, float]]  # as many as can be read
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT
    top: int = TOP
    bottom: int = BOTTOM


def chart(seen: Forecast, case: Case) -> Chart:
    """All the cases of one forecast have the same scales."""
    party = [outlook for outlook in seen.investigators if outlook.tested]
    scales, dreads = _Scales(seen, party), list(seen.dreads.values())
    # Sheets are often alike, and lines that coincide would hide each other.
    apart = min(_APART, 12 / max(len(party), 1))
    lines = [
        scales.line(outlook, outlook.cases[case], place, apart * (place - (len(party) - 1) / 2))
        for place, outlook in enumerate(party)
    ]
    _place_labels(lines)
    return Chart(
        lines=lines,
        levels=[(level, scales.y(level)) for level in range(0, scales.most + 1, 3 * ceil(scales.most / 24))],
        bands=[
            (leg, scales.x(scales.places[leg.dreads[0].id]), round(scales.column * len(leg.dreads), 1))
            for leg in seen.scenes
            if leg.dreads
        ],
        columns=[
            (dreads[place], scales.x(place + 0.5))
            for place in range(0, len(dreads), ceil(_NARROWEST_COLUMN / scales.column))
        ],
    )


def gravity(step: Step) -> str:
    """The worst that a horror cost, as the style sheet calls it."""
    if step.after.insane:
        return "insane"
    return "psychosis" if step.payment and step.payment.slots else "stress"


class _Scales:
    def __init__(self, seen: Forecast, party: Sequence[Outlook]) -> None:
        self.dreads = seen.dreads
        self.places = {id: place for place, id in enumerate(self.dreads)}
        self.column = (RIGHT - LEFT) / max(len(self.dreads), 1)
        self.rests = list(_rests(seen))
        steps = (step for outlook in party for descent in outlook.cases.values() for step in descent.steps)
        self.most = max([3, *(step.before.reserve for step in steps), *(one.start.reserve for one in party)])

    def x(self, place: float) -> float:
        return round(LEFT + place * self.column, 1)

    def y(self, reserve: int, nudge: float = 0) -> float:
        return round(BOTTOM - (BOTTOM - TOP - 12) * reserve / self.most + nudge, 1)

    def line(self, outlook: Outlook, descent: Descent, number: int, nudge: float) -> Line:
        """Level between horrors: it falls at each that costs something, and climbs at a rest."""
        level, passed, marks = outlook.start.reserve, 0, []
        course = [(0.0, level)]
        for step in descent.steps:
            place = self.places[step.dread]
            if step.before.reserve != level:
                rest = next((rest for rest in self.rests if passed <= rest <= place), place)
                course += [(max(rest - 0.15, 0), level), (rest + 0.1, step.before.reserve)]
            level, passed = step.after.reserve, place + 1
            if step.after != step.before:
                course += [(place + 0.2, step.before.reserve), (place + 0.5, level)]
                facts = {"who": outlook.name, "horror": self.dreads[step.dread].name, "cost": cost_phrase(step)}
                x = round(self.x(place + 0.5) + nudge * min(self.column / 24, 3), 1)
                course[-1] = ((x - LEFT) / self.column, level)
                told = Phrase("{who}, at {horror}: {cost}", **facts)
                marks.append(Mark(x, self.y(level, nudge), gravity(step), told))
        if descent.insane_at is None:
            course.append((max(len(self.places), 1), level))
        points = [(self.x(place), self.y(reserve, nudge)) for place, reserve in course]
        return Line(outlook.name, number % STYLES, points, marks)


def _rests(seen: Forecast) -> Iterator[int]:
    """For each rest, the number of horrors before it."""
    passed = 0
    for leg in seen.scenes:
        for dread in leg.dreads:
            passed += 1
            yield from [passed] if dread.rest is not Rest.NONE else []
        yield from [passed] if leg.rest is not Rest.NONE else []


def _place_labels(lines: Sequence[Line]) -> None:
    """Each at the height where its line ends, or as near as its neighbours let it."""
    ranked = sorted(lines, key=lambda line: line.points[-1][1])
    gap = min(_LABEL, (HEIGHT - TOP) / max(len(lines), 1))
    edge = TOP - gap
    for line in ranked:
        edge = line.label_y = max(line.points[-1][1], edge + gap)
    edge = HEIGHT - _LABEL + gap
    for line in reversed(ranked):
        edge = line.label_y = round(min(line.label_y, edge - gap), 1)
