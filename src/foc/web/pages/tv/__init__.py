"""The shared screen."""

from foc.web.live.visit import Visit
from foc.web.render.context import Regions

from ..alerts import alerts
from ..site import Page


def around(visit: Visit) -> Regions:
    return {"alerts": alerts(visit)}


PAGE = Page[Visit](lambda visit: {"main": None})
