"""The Keeper's memory"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from foc.rules.clock import days_on
from foc.rules.initials import short_name
from foc.rules.refusal import Refusal
from foc.rules.words import translatable

from ..clerk.debts import debt_line, ledger
from ..events import event, worded
from ..language.references import Anyone, named, things
from ..language.values import Date, Days, Positive, Text
from ..language.verbs import Reading, verb
from ..reading import log_lines
from ..table import Table
from ..things import Debt, Person

NOTED = event("debt.noted", "Noted, for the Keeper alone: {debt}")
SETTLED = event("debt.settled", "Settled: {debt}")


def _debtors(reading: Reading) -> Iterator[tuple[str, Debt]]:
    return ((who.name, debt) for debt in reading.sight.all(Debt) if (who := reading.sight.find(Person, debt.person)))


Owed = Annotated[Debt, named("debt", things(Debt, lambda debt: debt.text), _debtors, hint="DEBT|WHO")]


@verb(
    "debt",
    "debt add",
    "secret cost",
    examples=["debt The Pharaoh has noticed her --for Linda", "debt The telegram arrives --in 2 weeks"],
)
def add_debt(
    table: Table, text: Text, *, for_: Anyone | None = None, on: Date | None = None, in_: Days | None = None
) -> None:
    """Note a secret cost or a ruling. It comes back when the one that it is --for next rolls, or --on its date.

    Words that name just one investigator make it theirs.
    """
    for_ = for_ or _named_in(table, text)
    due = on.isoformat() if on else ""
    if in_ is not None:
        if not table.game.date:
            raise Refusal("no-date", "The story has no date yet.").typed("Set one with “date”.")
        due = days_on(table.game.date, in_)
    debt = table.add(Debt(text=text, person=for_.id if for_ else None, due=due, hidden=True, raised=True))
    table.whisper(NOTED, debt=debt_line(table, debt))


def _named_in(table: Table, text: str) -> Person | None:
    found = [one for one in table.investigators() if re.search(rf"\b{re.escape(short_name(one.name))}\b", text)]
    return found[0] if len(found) == 1 else None


@verb("debt settle", "debt remove", examples=["debt settle The porter"])
def settle_debt(table: Table, debt: Owed) -> None:
    """Strike a debt off the ledger, by its words or by whom it is for."""
    table.whisper(SETTLED, debt=debt_line(table, debt))
    table.drop(debt)


@verb("debts", "loose ends", question=True, examples=["debts"])
def debts(table: Table) -> None:
    """List the ledger, and what the sheets show to be unfinished."""
    for end in ledger(table):
        table.answer("{end}", end=worded(end))
    if not table.answers:
        table.answer("There are no debts and no loose ends.")


@verb("log", players=True, question=True, examples=["log", "log 50"])
def log(table: Table, count: Positive = 10) -> None:
    """Show the latest entries. The Keeper's have their numbers, for “undo”."""
    for line in reversed(list(islice(log_lines(table.context.history, table.seat, table.context.translate), count))):
        for text in line.told:
            numbered = translatable("{n} (undone)  {text}") if line.undone else "{n}  {text}"
            table.answer("{text}" if line.entry is None else numbered, n=line.entry, text=text)
