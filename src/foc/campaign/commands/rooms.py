"""Rooms on a plan"""

from collections.abc import Iterator, Sequence
from typing import Annotated

from foc.rules import chapters as written
from foc.rules.boxes import Box, read_box
from foc.rules.refusal import BadInput, Refusal

from ..chapters import Prop, plan_of
from ..clerk.pictures import NONE, give_picture
from ..clerk.planning import write_new
from ..clerk.plans import UNMARKED_ALL, mark, plan_for, replacing_plans, require_plan, unmark_prepared
from ..clerk.traits import revised
from ..events import event
from ..language.naming import pick
from ..language.references import named, things
from ..language.values import File, Name, ZoneWords
from ..language.verbs import Kind, Reading, Span, verb
from ..plans import owner_of_plan, plan_digest, rooms_of
from ..table import Table
from ..things import KeptScene, Scene, Zone
from ..treatments import EXACTLY
from .chapters import SceneName, all_props, is_in_hand

GIVEN = event("room.plan-given", "A new plan for {scene}.")
TAKEN_OFF = event("room.plan-taken-off", "No plan any more for {scene}.")
ADDED = event("room.added", "A new room, covered: {name}.")
MARKED = event("room.marked", "Marked on the plan: {name}.")
UNMARKED = event("room.unmarked", "Taken off the plan: {name}.")


def _prepared(reading: Reading) -> Iterator[tuple[str, Prop]]:
    return ((name, prop) for name, prop in all_props(reading) if isinstance(prop.line, written.Zone))


def _is_meant(zone: Zone | Prop, reading: Reading) -> bool:
    return isinstance(zone, Zone) or (
        all(one.name != zone.name for one in reading.sight.all(Zone)) and is_in_hand(zone, reading)
    )


BoxValue = Annotated[Box, Kind(lambda text, _: read_box(text), span=Span.TEXT, hint="LEFT,TOP,RIGHT,BOTTOM")]
AnyZone = Annotated[Zone | Prop, named("zone", things(Zone), _prepared, hint="ZONE", prefer=_is_meant)]


def _scene(table: Table, prepared: KeptScene | None) -> Scene | KeptScene:
    if prepared is None and table.scene.name is None:
        raise Refusal("no-scene", "No scene is running.").typed("Start one, or name a prepared one with --in.")
    return prepared or table.scene


@verb("floor plan", examples=["floor plan --file chapel.png", "floor plan --file crypt.png --in nave"])
def floor_plan(table: Table, *, file: File = "", off: bool = False, in_: SceneName | None = None) -> None:
    """Give the running scene a plan from a --file, or the prepared one that it goes --in; or take the plan --off.

    The players see only the rooms that are marked on it and uncovered. Another picture starts without rooms.
    """
    if bool(file) == off:
        raise BadInput("usage", "Choose a picture's file, or take the picture off.").typed("Typed: --file, --off.")
    owner = owner_of_plan(table, scene := _scene(table, in_))
    if off:
        require_plan(table, scene)
    was, rooms = plan_digest(table, scene), rooms_of(table, table.playing(owner.id) or scene)
    with replacing_plans(table):
        give_picture(table, plan_for(table, owner), file or NONE, EXACTLY)
    has_one = plan_of(table, owner.id)
    table.whisper(GIVEN if has_one else TAKEN_OFF, scene=owner)
    if not has_one or was not in ("", plan_digest(table, scene)):  # a chapter's boxes wait for a picture that is late
        if isinstance(owner, KeptScene):
            unmark_prepared(table, owner)
        if names := [room.name for room in rooms if room.box]:
            table.whisper(UNMARKED_ALL, names=names)


@verb("room add", examples=["room add Vestry --box 700,100,950,400 --beside Altar"])
def add_room(
    table: Table, name: Name, *, box: BoxValue, beside: Sequence[ZoneWords] = (), in_: SceneName | None = None
) -> None:
    """Mark a new zone on the plan: a --box, in thousandths of the picture. It is covered until you “reveal” it."""
    owner = owner_of_plan(table, _scene(table, in_))
    require_plan(table, owner)
    zone: Zone | Prop
    if in_:
        blank = written.Zone(name=name, hidden=True)
        zone = write_new(table, in_, revised(table, in_, blank, {"name": name, "beside": list(beside)}))
    else:
        zones = [pair for one in table.all(Zone) for pair in ((one.name, one), (f"@{one.id}", one))]
        borders = dict.fromkeys(pick(other, "zone", zones).id for other in beside if other)
        zone = table.add(Zone(name=name, borders=tuple(borders), hidden=True))
    mark(table, zone, box)
    table.whisper(ADDED, name=zone.name)


@verb("room mark", examples=["room mark Altar --box 400,100,700,400"])
def mark_room(table: Table, zone: AnyZone, *, box: BoxValue) -> None:
    """Give a zone its --box on the plan, or another. Where a covered room overlaps an open one, it stays covered."""
    mark(table, zone, box)
    table.whisper(MARKED, name=zone.name)


@verb("room unmark", examples=["room unmark Altar"])
def unmark_room(table: Table, zone: AnyZone) -> None:
    """Take a zone's box off the plan. The zone stays."""
    mark(table, zone, None)
    table.whisper(UNMARKED, name=zone.name)
