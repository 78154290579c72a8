"""Whatever is open (rolls, tests, hits, compels, contests), and the panels that roll."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Panels
from .decisions import decisions, latest
from .struggle import struggle
from .zones import zones

__all__ = ["KEEPER_PANELS", "PANELS", "decisions", "latest", "struggle", "zones"]

PANELS: Panels[Visit] = {}
KEEPER_PANELS: Panels[KeeperVisit] = {}
