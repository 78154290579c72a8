"""Writing a chapter."""

from foc.web.live.visit import KeeperVisit

from ..site import Page, Panels

PAGE = Page[KeeperVisit](lambda visit: {"main": None})
PANELS: Panels[KeeperVisit] = {}
