"""A scene's plan: whole for the Keeper, and for everyone else only the rooms that are uncovered."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Endpoint, Panels
from .keepers import miniature, plan_panel
from .marking import rooms_panel
from .seen import picture, seen

__all__ = ["ENDPOINTS", "KEEPER_PANELS", "miniature", "seen"]

KEEPER_PANELS: Panels[KeeperVisit] = {"plan": plan_panel, "rooms": rooms_panel}
ENDPOINTS: list[Endpoint[Visit]] = [Endpoint("plan/{digest}", picture)]
