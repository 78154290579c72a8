"""Handouts, and their pictures."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Endpoint, Panels

KEEPER_PANELS: Panels[KeeperVisit] = {}
ENDPOINTS: list[Endpoint[Visit]] = []
