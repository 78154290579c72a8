"""Notes that play: a scene's text, and the panels that its checks, losses and handouts open."""

from foc.web.live.visit import KeeperVisit

from ..site import Panels
from . import panels

KEEPER_PANELS: Panels[KeeperVisit] = {"spot": panels.spot, "give": panels.give, "selection": panels.selection}
