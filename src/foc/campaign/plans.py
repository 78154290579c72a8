"""A scene's plan and its rooms. A room is a zone with a box, and is covered unless that zone is in plain sight."""

from collections.abc import Iterator

from msgspec import Struct

from foc.rules import chapters as written
from foc.rules.boxes import Box

from .chapters import Prop, plan_of, props
from .pictures import backdrop_owner, digest_of
from .seats import SCREEN, Seat
from .sight import scene_of
from .state import State
from .things import Id, KeptScene, Scene, Zone


class Room(Struct, frozen=True, kw_only=True):
    id: Id  # of its zone at the table, or else of the prepared one
    name: str
    box: Box | None  # none: a zone that has yet to be marked
    covered: bool
    at_the_table: bool


class Cutting(Struct, frozen=True, kw_only=True):
    """How to make a seat's picture of the plan. It is for the server alone: the seat gets only what is cut."""

    digest: str
    shown: tuple[tuple[Id, Box], ...]  # by zone
    covered: tuple[Box, ...]  # those that lie over a room that is shown


def plan_digest(state: State, scene: Scene | KeptScene) -> str:
    plan = plan_of(state, owner_of_plan(state, scene).id)
    return digest_of(state, plan.id) if plan else ""


def owner_of_plan(state: State, scene: Scene | KeptScene) -> Scene | KeptScene:
    return backdrop_owner(state, scene) if isinstance(scene, Scene) else scene


def prepared_zones(state: State, scene: Scene | KeptScene) -> Iterator[tuple[Prop, written.Zone]]:
    if isinstance(owner := owner_of_plan(state, scene), KeptScene):
        yield from ((prop, prop.line) for prop in props(state, owner) if isinstance(prop.line, written.Zone))


def rooms_of(state: State, scene: Scene | KeptScene) -> list[Room]:
    """All its zones, marked or not: a prepared scene's as they are written, and those of one in play as they stand."""
    prepared = list(prepared_zones(state, scene))
    if isinstance(scene, KeptScene):
        return [_written(prop, zone, covered=zone.hidden) for prop, zone in prepared]
    plan = plan_of(state, owner_of_plan(state, scene).id)
    boxes = dict(plan.rooms) if plan else {}
    boxes |= {scene.made[prop.id]: zone.box for prop, zone in prepared if zone.box and prop.id in scene.made}
    here = {zone.id: zone for zone in state.focused_on(scene.id).all(Zone)}
    gone_off = (zone for id in boxes if id not in here and (zone := state.find(Zone, id)))  # when scenes joined
    zones = (*here.values(), *(zone for zone in gone_off if zone.id not in scene.made.values()))
    rooms = [_standing(zone, boxes.get(zone.id), is_here=zone.id in here) for zone in zones]
    not_set_out = ((prop, zone) for prop, zone in prepared if zone.box and scene.made.get(prop.id) not in here)
    return rooms + [_written(prop, zone, covered=True) for prop, zone in not_set_out]


def _standing(zone: Zone, box: Box | None, *, is_here: bool) -> Room:
    return Room(id=zone.id, name=zone.name, box=box, covered=zone.hidden or not is_here, at_the_table=is_here)


def _written(prop: Prop, zone: written.Zone, *, covered: bool) -> Room:
    return Room(id=prop.id, name=zone.name, box=zone.box, covered=covered, at_the_table=False)


def cutting_for(state: State, seat: Seat) -> Cutting | None:
    """Takes the whole state. None while the seat has no room to see, just as if its scene had no plan."""
    scene = state.find(Scene, scene_of(state, seat))
    return _cutting(state, scene) if scene and not (state.game.curtain and seat == SCREEN) else None


def cuttings_within_reach(state: State, seat: Seat) -> list[Cutting]:
    """Any seat can mirror the shared screen, and the Keeper can view as any seat."""
    if seat.is_keeper:
        return list(filter(None, (_cutting(state, scene) for scene in state.running_scenes())))
    return list(filter(None, (cutting_for(state, one) for one in (seat, SCREEN))))


def _cutting(state: State, scene: Scene) -> Cutting | None:
    if not (digest := plan_digest(state, scene)):
        return None
    marked = [(room, room.box) for room in rooms_of(state, scene) if room.box]
    shown = tuple((room.id, box) for room, box in marked if not room.covered)
    covered = tuple(box for room, box in marked if room.covered and any(box.overlaps(other) for _, other in shown))
    return Cutting(digest=digest, shown=shown, covered=covered) if shown else None
