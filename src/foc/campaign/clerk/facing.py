"""Who has faced which creature, and which tome."""

from foc.rules.names import fold

from ..state import State
from ..table import Table
from ..things import Id, Item, Person, Roll, Test


def note_faced(table: Table, row: Roll, witness: Person) -> None:
    """A row of a Sanity test has closed. A test stands for the creature or tome of its name, at whatever value."""
    if not (test := table.find(Test, row.parent)) or not test.name:
        return
    frights: list[Person | Item] = [*table.living(), *table.all(Item)]
    for fright in frights:
        if fright.sanity_value is not None and fold(fright.name) == fold(test.name):
            table.change(fright, faced_by=tuple(dict.fromkeys((*fright.faced_by, witness.id))))


def faced_tome(state: State, name: str) -> set[Id]:
    """In any copy of it, since a sheet knows a tome by its name."""
    return {id for tome in state.all(Item) if tome.name == name for id in tome.faced_by}


def still_facing(state: State, name: str) -> set[Id | None]:
    """Whose rows are open in a Sanity test of this name."""
    tests = (test for test in state.all(Test) if fold(test.name) == fold(name) and not test.shock)
    return {state.sides(row)[0].who for test in tests for row in state.children(Roll, test.id)}
