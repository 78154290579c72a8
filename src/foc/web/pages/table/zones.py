"""The panel of one zone, or for new ones."""

from foc.campaign.views.shapes import ZoneView
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import at_hand, by_id

from ..notes.text import Text, on_a_card


class NewZones(Context, frozen=True, kw_only=True):
    template = "table/new_zones.html"
    zones: list[ZoneView]
    in_scene: bool


class ZonePanel(Context, frozen=True, kw_only=True):
    template = "table/zone.html"
    zone: ZoneView
    notes: Text
    borders: list[str]
    people: dict[str, str]
    here: set[str]


def zone(visit: KeeperVisit, id: str = "") -> NewZones | ZonePanel:
    view = visit.view
    if not id:
        return NewZones(zones=view.zones, in_scene=view.scene is not None)
    found, people = by_id(view.zones, id), at_hand(view)
    return ZonePanel(
        zone=found,
        notes=on_a_card(visit.state, found.notes),
        borders=[other.name for other in view.zones if other.id in found.borders],
        people={card.id: card.name for card in people},
        here={card.id for card in people if card.zone == id},
    )
