"""The journey as a railway's line diagram: upright in a casebook, and winding across the TV."""

from foc.web.live.visit import Visit

from ..site import Panels
from .parts import lately, line, on_screen, upright

__all__ = ["PARTS", "lately", "line", "on_screen"]

PARTS: Panels[Visit] = {"journey": upright}
