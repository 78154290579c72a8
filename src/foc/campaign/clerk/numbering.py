"""NPCs of one name are numbered as the players meet them, so that a `Ghoul 2` betrays no hidden `Ghoul`."""

from foc.rules.names import number_in, stem

from ..cast import chapters_with, checksum
from ..events import event
from ..table import Table
from ..things import Person
from .cast import call_up
from .clues import strangers_to

RENUMBERED = event("npc.renumbered", "So that no number gives it away, the hidden {old} is now {new}.")


def first_unseen(table: Table, name: str) -> str:
    """The name for one who comes into sight. A hidden one with a lower number gives that up, and takes this name."""
    if (plain := stem(name)) == name or all(one.name != plain for one in table.all(Person)):  # Patient 13 is no count
        return name
    earlier = (one for one in table.living() if stem(one.name) == plain and number_in(one.name) < number_in(name))
    borne = [one.name for one in table.living()]
    unseen = [one for one in earlier if borne.count(one.name) == 1 and _may_change(table, one)]
    if not (first := min(unseen, key=lambda one: number_in(one.name), default=None)):
        return name
    table.whisper(RENUMBERED, old=first, new=table.change(first, name=name))
    return first.name


def come_into_sight(table: Table, was: Person) -> Person:
    """Here, unless it is in a running scene already. `was` is the NPC as the command found it."""
    if (npc := table.fresh(was)).waiting:
        npc = call_up(table, npc)
    is_counted = stem(npc.name) != npc.name and _may_change(table, was)
    npc = table.change(npc, name=first_unseen(table, npc.name) if is_counted else npc.name, hidden=False)
    return npc if table.is_onstage(npc) else table.put(table.brought_on(npc))


def _may_change(table: Table, npc: Person) -> bool:
    """Not a name that the players have seen, nor a number that is written in a chapter, whose notes may use it."""
    plain, party = stem(npc.name), table.investigators()
    loaded = (chapter.cast[npc.id].loaded.get("name") for chapter in chapters_with(table, npc.id))
    if npc.name != plain and any(name != checksum(plain) for name in loaded):
        return False
    return npc.hidden and strangers_to(table, table.context.trail, npc, party) == party
