"""What stays put above and below the tabs."""

from foc.campaign.views.shapes import Card
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import card, sheet


class Top(Context, frozen=True, kw_only=True):
    template = "phone/top.html"
    card: Card
    refresh: int


class Tabs(Context, frozen=True, kw_only=True):
    template = "phone/tabs.html"
    current: str | None  # none on another page, such as the builder
    handouts: int


def own_card(visit: Visit) -> Card:
    return card(visit.view, visit.view.character)


def tab_of(visit: Visit) -> str:
    asked = visit.query.get("tab", "")
    if "part" in visit.query:
        return "casebook"
    return asked if asked in ("scene", "journal", "casebook") else "sheet"


def top(visit: Visit) -> Top:
    own = own_card(visit)
    return Top(card=own, refresh=sheet(own).refresh)


def tabs(visit: Visit) -> Tabs:
    return Tabs(current=None if visit.page else tab_of(visit), handouts=len(visit.view.handouts))
