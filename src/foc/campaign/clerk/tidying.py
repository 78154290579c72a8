"""After every command: away with what has lost its reason to be there."""

from ..progress import shown_name
from ..state import State
from ..table import Table
from ..things import Aspect, AspectKind, Casting, KeptScene, Person, Test
from .cast import tidy_cast
from .clues import tidy_clues
from .pictures import tidy_pictures
from .revealing import hanging_on_aspects


def tidy(table: Table, before: State) -> None:
    tidy_clues(table, before)
    tidy_cast(table, before)
    tidy_pictures(table, before)
    _tidy_names(table, before)
    for thing in hanging_on_aspects(table):
        if not table.aspect(thing.aspect):
            table.drop(thing)
    for aspect in table.everywhere(Aspect):
        if aspect.kind is AspectKind.BOOST and not table.free_invokes(aspect):
            table.drop(aspect)
    for person in table.all(Person):
        if person.zone and person.zone not in table.things:
            table.change(person, zone=None)
        if not (person.is_npc or person.dead or table.is_onstage(person)):  # an NPC until now
            table.put(table.brought_on(table.fresh(person)))
    frames: list[Test | Casting] = [*table.everywhere(Test), *table.everywhere(Casting)]
    for frame in frames:
        if not any(thing.parent == frame.id for thing in table.things.values()):
            table.drop(frame)


def _tidy_names(table: Table, before: State) -> None:
    """A running scene follows what its chapter calls it, unless it was given another name at the table."""
    for scene in table.running_scenes():
        was, now = before.find(KeptScene, scene.prepared), table.find(KeptScene, scene.prepared)
        if was and now and scene.name == shown_name(was):
            table.change(scene, name=shown_name(now))
