"""Taking someone out of play, with all that hangs on them."""

from ..table import Table
from ..things import Compel, Debt, FreeInvoke, Hit, Item, Person
from .rolls import withdraw


def dismiss(table: Table, person: Person) -> None:
    """Strike out an NPC. What it carried goes to the tray, and a debt about it keeps its name."""
    withdraw(table, person)
    drop_belongings(table, person)
    for debt in table.all(Debt):
        if debt.person == person.id:
            table.change(debt, person=None, text=f"{person.name}: {debt.text}")
    table.drop(person)


def drop_belongings(table: Table, person: Person) -> None:
    for item in table.children(Item, person.id):
        table.change(item, parent=None, hidden=True, waiting=False)


def archive(table: Table, person: Person) -> None:
    take_off_stage(table, person)
    table.change(person, dead=True, zone=None, out=None)


def take_off_stage(table: Table, person: Person) -> None:
    withdraw(table, person)
    pending: list[Hit | Compel] = [*table.all(Hit), *table.all(Compel)]
    tokens = [token for token in table.all(FreeInvoke) if token.owner == person.id]
    for thing in filter(None, (*(one for one in pending if one.who == person.id), *tokens, table.fighter(person.id))):
        table.drop(thing)
