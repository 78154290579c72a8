"""What is no part of the game, and must be seen on any page."""

from msgspec import Struct

from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context


class Knock(Struct, frozen=True):
    """A phone that waits for the Keeper's nod."""

    id: str  # the target of `admit` and `turn-away`
    name: str  # of the investigator whom it asks for


class Alerts(Context, frozen=True, kw_only=True):
    template = "alerts.html"
    paused: bool
    knocks: tuple[Knock, ...] = ()
    join_shown: bool = False


def alerts(visit: Visit) -> Alerts:
    return Alerts(paused=visit.paused)


def keepers_alerts(visit: KeeperVisit) -> Alerts:
    names = {card.id: card.name for card in visit.view.investigators}
    knocks = tuple(Knock(one.id, names[one.seat]) for one in visit.table.waiting_room.waiting if one.seat in names)
    return Alerts(paused=visit.paused, knocks=knocks, join_shown=visit.table.show_join and visit.page != "seats")
