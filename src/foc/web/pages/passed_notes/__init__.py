"""Notes between the Keeper and one player."""

from foc.campaign.passed_notes import PassedNote, thread
from foc.campaign.unread import notes_topic
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import card

from ..parts.pagination import Paged, paged
from ..site import Panels

_ON_A_PAGE = 12


class Thread(Context, frozen=True, kw_only=True):
    template = "passed_notes/thread.html"
    who: str
    name: str
    notes: Paged[PassedNote]
    unread: str  # its topic, until it is read


class Line(Context, frozen=True, kw_only=True):
    template = "passed_notes/line.html"
    unread: int


def thread_panel(visit: Visit, *, who: str = "", page: str = "") -> Thread:
    """A player has only their own, whatever the address says."""
    person = card(visit.view, who if visit.seat.is_keeper else visit.view.character)
    return Thread(
        who=person.id,
        name=person.name,
        notes=paged(thread(visit.casebook.memory, person.id)[::-1], _ON_A_PAGE, page),
        unread=notes_topic(person.id) if person.id in visit.unread.notes else "",
    )


def line(visit: Visit) -> Line | None:
    """The Keeper's are behind each investigator's card."""
    return None if visit.seat.is_keeper else Line(unread=sum(visit.unread.notes.values()))


PANELS: Panels[Visit] = {"passed": thread_panel}
