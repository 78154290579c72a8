"""The parts that only a phone needs, since the Keeper has pages for them."""

from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import card, sheet

_LOG_LINES = 30


class Happenings(Context, frozen=True, kw_only=True):
    template = "casebook/log.html"
    entries: list[list[str]]  # the latest first


class Agreed(Context, frozen=True, kw_only=True):
    template = "casebook/agreed.html"
    lines: list[str]
    veils: list[str]
    consents: bool


def happenings(visit: Visit) -> Happenings:
    return Happenings(entries=[line.told for line in reversed(visit.log(_LOG_LINES))])


def agreed(visit: Visit) -> Agreed:
    view = visit.view
    return Agreed(lines=view.lines, veils=view.veils, consents=sheet(card(view, view.character)).consents)
