"""Undo"""

from itertools import takewhile

from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase

from ..entries import Record
from ..events import event
from ..language.values import EntryNumber
from ..language.verbs import verb
from ..table import OVERRIDDEN, Table
from ..undo import Obstacle, entries_in_the_way, obstacle_to, reversed_over, standing_after

UNDONE = event("undo.undone", "Entry {n} is undone: {line}")
RESTORED = event("undo.restored", "Entry {n} stands again: {line}")
REWOUND = event("undo.rewound", "All is as it was after entry {n}: {count:entry is|entries are} undone.")


@verb("undo", examples=["undo", "undo 12", "undo 12 --also"])
def undo(table: Table, entry: EntryNumber | None = None, *, also: bool = False) -> None:
    """Reverse an entry, by default the latest that still stands. Later entries stand, closed rolls included.

    If some are in the way, it names them, and --also undoes those too. An undo is an entry, and can be undone.
    """
    history = table.context.history
    plain = (one for one in history.newest_first() if not one.undone and not one.entry.is_undo and one.number > 1)
    record = next(plain, None) if entry is None else _record(table, entry)
    if record is None:
        raise Refusal("nothing-to-undo", "There is nothing to undo.")
    _require_standing(table, record)
    later = takewhile(lambda one: one.number > record.number, history.newest_first())
    # With nothing standing after it, this leads back to a state that has been, overrides and all.
    retracing = not any(not one.undone and not one.entry.is_undo for one in later)
    if retracing and not isinstance(reversed_over(table, [record]), Obstacle):
        _reverse(table, [record])
        return
    in_the_way = entries_in_the_way(table, history, record, override=table.override)
    if in_the_way is None or (in_the_way and not also):
        raise _blocked(table, record, in_the_way)
    if table.override and (bent := obstacle_to(table, [record, *in_the_way], override=False)) and bent.fault:
        table.whisper(OVERRIDDEN, rule=bent.fault.refusal.rule)
    _reverse(table, [record, *in_the_way])


@verb("redo", examples=["redo"])
def redo(table: Table) -> None:
    """Take back the latest undo."""
    undos = takewhile(lambda one: one.undone or one.entry.is_undo, table.context.history.newest_first())
    for record in undos:
        undid = [_record(table, number) for number in record.entry.undoes]
        if (
            not record.undone
            and undid
            and all(one.undone for one in undid)
            and not all(one.entry.is_undo for one in undid)
        ):
            undo(table, record.number)
            return
    raise Refusal("nothing-to-undo", "There is nothing to redo.")


@verb("rewind", previewed=True, examples=["rewind 12"])
def rewind(table: Table, entry: EntryNumber) -> None:
    """Go back to how things stood just after an entry. It is one action, and can be undone."""
    _record(table, entry)
    later = list(takewhile(lambda one: one.number > entry, table.context.history.newest_first()))
    _reverse(table, later, tell=False)
    if not (table.undoes or table.restores):
        raise Refusal("nothing-to-undo", "Nothing has happened since entry {n}.", n=entry)
    table.whisper(REWOUND, n=entry, count=len(table.undoes))


def _record(table: Table, number: int) -> Record:
    if record := table.context.history.record(number):
        return record
    raise BadInput("no-entry", "There is no entry {n}.", n=number)


def _require_standing(table: Table, record: Record) -> None:
    if record.undone:
        raise Refusal("undone", "Entry {n} is undone already.", n=record.number)
    changed = [n for n in record.entry.undoes if not _record(table, n).undone]
    changed += [n for n in record.entry.restores if _record(table, n).undone]
    if changed:
        raise Refusal("undone", "A later undo has already reversed what entry {n} did.", n=record.number)


def _blocked(table: Table, record: Record, in_the_way: list[Record] | None) -> Refusal:
    obstacle = obstacle_to(table, [record], override=table.override)
    why = (
        obstacle.fault.refusal.problem if obstacle and obstacle.fault else Phrase("What it changed has changed again.")
    )
    refusal = Refusal("undo-blocked", "Entry {n} cannot be undone alone. {why}", n=record.number, why=why)
    if in_the_way is None:
        refusal.remedy = f"rewind {record.number - 1}"
        return refusal.instead("Only a rewind gets past it; or edit the result directly.")
    refusal.remedy = f"undo {record.number} --also"
    named = [Phrase("{n} ({line})", n=one.number, line=_gist(table, one)) for one in in_the_way]
    return refusal.instead("In the way: {entries:semicolons}. They can be undone with it.", entries=named)


def _gist(table: Table, record: Record) -> str:
    """A line from a button is all ids, so that one is told by what came of it."""
    told = record.entry.told(table.seat, table.context.translate)
    return told[0] if told and "@" in record.entry.line else record.entry.line


def _reverse(table: Table, records: list[Record], *, tell: bool = True) -> None:
    things = reversed_over(table, records)
    assert not isinstance(things, Obstacle)
    table.things = things
    changed = [
        (one, stands) for n, stands in standing_after(records).items() if (one := _record(table, n)).undone == stands
    ]
    table.undoes = tuple(sorted(one.number for one, stands in changed if not stands))
    table.restores = tuple(sorted(one.number for one, stands in changed if stands))
    for one, stands in changed if tell else ():
        if not one.entry.is_undo or len(changed) == 1:
            table.whisper(RESTORED if stands else UNDONE, n=one.number, line=_gist(table, one))
