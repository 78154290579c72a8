"""Between chapters: time passing, milestones, recaps and loose ends."""

from foc.campaign.downtime import Pursuits, pursuits
from foc.campaign.timetable import minutes_to_the_next
from foc.campaign.views.shapes import Card, DebtView
from foc.campaign.views.time_shapes import EventView
from foc.content import compendium
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import keepers

_RECAPS = 3  # until all are asked for


class DowntimePage(Context, frozen=True, kw_only=True):
    template = "keeper/downtime.html"
    place: str
    date: str
    time: str
    events: list[EventView]
    can_stop: bool  # something is yet to fall due
    pursuits: list[Pursuits]
    investigators: list[Card]
    sessions: list[int]  # the latest first
    debts: list[DebtView]
    loose_ends: list[str]


def downtime_page(visit: KeeperVisit) -> DowntimePage:
    view, sessions = visit.view, list(range(visit.view.session, 0, -1))
    return DowntimePage(
        place=view.place,
        date=view.date,
        time=view.time,
        events=keepers(view).events,
        can_stop=minutes_to_the_next(visit.state) is not None,
        pursuits=pursuits(visit.state, compendium().specialities),
        investigators=view.investigators,
        sessions=sessions if visit.query.get("recaps") else sessions[:_RECAPS],
        debts=keepers(view).debts,
        loose_ends=keepers(view).loose_ends,
    )
