"""Call of Cthulhu stat blocks, converted."""

from foc.web.live.visit import KeeperVisit

from ..site import Endpoint, Page

PAGE = Page[KeeperVisit](lambda visit: {"main": None})
ENDPOINTS: list[Endpoint[KeeperVisit]] = []
