"""Character sheets: reading one, building one, and spending an advance."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Page, Panels

PLAYERS_BUILDER = Page[Visit](lambda visit: {})
KEEPERS_BUILDER = Page[KeeperVisit](lambda visit: {})
PANELS: Panels[Visit] = {}
KEEPER_PANELS: Panels[KeeperVisit] = {}
