"""Character sheets: reading one, building one, and spending an advance."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Assets, Page, Panels
from .abilities import sheet
from .additions import new_investigator, new_spell
from .advances import advance_panel
from .builder import pickers
from .builder.page import keepers_builder, players_builder
from .person import person_panel

__all__ = ["KEEPERS_BUILDER", "KEEPER_PANELS", "PANELS", "PLAYERS_BUILDER", "sheet"]

_ASSETS = Assets(styles=["build"], scripts=["build"])

PLAYERS_BUILDER = Page[Visit](players_builder, _ASSETS)
KEEPERS_BUILDER = Page[KeeperVisit](keepers_builder, _ASSETS)
PANELS: Panels[Visit] = {
    "advance": advance_panel,
    "build-skills": pickers.skill_picker,
    "build-fields": pickers.field_picker,
    "build-rank": pickers.rank_picker,
    "build-speciality": pickers.speciality_picker,
    "build-stunt": pickers.stunt_picker,
}
KEEPER_PANELS: Panels[KeeperVisit] = {"person": person_panel, "investigator": new_investigator, "spell": new_spell}
