"""The dread forecast."""

from foc.web.live.visit import KeeperVisit

from ..site import Page

PAGE = Page[KeeperVisit](lambda visit: {"main": None})
