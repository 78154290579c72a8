"""“Previously…”, in the casebook and on the TV."""

from foc.web.live.visit import Visit

from ..site import Panels
from .parts import line, on_screen, recap

__all__ = ["PARTS", "line", "on_screen"]

PARTS: Panels[Visit] = {"recap": recap}
