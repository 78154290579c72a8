"""Who has faced which creature, and which tome."""

from foc.rules.names import fold

from ..table import Table
from ..things import Item, Person, Roll, Test


def note_faced(table: Table, row: Roll, witness: Person) -> None:
    """A row of a Sanity test has closed. A test stands for the creature or tome of its name, at whatever value."""
    if not (test := table.find(Test, row.parent)) or not test.name:
        return
    frights: list[Person | Item] = [*table.living(), *table.all(Item)]
    for fright in frights:
        if fright.sanity_value is not None and fold(fright.name) == fold(test.name):
            table.change(fright, faced_by=tuple(dict.fromkeys((*fright.faced_by, witness.id))))
