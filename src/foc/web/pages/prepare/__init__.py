"""Writing a chapter."""

from foc.web.live.visit import KeeperVisit

from ..clues.revelation import revelation_panel
from ..site import Assets, Page, Panels
from .cast_panel import cast_panel
from .chapter_panels import chapter_panel, chapters_panel
from .hardness import hardness_panel
from .page import prepare_page
from .prop_panel import prop_panel

PAGE = Page[KeeperVisit](prepare_page, Assets(styles=["prepare"]))
PANELS: Panels[KeeperVisit] = {
    "prop": prop_panel,
    "revelation": revelation_panel,
    "chapter": chapter_panel,
    "chapters": chapters_panel,
    "waiting": cast_panel,
    "hardness": hardness_panel,
}
