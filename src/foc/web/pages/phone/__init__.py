"""A player's phone."""

from foc.web.live.visit import Visit
from foc.web.render.context import Regions

from .. import action, casebook
from ..alerts import alerts
from ..site import Page, Panels
from .bars import tab_of, tabs, top
from .scene import scene_tab
from .sheet import pocket_panel, print_panel, sheet_tab

_TABS = {"sheet": sheet_tab, "scene": scene_tab, "casebook": casebook.tab}
# Those of frame.html. A tab empties the ones that it does not fill.
_EMPTY: Regions = dict.fromkeys(
    ("main", "elsewhere", "struggle", "tracks", "aspects", "plan", "zones", "sheet", "more")
)


def around(visit: Visit) -> Regions:
    return {"top": top(visit), "alerts": alerts(visit), "decide": action.decisions(visit, True), "tabs": tabs(visit)}


def _open_tab(visit: Visit) -> Regions:
    return {**_EMPTY, **_TABS[tab_of(visit)](visit)}


PAGE = Page[Visit](_open_tab)
PANELS: Panels[Visit] = {"pocket": pocket_panel, "print": print_panel}
