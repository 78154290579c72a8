"""Handouts, and their pictures."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Endpoint, Panels
from .panels import handout_panel, handouts_panel
from .paper import shown
from .pictures import picture, proof

__all__ = ["ENDPOINTS", "KEEPER_PANELS", "shown"]

KEEPER_PANELS: Panels[KeeperVisit] = {"handout": handout_panel, "handouts": handouts_panel}
ENDPOINTS: list[Endpoint[Visit]] = [
    Endpoint("picture/{digest}", picture),
    Endpoint("proof", proof, "POST", takes_a_picture=True),
]
