"""The shared screen."""

from foc.web.live.visit import Visit
from foc.web.render.context import Regions

from .. import action, handouts
from ..alerts import alerts
from ..site import Assets, Page
from .boards import board, company, interval, marquee, waiting

# Those of frame.html.
_EMPTY: Regions = dict.fromkeys(
    ("interval", "marquee", "board", "zones", "struggle", "waiting", "latest", "handout", "company")
)


def around(visit: Visit) -> Regions:
    return {"alerts": alerts(visit)}


def _screen(visit: Visit) -> Regions:
    if drawn := interval(visit):
        return {**_EMPTY, "interval": drawn}
    view = visit.view
    return {
        **_EMPTY,
        "marquee": marquee(view),
        "board": board(view),
        "zones": action.zones(visit),
        "struggle": action.struggle(visit),
        "waiting": waiting(view),
        "latest": action.latest(visit),
        "handout": handouts.shown(visit),
        "company": company(view),
    }


ASSETS = Assets(styles=["pieces", "pictures", "props", "time", "action", "screen"], scripts=["live"])
PAGE = Page[Visit](_screen)
