"""Character sheets: reading one, building one, and spending an advance."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Page, Panels
from .abilities import sheet

__all__ = ["KEEPERS_BUILDER", "KEEPER_PANELS", "PANELS", "PLAYERS_BUILDER", "sheet"]

PLAYERS_BUILDER = Page[Visit](lambda visit: {"main": None})
KEEPERS_BUILDER = Page[KeeperVisit](lambda visit: {"main": None})
PANELS: Panels[Visit] = {}
KEEPER_PANELS: Panels[KeeperVisit] = {}
