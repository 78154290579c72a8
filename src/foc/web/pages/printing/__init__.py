"""The PDFs."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Endpoint, Page

PAGE = Page[KeeperVisit](lambda visit: {"main": None})
ENDPOINTS: list[Endpoint[Visit]] = []
KEEPER_ENDPOINTS: list[Endpoint[KeeperVisit]] = []
