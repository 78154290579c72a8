"""The log, a page at a time."""

from foc.campaign.reading import LogLine
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import cards

from ..parts.queries import number_in

_LINES = 60


class LogPage(Context, frozen=True, kw_only=True):
    template = "keeper/log.html"
    lines: list[LogLine]  # the latest first
    players: dict[str, str]  # the names of those who made them or alone read them, by id
    is_latest: bool
    earlier: int | None  # the entry before which the log goes on


def log_page(visit: KeeperVisit) -> LogPage:
    before = number_in(visit.query.get("before"))
    lines = visit.log(_LINES, before)
    named = {id for line in lines for id in (line.by, *line.only_for)}
    return LogPage(
        lines=lines[::-1],
        players={card.id: card.name for card in cards(visit.view) if card.id in named},
        is_latest=before is None,
        earlier=lines[0].entry if lines and lines[0].entry != 1 else None,
    )
