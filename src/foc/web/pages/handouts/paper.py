"""The page of a handout that the TV shows."""

from foc.campaign.handout_pages import Page, pages_of
from foc.campaign.views.shapes import HandoutView
from foc.web.live.visit import Visit
from foc.web.render.context import Context


class Shown(Context, frozen=True, kw_only=True):
    template = "handouts/shown.html"
    handout: HandoutView
    page: Page


def shown(visit: Visit) -> Shown | None:
    """The one on the TV, whose own view has no other."""
    found = visit.view.handouts if visit.seat.role == "screen" else []
    return next((Shown(handout=one, page=pages_of(one)[one.page - 1]) for one in found), None)
