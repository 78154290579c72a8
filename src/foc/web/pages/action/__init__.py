"""Whatever is open (rolls, tests, hits, compels, contests), and the panels that roll."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Panels

PANELS: Panels[Visit] = {}
KEEPER_PANELS: Panels[KeeperVisit] = {}
