"""What stays put above and below the tabs."""

from foc.campaign.views.shapes import Card
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import card


class Top(Context, frozen=True, kw_only=True):
    template = "phone/top.html"
    card: Card
    has_a_note: bool


class Tabs(Context, frozen=True, kw_only=True):
    template = "phone/tabs.html"
    current: str | None  # none on another page, such as the builder
    unread: int
    reading: str  # the unread handout or clue that is open


def own_card(visit: Visit) -> Card:
    return card(visit.view, visit.view.character)


def tab_of(visit: Visit) -> str:
    asked = visit.query.get("tab", "")
    if "part" in visit.query:
        return "casebook"
    return asked if asked in ("scene", "casebook") else "sheet"


def top(visit: Visit) -> Top:
    return Top(card=own_card(visit), has_a_note=bool(visit.unread.notes))


def tabs(visit: Visit) -> Tabs:
    opened = visit.panel_arguments.get("id") or visit.query.get("id", "")
    return Tabs(
        current=None if visit.page else tab_of(visit),
        unread=visit.unread.count,
        reading=opened if opened in visit.unread.pages else "",
    )
