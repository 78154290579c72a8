"""Two running scenes become one."""

from msgspec.structs import replace

from ..events import event
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Id, Scene, Thing, Zone
from .crossing import find_a_place
from .merging import merge, share_lasting
from .plans import hand_on_rooms
from .turns import tell_order

JOINED = event("scene.joined", "The scenes join, with {who:and}.")
COMES_TO_LIGHT = event("scene.comes-to-light", "No longer out of earshot, so that everyone sees: {things}.")


def reunite(table: Table, other: Scene) -> None:
    """The other scene comes into this one. If this one has ended, its people go on in the other."""
    here, there = table.scene, table.focused_on(other.id)
    had_two_fights = table.conflict and there.conflict
    coming_out = _on_show(table, other) if other.out_of_earshot and not here.out_of_earshot else []
    if here.out_of_earshot and not other.out_of_earshot:
        share_lasting(table, other)
    if here.name is None and other.name is not None:  # what was running has yet to end
        if here.out_of_earshot or other.out_of_earshot:  # neither's name, place or dead may come to light
            here = table.change(here, name="", begun=table.context.number)
        else:
            here, other = other, here
    scenery = _scenery(table, other) if other.name and not other.prepared else []
    if other.notes not in here.notes:
        table.change(here, notes="\n\n".join(filter(None, (here.notes, other.notes))))
    if not (other.name or other.prepared):  # there is no such place to come back to
        table.change(other, notes="")
    merge(table, other, here)
    table.turn_to(here.id)
    _keep_a_copy(table, scenery, other.id)
    present = [person for person in table.company() if not (person.is_npc or person.absent)]
    for person in present:
        find_a_place(table, person)
    table.say(JOINED, who=present or [person for person in table.company() if not person.is_npc])
    if coming_out:
        table.whisper(COMES_TO_LIGHT, things=coming_out)
    if had_two_fights:
        tell_order(table)


def _on_show(table: Table, scene: Scene) -> list[Thing]:
    there = table.focused_on(scene.id)
    things: list[Thing] = [*(one for one in there.company() if one.is_npc), *there.all(Zone), *there.all(Aspect)]
    return [one for one in things if is_public(table, one)]


def _scenery(table: Table, scene: Scene) -> list[Zone | Aspect]:
    """The open zones and situation aspects of the place itself."""
    there = table.focused_on(scene.id)
    zones = [zone for zone in there.all(Zone) if not zone.hidden]
    places = {None, *(zone.id for zone in zones)}
    aspects = (one for one in there.all(Aspect) if one.kind is AspectKind.SITUATION and not one.hidden)
    return [*zones, *(one for one in aspects if one.parent in places)]


def _keep_a_copy(table: Table, scenery: list[Zone | Aspect], scene: Id) -> None:
    """In the scene that it came from, for the next visit. A prepared scene sets its own out again."""
    copies: dict[Id | None, Id] = {}
    for one in scenery:
        copy = table.add(replace(one, parent=copies.get(one.parent)))
        copies[one.id] = table.change(copy, scene=one.scene).id
    for zone in (one for one in scenery if isinstance(one, Zone)):
        borders = tuple(copies[id] for id in zone.borders if id in copies)
        table.change(table.get(Zone, copies[zone.id]), borders=borders)
    hand_on_rooms(table, copies, scene)
