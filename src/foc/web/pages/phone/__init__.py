"""A player's phone."""

from foc.web.live.visit import Visit
from foc.web.render.context import Regions

from ..alerts import alerts
from ..site import Page, Panels


def around(visit: Visit) -> Regions:
    return {"alerts": alerts(visit)}


PAGE = Page[Visit](lambda visit: {"main": None})
PANELS: Panels[Visit] = {}
