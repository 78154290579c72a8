"""The log as a seat may read it."""

from collections.abc import Iterator
from itertools import islice
from weakref import WeakKeyDictionary

from msgspec import Struct

from foc.rules.words import Translate, english

from .entries import Entry, History, Record
from .seats import Seat

# The screens read the end of the log after every command, and it is nearly what they read last time.
_RECENT: WeakKeyDictionary[History, list[Record]] = WeakKeyDictionary()
_MOST_RECENT = 50
# An entry is held here, so its id stays its own.
_TOLD: dict[tuple[int, Seat, Translate], tuple[Entry, list[str]]] = {}
_MOST_TOLD = 1_000


class LogLine(Struct, frozen=True, omit_defaults=True):
    """Numbers, times and typed lines are the Keeper's alone: gaps in them would betray hidden entries."""

    told: list[str]
    entry: int | None = None
    time: str = ""
    line: str = ""
    by: str = ""  # the id of the player's investigator, if the Keeper did not make it
    undone: bool = False
    is_undo: bool = False


def log_lines(
    history: History, seat: Seat, translate: Translate = english, before: int | None = None
) -> Iterator[LogLine]:
    """Newest first. For the players, what is undone never happened."""
    for record in _newest_first(history) if before is None else history.newest_first(before):
        entry = record.entry
        if seat.is_keeper:
            told = _told(entry, seat, translate) or [entry.line]
            yield LogLine(
                told, record.number, record.time, entry.line, entry.seat.character or "", record.undone, entry.is_undo
            )
        elif not record.undone and (told := _told(entry, seat, translate)):
            yield LogLine(told)


def _newest_first(history: History) -> Iterator[Record]:
    """Reads only as far as the newest record that it knows, unless an undo has changed the standing of older ones."""
    known, recent = _RECENT.get(history, []), list[Record]()
    for record in islice(history.newest_first(), _MOST_RECENT):
        if [record] == known[:1] and not any(later.entry.is_undo for later in recent):
            recent = (recent + known)[:_MOST_RECENT]
            break
        recent.append(record)
    _RECENT[history] = recent
    yield from recent
    if recent:
        yield from history.newest_first(recent[-1].number)


def _told(entry: Entry, seat: Seat, translate: Translate) -> list[str]:
    if (known := _TOLD.get(key := (id(entry), seat, translate))) is None:
        if len(_TOLD) >= _MOST_TOLD:
            _TOLD.clear()
        known = _TOLD[key] = entry, entry.told(seat, translate)
    return list(known[1])
