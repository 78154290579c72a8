"""The Keeper's bars, and the smaller pages between games."""

from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Regions

from ..alerts import keepers_alerts
from ..site import Assets, Endpoint, Page, Panels
from . import safekeeping
from .bars import latest, top_bar
from .downtime import downtime_page
from .everyone import everyone_panel
from .house import house_page
from .log import log_page
from .log_note import log_note_panel
from .party import party_page
from .seats import seats_page
from .view_as import view_as_page


def around(visit: KeeperVisit) -> Regions:
    return {"top": top_bar(visit), "alerts": keepers_alerts(visit), "latest": latest(visit)}


_STYLES = ["house"]
PAGES: dict[str, Page[KeeperVisit]] = {
    "party": Page(party_page, Assets(_STYLES)),
    "seats": Page(seats_page, Assets(_STYLES, ["seats"])),
    "as": Page(view_as_page, Assets(_STYLES)),
    "downtime": Page(downtime_page, Assets(_STYLES)),
    "log": Page(log_page),
    "house": Page(house_page, Assets(scripts=["house"])),
}
PANELS: Panels[KeeperVisit] = {"log-note": log_note_panel, "everyone": everyone_panel}
ENDPOINTS: list[Endpoint[KeeperVisit]] = safekeeping.ENDPOINTS
