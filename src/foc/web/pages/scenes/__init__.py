"""A party in several scenes, and the scenes that it can go to or go back to."""

from foc.web.live.visit import KeeperVisit

from ..site import Panels
from .destinations import scenes_panel
from .notes import notes_panel

KEEPER_PANELS: Panels[KeeperVisit] = {"scenes": scenes_panel, "scene-notes": notes_panel}
