"""A handout as it is read: on the TV, and on a phone."""

from msgspec import Struct

from foc.campaign.handout_pages import Page, pages_of
from foc.campaign.views.shapes import HandoutView
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import by_id


class Title(Struct, frozen=True):
    """A handout in a list."""

    id: str
    name: str
    picture: str

    @classmethod
    def of(cls, handout: HandoutView) -> "Title":
        return cls(handout.id, handout.name, handout.picture)


class Shown(Context, frozen=True, kw_only=True):
    template = "handouts/shown.html"
    handout: HandoutView
    leaf: Page


class ReadingPanel(Context, frozen=True, kw_only=True):
    template = "handouts/reading.html"
    handout: HandoutView


def shown(visit: Visit) -> Shown | None:
    """The one on the TV, whose own view has no other."""
    found = visit.view.handouts if visit.seat.role == "screen" else []
    return next((Shown(handout=one, leaf=pages_of(one)[one.page - 1]) for one in found), None)


def reading_panel(visit: Visit, id: str) -> ReadingPanel:
    return ReadingPanel(handout=by_id(visit.view.handouts, id))
