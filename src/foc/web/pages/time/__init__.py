"""The clock, tracks and timed events."""

from foc.web.live.visit import KeeperVisit

from ..site import Panels
from .panels import event_panel, time_panel, timetable_panel, track_panel

KEEPER_PANELS: Panels[KeeperVisit] = {
    "time": time_panel,
    "timetable": timetable_panel,
    "track": track_panel,
    "event": event_panel,
}
