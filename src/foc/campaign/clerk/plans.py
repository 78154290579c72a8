"""Giving a scene its plan, and marking rooms on it. No box outlasts the picture that it was drawn on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.boxes import Box
from foc.rules.refusal import Refusal

from ..chapters import Prop, plan_of
from ..events import event
from ..pictures import digest_of, picture_of
from ..plans import owner_of_plan, prepared_zones
from ..table import Table
from ..things import Id, KeptScene, Plan, Scene, Zone

UNMARKED_ALL = event("room.all-unmarked", "Still zones, but no longer marked: {names:semicolons}.", loss=True)


def plan_for(table: Table, owner: Scene | KeptScene) -> Plan:
    """Within `replacing_plans`, which takes it away again unless it gets a picture."""
    return plan_of(table, owner.id) or table.change(table.add(Plan(parent=owner.id)), hidden=False)


@contextmanager
def replacing_plans(table: Table) -> Iterator[None]:
    """Boxes that were drawn at the table would show the players whatever lies under them on another picture."""
    before = {plan.id: digest_of(table, plan.id) for plan in table.all(Plan)}
    yield
    for plan in table.all(Plan):
        if not picture_of(table, plan.id):
            table.drop(plan)
        elif before.get(plan.id) != digest_of(table, plan.id):
            table.change(plan, rooms={})


def rooms_drawn(table: Table) -> list[Zone]:
    """Those that were marked at the table, on any plan."""
    return [zone for plan in table.all(Plan) for id in plan.rooms if (zone := table.find(Zone, id))]


def require_plan(table: Table, scene: Scene | KeptScene) -> Plan:
    if plan := plan_of(table, owner_of_plan(table, scene).id):
        return plan
    raise Refusal("no-plan", "The scene has no plan.").typed("Give it one with “floor plan”.")


def mark(table: Table, zone: Zone | Prop, box: Box | None) -> None:
    """A zone that was set out from a prepared scene is marked there, so that its box travels with the chapter."""
    scene = zone.scene if isinstance(zone, Prop) else table.get(Scene, zone.scene)
    plan, made = require_plan(table, scene), scene.made if isinstance(scene, Scene) else {}
    rooms = {id: other for id, other in plan.rooms.items() if id != zone.id}
    if prop := next((one for one, _ in prepared_zones(table, scene) if zone.id in (one.id, made.get(one.id))), None):
        zones = (replace(one, box=box) if one == prop.line else one for one in prop.scene.zones)
        table.change(prop.scene, zones=tuple(zones))
    elif box:
        rooms[zone.id] = box
    table.change(plan, rooms=rooms)


def unmark_prepared(table: Table, scene: KeptScene) -> None:
    zones: tuple[written.Zone, ...] = table.fresh(scene).zones
    table.change(scene, zones=tuple(replace(zone, box=None) for zone in zones))


def hand_on_rooms(table: Table, copies: Mapping[Id | None, Id], scene: Id | None) -> None:
    """The copies that a scene keeps of its zones take their places on its plan."""
    if plan := plan_of(table, scene):
        table.change(plan, rooms={copies.get(id, id): box for id, box in plan.rooms.items()})
