"""The Keeper writes in the log."""

from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import party


class LogNote(Context, frozen=True, kw_only=True):
    template = "keeper/log_note.html"
    party: dict[str, str]  # their names, by id


def log_note_panel(visit: KeeperVisit) -> LogNote:
    return LogNote(party={card.id: card.name for card in party(visit.view)})
