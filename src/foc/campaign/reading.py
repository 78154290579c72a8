"""The log as a seat may read it."""

from collections.abc import Iterator

from msgspec import Struct

from foc.rules.words import Translate, english

from .entries import History, Record
from .seats import Seat


class LogLine(Struct, frozen=True, omit_defaults=True):
    """Numbers, times and typed lines are the Keeper's alone: gaps in them would betray hidden entries."""

    told: list[str]
    entry: int | None = None
    time: str = ""
    line: str = ""
    by: str = ""  # the id of the player's investigator, if the Keeper did not make it
    undone: bool = False
    is_undo: bool = False
    secret: bool = False  # no player reads any of it
    only_for: tuple[str, ...] = ()  # the investigators whose players read some of it, if the others read none


def log_lines(
    history: History, seat: Seat, translate: Translate = english, before: int | None = None
) -> Iterator[LogLine]:
    """Newest first. For the players, what is undone never happened."""
    return filter(None, (log_line(record, seat, translate) for record in history.newest_first(before)))


def log_line(record: Record, seat: Seat, translate: Translate) -> LogLine | None:
    entry = record.entry
    if seat.is_keeper:
        told, by = entry.told(seat, translate) or [entry.line], entry.seat.character or ""
        is_private = bool(entry.events) and not any(event.public for event in entry.events)
        readers = tuple(dict.fromkeys(id for event in entry.events for id in event.to)) if is_private else ()
        line = (told, record.number, record.time, entry.line, by, record.undone, entry.is_undo)
        return LogLine(*line, secret=is_private and not readers, only_for=readers)
    return LogLine(told) if not record.undone and (told := entry.told(seat, translate)) else None
