"""How far each seat has read. It is in the file, and so outlasts a phone, but is no entry: nobody undoes it."""

import sqlite3

import msgspec

from foc.campaign.seats import Seat
from foc.campaign.unread import EVERYTHING, ReadMarks

_OF_ALL_SEATS = "read"


def read_marks(db: sqlite3.Connection, seat: Seat) -> ReadMarks:
    """A seat's own begin as a copy of those of all."""
    own_first = "SELECT value FROM about WHERE key IN (?, ?) ORDER BY key DESC"
    row = db.execute(own_first, (_key(seat), _OF_ALL_SEATS)).fetchone()
    try:
        return msgspec.json.decode(row[0], type=ReadMarks) if row else {}
    except (msgspec.DecodeError, TypeError):  # no checksum guards them, and they are not worth a refusal
        return {}


def keep_read_marks(db: sqlite3.Connection, seat: Seat, marks: ReadMarks) -> None:
    _keep(db, _key(seat), marks)


def start_with_nothing_unread(db: sqlite3.Connection) -> None:
    """For a log that comes without its marks."""
    _keep(db, _OF_ALL_SEATS, {EVERYTHING: db.execute("SELECT count(*) FROM entries").fetchone()[0]})


def _key(seat: Seat) -> str:
    return f"{_OF_ALL_SEATS} by {seat.id}"


def _keep(db: sqlite3.Connection, key: str, marks: ReadMarks) -> None:
    db.execute("INSERT OR REPLACE INTO about VALUES (?, ?)", (key, msgspec.json.encode(marks).decode()))
