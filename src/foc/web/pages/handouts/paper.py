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
    number: int
    count: int


class ReadingPanel(Context, frozen=True, kw_only=True):
    template = "handouts/reading.html"
    handout: HandoutView


def shown(visit: Visit) -> Shown | None:
    """The one on the TV, whose own view has no other."""
    found = (one for one in visit.view.handouts if one.on_screen or visit.seat.role == "screen")
    if not (handout := next(found, None)):
        return None
    pages = pages_of(handout)
    number = min(handout.page, len(pages))
    return Shown(handout=handout, leaf=pages[number - 1], number=number, count=len(pages))


def reading_panel(visit: Visit, id: str) -> ReadingPanel:
    return ReadingPanel(handout=by_id(visit.view.handouts, id))
