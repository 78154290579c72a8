"""After every command: away with what has lost its reason to be there."""

from ..table import Table
from ..things import Aspect, AspectKind, Casting, Compel, FreeInvoke, Person, Test


def tidy(table: Table) -> None:
    for token in table.all(FreeInvoke):
        if not table.aspect(token.aspect):
            table.drop(token)
    for compel in table.all(Compel):
        if not table.aspect(compel.aspect):
            table.drop(compel)
    for aspect in table.all(Aspect):
        if aspect.kind is AspectKind.BOOST and not table.free_invokes(aspect):
            table.drop(aspect)
    for person in table.all(Person):
        if person.zone and person.zone not in table.things:
            table.change(person, zone=None)
    frames: list[Test | Casting] = [*table.all(Test), *table.all(Casting)]
    for frame in frames:
        if not any(thing.parent == frame.id for thing in table.things.values()):
            table.drop(frame)
