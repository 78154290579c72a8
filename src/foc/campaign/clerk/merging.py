"""Handing what is in one scene on to another."""

from collections.abc import Collection

from ..state import State, is_lasting
from ..table import Table
from ..things import (
    Aspect,
    AspectKind,
    Challenge,
    Conflict,
    Contest,
    Fighter,
    Horror,
    Id,
    Person,
    Scene,
    Task,
    Team,
    Thing,
)


def contents(state: State, scene: Id) -> list[Thing]:
    """What lies in it directly. All else in it hangs on one of these."""
    return [one for one in state.things.values() if getattr(one, "scene", None) == scene and one is not state.game]


def _going_on(state: State, scene: Scene) -> list[Thing]:
    """All that could be taken from it. An NPC who died out of earshot stays there, unheard of."""
    is_unheard = state.get(Scene, scene.id).out_of_earshot
    things = contents(state, scene.id)
    return [one for one in things if not (is_unheard and isinstance(one, Person) and one.is_npc and one.dead)]


def step_out(table: Table, kept: Collection[Id]) -> None:
    """Leave this scene for a new one that has yet to be started. The party takes its wards and what was `kept`.

    A horror that the Keeper prepared by hand goes on too, since no chapter would bring it back.
    """
    old, set_out = table.scene, {id for scene in table.all(Scene) for id in scene.made.values()}
    new = table.add(Scene(place=old.place, out_of_earshot=old.out_of_earshot, waiting_since=old.waiting_since))
    for thing in _going_on(table, old):
        is_ward = isinstance(thing, Aspect) and thing.kind is AspectKind.WARD
        if isinstance(thing, Person) and not thing.is_npc:
            table.change(thing, scene=new.id, zone=None)
        elif is_ward or thing.id in kept or (isinstance(thing, Horror) and thing.id not in set_out):
            table.change(thing, scene=new.id)
    leave(table, old, new)
    table.turn_to(new.id)


def merge(table: Table, source: Scene, into: Scene) -> None:
    """All that is in either stays, and the pools add up.

    Two conflicts become one, in the exchange of `into`. So do two contests, and two challenges.
    """
    there, here = table.focused_on(source.id), table.focused_on(into.id)
    if (theirs := there.conflict) and (ours := here.conflict):
        table.change(ours, over=ours.over and theirs.over)
        for fighter in there.all(Fighter):
            table.change(fighter, place=None)
    _unite(table, source, into, Conflict, Fighter)
    _unite(table, source, into, Contest, Team)
    _unite(table, source, into, Challenge, Task)
    for thing in _going_on(table, source):
        table.change(thing, scene=into.id)
    source = table.fresh(source)
    table.count(into, pool=source.pool, brought=source.brought)
    leave(table, source, into)


def _unite(table: Table, source: Scene, into: Scene, frame: type[Thing], part: type[Thing]) -> None:
    theirs, ours = (table.focused_on(scene.id).first(frame) for scene in (source, into))
    if theirs and ours:
        for one in table.children(part, theirs.id):
            table.change(one, parent=ours.id)
        table.drop(theirs)


def leave(table: Table, scene: Scene, successor: Scene) -> None:
    """A scene stops running. It is kept if there is anything to come back to."""
    survivors = [one for one in table.focused_on(successor.id).company() if not one.is_npc]
    if table.fresh(scene).out_of_earshot and survivors:  # what its people have found is known only where they go
        for thing in filter(is_lasting, _going_on(table, scene)):
            table.change(thing, scene=successor.id)
    if table.game.scene == scene.id:
        table.change(table.game, scene=successor.id)
    if scene.name or scene.prepared or scene.notes or contents(table, scene.id):
        table.change(scene, running=False, pool=0, brought=0, waiting_since=0)
    else:
        table.drop(scene)
    if not table.is_split:  # there is nobody left to keep it from
        table.change(successor, out_of_earshot=False)


def set_earshot(table: Table, scene: Scene, *, out: bool) -> None:
    """What the whole table knows already is not taken out of earshot with the scene that it came about in."""
    if out and not table.fresh(scene).out_of_earshot:
        share_lasting(table, scene)
    table.change(scene, out_of_earshot=out)


def share_lasting(table: Table, scene: Scene) -> None:
    for thing in filter(is_lasting, _going_on(table, scene)):
        table.change(thing, scene=None, **({"zone": None} if isinstance(thing, Person) else {}))
