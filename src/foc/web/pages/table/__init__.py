"""The Keeper's table, which has two moods: at rest the text has the centre, and in play whatever is open has it."""

from foc.campaign.views.shapes import View
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Regions

from .. import action, scenes
from ..plan import miniature
from ..scenes.whereabouts import whereabouts
from ..site import Assets, Page, Panels
from ..time.regions import due, tracks
from . import items, npcs, party, scene, text, tray, zones


def in_play(view: View) -> bool:
    """A compel is talk, so it is shown above the text."""
    return bool(view.open or view.hits or view.conflict or view.contest or view.challenge)


def _regions(visit: KeeperVisit) -> Regions:
    playing, plan = in_play(visit.view), miniature(visit)
    return {
        "where": whereabouts(visit.view),
        "party": party.party(visit, playing),
        "company": None if playing else npcs.company(visit),
        "now": scene.now(visit),
        "decide": action.decisions(visit),
        "struggle": action.struggle(visit),
        "npcs": npcs.opposition(visit) if playing else None,
        "text-tab": text.TextTab() if playing else None,
        "text": text.text(visit),
        "scenes": scene.next_scene(visit),
        "plan": plan,
        "tray": tray.tray(visit),
        "aspects": scene.aspects(visit),
        "zones": action.zones(visit, [room.id for room in plan.rooms] if plan else ()),
        "tracks": tracks(visit.view),
        "due": due(visit.view),
        "debts": tray.debts(visit),
    }


PAGE = Page[KeeperVisit](_regions, Assets(styles=["scenes"]))
PANELS: Panels[Visit] = {"item": items.item}
KEEPER_PANELS: Panels[KeeperVisit] = {
    **scenes.KEEPER_PANELS,
    "scene": scene.scene_panel,
    "session": scene.session_panel,
    "prepared": text.prepared,
    "npc": npcs.new_npc,
    "zone": zones.zone,
    "new-item": items.new_item,
    "tray": tray.whole_tray,
}
