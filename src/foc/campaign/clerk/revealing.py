"""Letting the players in on an aspect."""

from ..events import event
from ..sheet_aspects import is_on_sheet
from ..table import Table
from ..things import Aspect, Person

REVEALED = event("thing.revealed", "Revealed: {what}.", memorable=True)
REVEALED_ON = event("thing.revealed-on", "Revealed about {holder}: {what}.", memorable=True)


def reveal_aspect(table: Table, aspect: Aspect) -> Aspect:
    if is_on_sheet(aspect):
        person = table.get(Person, aspect.parent)
        table.change(person, revealed=(*person.revealed, aspect.text))
    else:
        table.change(aspect, hidden=False)
    revealed = table.aspect(aspect.id)
    assert revealed
    if holder := table.things.get(aspect.parent or ""):
        table.say(REVEALED_ON, holder=holder, what=revealed)
    else:
        table.say(REVEALED, what=revealed)
    return revealed
