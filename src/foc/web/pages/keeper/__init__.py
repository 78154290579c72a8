"""The Keeper's bars, and the smaller pages between games."""

from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Regions

from ..alerts import keepers_alerts
from ..site import Endpoint, Page, Panels
from .bars import latest, top_bar
from .log import log_page


def around(visit: KeeperVisit) -> Regions:
    return {"top": top_bar(visit), "alerts": keepers_alerts(visit), "latest": latest(visit)}


PAGES: dict[str, Page[KeeperVisit]] = {"log": Page(log_page)}
PANELS: Panels[KeeperVisit] = {}
ENDPOINTS: list[Endpoint[KeeperVisit]] = []
