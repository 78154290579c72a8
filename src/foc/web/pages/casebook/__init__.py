"""The casebook: a phone's third tab, a page of the Keeper's, and a panel over the Keeper's other pages."""

from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Later, Regions

from ..site import Page, Panels
from .open_part import open_part


def tab(visit: Visit) -> Regions:
    return {"main": open_part(visit, visit.query)}


def _panel(visit: KeeperVisit, **address: str) -> Context | Later:
    return open_part(visit, address, in_panel=True)


PAGE = Page[KeeperVisit](tab)
PANELS: Panels[KeeperVisit] = {"casebook": _panel}
