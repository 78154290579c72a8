"""The parts that only a phone needs, since the Keeper has pages for them."""

from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import card, sheet

from ..parts.pagination import Paged, paged
from ..parts.queries import number_in

_LOG_LINES = 30


class Happenings(Context, frozen=True, kw_only=True):
    template = "casebook/log.html"
    entries: Paged[list[str]]  # the latest first


class Agreed(Context, frozen=True, kw_only=True):
    template = "casebook/agreed.html"
    lines: list[str]
    veils: list[str]
    consents: bool


def happenings(visit: Visit, page: str = "") -> Happenings:
    lines = visit.log(_LOG_LINES * (number_in(page) or 1) + 1)  # one more shows whether it goes on
    return Happenings(entries=paged([line.told for line in reversed(lines)], _LOG_LINES, page))


def agreed(visit: Visit) -> Agreed:
    view = visit.view
    return Agreed(lines=view.lines, veils=view.veils, consents=sheet(card(view, view.character)).consents)
