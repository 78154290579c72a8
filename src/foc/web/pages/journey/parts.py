"""The journey in a casebook, and on the TV, which has room for only so many stations."""

from itertools import groupby
from math import ceil

from foc.campaign.casebook.journey import Station, journey
from foc.web.live.visit import Visit
from foc.web.render.context import Context

_ACROSS, _ROWS, _FEW = 8, 4, 6

Stretches = list[tuple[str, list[Station]]]


class Upright(Context, frozen=True, kw_only=True):
    template = "journey/upright.html"
    stretches: Stretches
    on_the_tv: bool


class ContentsLine(Context, frozen=True, kw_only=True):
    template = "journey/line.html"
    latest: str


class OnScreen(Context, frozen=True, kw_only=True):
    template = "journey/screen.html"
    rows: list[Stretches]
    across: int
    earlier: int  # how many there was no room for
    whole: bool  # it has the screen to itself


def upright(visit: Visit) -> Upright:
    return Upright(stretches=_stretches(journey(visit.casebook)), on_the_tv=visit.view.showing == "journey")


def line(visit: Visit) -> ContentsLine | None:
    stations = journey(visit.casebook)
    return ContentsLine(latest=next((one.name for one in stations if one.here), "")) if stations else None


def on_screen(visit: Visit) -> OnScreen:
    return _wound(journey(visit.casebook), _ACROSS * _ROWS, whole=True)


def lately(visit: Visit) -> OnScreen | None:
    """Between scenes."""
    stations = journey(visit.casebook)
    return _wound(stations, _FEW, whole=False) if stations else None


def _wound(stations: list[Station], most: int, *, whole: bool) -> OnScreen:
    shown = stations[-most:]
    widest = _ACROSS if len(shown) > 2 * _FEW else _FEW  # fewer are set in larger type
    across = ceil(len(shown) / ceil(len(shown) / widest)) if shown else 1
    rows = [_stretches(shown[n : n + across]) for n in range(0, len(shown), across)]
    return OnScreen(rows=rows, across=across, earlier=len(stations) - len(shown), whole=whole)


def _stretches(stations: list[Station]) -> Stretches:
    return [(name, list(run)) for name, run in groupby(stations, key=lambda one: one.stretch)]
