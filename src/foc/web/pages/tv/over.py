"""What the TV shows in place of its scene."""

from markupsafe import Markup

from foc.campaign.views.shapes import View
from foc.web.http.addresses import qr_svg
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Later
from foc.web.render.lookups import card

from .. import board, handouts, journey, recap


class CloseUp(Context, frozen=True, kw_only=True):
    template = "tv/close_up.html"
    name: str
    picture: str


def _close_up(visit: Visit) -> CloseUp:
    shown = card(visit.view, visit.view.close_up)
    return CloseUp(name=shown.name, picture=shown.picture)


_DRAWN_BY = {
    "handout": handouts.shown,
    "board": board.pinboard,
    "recap": recap.on_screen,
    "journey": journey.on_screen,
    "portrait": _close_up,
}


class Curtain(Context, frozen=True, kw_only=True):
    template = "tv/curtain.html"
    title: str
    join_url: str
    join_code: Markup


def curtain(visit: Visit) -> Curtain | None:
    """The Keeper's, which is also drawn for the join code."""
    view, url = visit.view, visit.join_url
    if not (url or view.curtain):
        return None
    return Curtain(title=view.title, join_url=url, join_code=Markup(qr_svg(url) if url else ""))


def showing(view: View) -> str:
    """`scene`, or what is drawn over it. The screen's own view has only the handout shown."""
    is_a_handout = any(one.on_screen or view.role == "screen" for one in view.handouts)
    return "handout" if is_a_handout else "portrait" if view.close_up else view.showing or "scene"


def over(visit: Visit) -> Context | Later | None:
    draw = _DRAWN_BY.get(showing(visit.view))
    return draw(visit) if draw else None
