"""What the Keeper must not forget, and when to bring it up."""

from collections.abc import Iterator

from foc.rules.advancement import purse
from foc.rules.moves import Currency
from foc.rules.recovery import study_days_left

from ..events import Part, event
from ..revelations import warnings
from ..sheet_aspects import sheet_aspects
from ..state import State
from ..table import Table, part
from ..things import Debt, Hit, Id, Item, Person

REMINDER = event("debt.raised", "Remember, about {who}: {debt}")
DUE = event("debt.due", "Now due ({date:date}): {debt}")
LOOSE_END = event("loose-end", "Loose end: {what}", memorable=True)
_DEBT = event("end.debt", "{debt}")
_DEBT_OF = event("end.debt-of", "{who}: {debt}")
_DATED = event("end.dated", "{debt} (due {date:date})")
_INSANE = event("end.insane", "{who} is still insane.")
_UNNAMED = event("end.unnamed", "{who} has {aspect}.")
_UNPAID = event("end.hit", "{who} has yet to pay for a hit of {shifts}.")
_UNLEARNT = event("end.tome", "{who} has been through {tome}, and has yet to learn from it.")
_NO_SANITY = event("end.sanity", "{who} has no Sanity left.")
_DRAFT = event("end.draft", "{who}'s sheet is still a draft, until someone says that it is done.")
_UNSPENT = event("end.points", "{who} has {n:skill point|skill points} banked.")


def remind_of(table: Table, who: Id | None) -> None:
    """Bring up someone's debts and unnamed wounds, once a scene. A debt with a date waits for it."""
    if not (person := table.find(Person, who)):
        return
    for debt in table.all(Debt):
        if debt.person == who and not debt.raised and (not debt.due or is_due(table, debt)):
            table.whisper(REMINDER, who=person, debt=table.change(debt, raised=True))
    for aspect in sheet_aspects(person):
        if not aspect.text and not person.reminded:
            table.whisper(REMINDER, who=table.change(person, reminded=True), debt=aspect)


def rearm_reminders(table: Table) -> None:
    for debt in table.all(Debt):
        table.change(debt, raised=False)
    for person in table.living():
        table.change(person, reminded=False)


def is_due(state: State, debt: Debt) -> bool:
    return bool(debt.due and state.game.date and debt.due <= state.game.date)


def tell_due(table: Table, debt: Debt) -> None:
    table.whisper(DUE, date=debt.due, debt=_owed(table, debt))


def debt_line(state: State, debt: Debt) -> Part:
    return part(_DATED, debt=_owed(state, debt), date=debt.due) if debt.due else _owed(state, debt)


def _owed(state: State, debt: Debt) -> Part:
    who = state.find(Person, debt.person)
    return part(_DEBT_OF, who=who, debt=debt.text) if who else part(_DEBT, debt=debt.text)


def loose_ends(state: State) -> Iterator[Part]:
    """What the sheets and the chapter show to be unfinished. For the Keeper alone: it names hidden things."""
    for person in state.investigators():
        yield from (part(_UNNAMED, who=person, aspect=aspect) for aspect in sheet_aspects(person) if not aspect.text)
        for tome in {item.name: item for item in state.all(Item)}.values():
            if tome.name in person.studies and not study_days_left(person, tome):
                yield part(_UNLEARNT, who=person, tome=tome)
        if person.is_insane:
            yield part(_INSANE, who=person)
        if person.sanity == 0:
            yield part(_NO_SANITY, who=person)
        if points := purse(person)[Currency.SKILL_POINT]:
            yield part(_UNSPENT, who=person, n=points)
        if person.is_draft:
            yield part(_DRAFT, who=person)
    yield from (part(_UNPAID, who=state.get(Person, hit.who), shifts=hit.shifts) for hit in state.everywhere(Hit))
    yield from warnings(state)


def ledger(state: State) -> list[Part]:
    """The debts, then the loose ends."""
    return [*(debt_line(state, debt) for debt in state.all(Debt)), *loose_ends(state)]


def tell_loose_ends(table: Table) -> None:
    """All together, and so not also where a scene that has just ended told of its own."""
    table.events[:] = [told for told in table.events if told.code != LOOSE_END]
    for what in ledger(table):
        table.whisper(LOOSE_END, what=what)
