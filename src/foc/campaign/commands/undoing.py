"""Undo"""

import re
from itertools import takewhile

from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase

from ..entries import Record
from ..events import Part, event, said, worded
from ..language.values import EntryNumber
from ..language.verbs import verb
from ..table import OVERRIDDEN, Table
from ..undo import Obstacle, Reversal, rewound, standing_after

UNDONE = event("undo.undone", "Entry {n} is undone: {line}")
RESTORED = event("undo.restored", "Entry {n} stands again: {line}")
REWOUND = event("undo.rewound", "All is as it was after entry {n}: {count:entry is|entries are} undone.")


@verb("undo", examples=["undo", "undo 12", "undo 12 --also"])
def undo(table: Table, entry: EntryNumber | None = None, *, also: bool = False) -> None:
    """Reverse an entry, by default the latest that still stands. Later entries stand, closed rolls included.

    If some are in the way, it names them, and --also undoes those too. An undo is an entry, and can be undone.
    """
    history = table.context.history
    plain = (one for one in history.newest_first() if one.is_plain and one.number > 1)  # the first is the title
    record = next(plain, None) if entry is None else _record(table, entry)
    if record is None:
        raise Refusal("nothing-to-undo", "There is nothing to undo.")
    _require_standing(table, record)
    later = takewhile(lambda one: one.number > record.number, history.newest_first())
    # With nothing standing after it, this leads back to how things were, overrides and all.
    retracing = not any(one.is_plain or _reaches_behind(one, record) for one in later)
    reversal = Reversal(table, history, override=table.override or retracing)
    in_the_way = reversal.in_the_way(record)
    if in_the_way is None or (in_the_way and not also):
        raise _blocked(table, record, reversal.obstacle([record]), in_the_way)
    things = reversal.without([record, *in_the_way])
    assert not isinstance(things, Obstacle)
    for problem in dict.fromkeys(fault.refusal.problem for fault in reversal.new_faults(things) if not retracing):
        table.whisper(OVERRIDDEN, rule=said(problem))
    table.become(things)
    changed = _restate(table, [record, *in_the_way])
    for one in [one for one in changed if not one.entry.is_undo] or changed:
        table.whisper(RESTORED if one.undone else UNDONE, n=one.number, line=_gist(table, one))


def _reaches_behind(later: Record, record: Record) -> bool:
    """Whether a later undo took out something older, so that the state before `record` is not the one that was."""
    return not later.undone and any(number < record.number for number in later.entry.undoes)


@verb("redo", examples=["redo"])
def redo(table: Table) -> None:
    """Take back the latest undo."""
    undos = takewhile(lambda one: not one.is_plain, table.context.history.newest_first())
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
    if not later:
        raise Refusal("nothing-to-undo", "Nothing has happened since entry {n}.", n=entry)
    table.become(rewound(table, later))
    _restate(table, later)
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


def _blocked(table: Table, record: Record, obstacle: Obstacle | None, in_the_way: list[Record] | None) -> Refusal:
    why = (
        obstacle.fault.refusal.problem if obstacle and obstacle.fault else Phrase("What it changed has changed again.")
    )
    refusal = Refusal("undo-blocked", "Entry {n} cannot be undone alone. {why}", n=record.number, why=why)
    if in_the_way is None:
        refusal.remedy = f"rewind {record.number - 1}"
        return refusal.instead("Only a rewind gets past it; or edit the result directly.")
    refusal.remedy = f"undo {record.number} --also"
    named = [Phrase("{n} ({line})", n=one.number, line=worded(_gist(table, one))) for one in in_the_way]
    return refusal.instead("In the way: {entries:semicolons}. They can be undone with it.", entries=named)


def _gist(table: Table, record: Record) -> str | Part:
    """A line from a button is all ids, so that one is told by what came of it."""
    entry = record.entry
    told = sorted(entry.events, key=lambda one: not one.public)
    return told[0].as_part(table.seat) if told and re.search(r' "?@', entry.line) else entry.line


def _restate(table: Table, reversed_: list[Record]) -> list[Record]:
    """Note which entries fall and which stand again. Gives them all, as they were until now."""
    standing = sorted(standing_after(reversed_).items())
    changed = [one for number, stands in standing if (one := _record(table, number)).undone == stands]
    table.undoes = tuple(one.number for one in changed if not one.undone)
    table.restores = tuple(one.number for one in changed if one.undone)
    return changed
