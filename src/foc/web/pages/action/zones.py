"""The zones, and who stands in each."""

from collections.abc import Collection

from msgspec import Struct

from foc.campaign.views.shapes import View, ZoneView
from foc.web.live.visit import Visit
from foc.web.render.context import Context


class Figure(Struct, frozen=True):
    """So little of a card that a spent point or a marked box leaves the zones as they were."""

    id: str
    name: str
    npc: bool
    hidden: bool
    members: int
    side: str


class Zones(Context, frozen=True, kw_only=True):
    template = "action/zones.html"
    zones: list[tuple[ZoneView, list[Figure]]]
    in_conflict: bool
    rolling: bool


def zones(visit: Visit, rooms: Collection[str] = ()) -> Zones | None:
    """The `rooms` are on a plan, and are listed too only for their aspects."""
    view = visit.view
    listed = (zone for zone in view.zones if zone.id not in rooms or zone.aspects)
    if not (shown := [zone for zone in listed if not zone.hidden]):
        return None
    return Zones(
        zones=[(zone, figures_in(zone, view)) for zone in shown],
        in_conflict=view.conflict is not None,
        rolling=bool(view.open) and any(aspect.free_invokes for zone in shown for aspect in zone.aspects),
    )


def figures_in(zone: ZoneView, view: View) -> list[Figure]:
    here = (one for one in (*view.investigators, *view.npcs) if one.zone == zone.id and not one.absent)
    return [Figure(one.id, one.name, one.npc, one.hidden, one.members, one.side) for one in here]
