"""The entries in the file, and the snapshot that spares reading them all."""

import sqlite3
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from foc.campaign.effects import Misfit, UnknownTrait, apply
from foc.campaign.entries import Entry, Record
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.campaign.things import Id, Thing
from foc.rules.words import Phrase

from .database import FileTrouble, damaged, newer, transaction

_THINGS = msgspec.json.Decoder(list[Thing])
_RECORDS = "SELECT number, time, body, checksum, (SELECT undone_by FROM undone WHERE entry = number) FROM entries"
_UNKNOWN = ("Object contains unknown field", "Invalid value", "Invalid enum value")  # msgspec tells only in words
_FIRST_PAGE, _PAGE = 4, 50  # most readers want only the very end


class Fingerprint(NamedTuple):
    """Tells a log from any other."""

    entries: int
    checksums: int


class Log:
    def __init__(self, db: sqlite3.Connection, path: Path | None, shape: type[Entry] = Entry) -> None:
        """An older format's entries have a `shape` of their own."""
        self._db, self._path, self._entry = db, path, _decoder(shape)

    def campaign_id(self) -> str:
        if row := self._db.execute("SELECT value FROM about WHERE key = 'id'").fetchone():
            return str(row[0])
        raise damaged(self._path, Phrase("its id is missing"))

    def mark(self, number: int) -> object:
        """Stays the same until the log up to this entry gives way to another, as in a restore."""
        restored = "SELECT value FROM about WHERE key = 'restored'"
        return self._db.execute(f"SELECT ({restored}), time, body FROM entries WHERE number = ?", (number,)).fetchone()

    def fingerprint(self, up_to: int = 2**62) -> Fingerprint:
        summed = "SELECT count(*), coalesce(sum(checksum), 0) FROM entries WHERE number <= ?"
        return Fingerprint(*self._db.execute(summed, (up_to,)).fetchone())

    def holds(self, other: Fingerprint) -> bool:
        """Whether it is that log, or that log played further."""
        return self.fingerprint(other.entries) == other

    def extend_from(self, longer: "Log") -> None:
        """Copy in what a log that holds this one has gained."""
        db, latest = self._db, self.fingerprint().entries
        with transaction(db, writing=True):
            ids = dict(longer._db.execute("SELECT entry, id FROM commands WHERE entry > ?", (latest,)))
            for row in longer._db.execute("SELECT * FROM entries WHERE number > ? ORDER BY number", (latest,)):
                db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
                self._index(row[0], self._entry.decode(row[2]), ids.get(row[0]))
            hashes = "SELECT hash FROM pictures"
            for key in set(longer._db.execute(hashes)) - set(db.execute(hashes)):
                self.add_pictures(dict(longer._db.execute("SELECT hash, data FROM pictures WHERE hash = ?", key)))

    def add_pictures(self, pictures: dict[str, bytes]) -> None:
        self._db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", pictures.items())

    def picture(self, digest: str) -> bytes | None:
        found = self._db.execute("SELECT data FROM pictures WHERE hash = ?", (digest,)).fetchone()
        return bytes(found[0]) if found else None

    def follow(self, things: dict[Id, Thing], record: Record, after: int) -> None:
        """Apply a record, which must be the next one after that entry."""
        if record.number != after + 1:
            raise damaged(self._path, Phrase("entry {n} is missing", n=after + 1))
        try:
            apply(things, record.entry.effects)
        except (Misfit, msgspec.ValidationError, TypeError, AttributeError, ValueError, OverflowError) as error:
            cause = Phrase("entry {n} does not follow from those before it", n=record.number)
            raise unreadable(self._path, error, cause) from error

    def record(self, number: int) -> Record | None:
        return next(iter(self._records("WHERE number = ?", number)), None)

    def since(self, number: int) -> Iterator[Record]:
        while page := self._records("WHERE number > ? ORDER BY number LIMIT 1000", number):
            self._require_order(number, page[-1].number)
            yield from page
            number = page[-1].number

    def fetched_since(self, number: int) -> tuple[int, Callable[[], Iterator[Record]]]:
        """The last entry's number, and the later entries. They are decoded when asked for, which needs no file."""
        rows = self._db.execute(f"{_RECORDS} WHERE number > ? ORDER BY number", (number,)).fetchall()
        return rows[-1][0] if rows else number, lambda: starmap(self._record, rows)

    def newest_first(self, before: int | None = None) -> Iterator[Record]:
        """In pages, so that a reader who stops early leaves no lock behind."""
        before, size = 2**62 if before is None else before, _FIRST_PAGE
        while page := self._records("WHERE number < ? ORDER BY number DESC LIMIT ?", before, size):
            self._require_order(page[-1].number, before)
            yield from page
            before, size = page[-1].number, _PAGE

    def touching(self, id: Id, after: int) -> Iterator[Record]:
        before = 2**62
        latest = "SELECT entry FROM touches WHERE thing = ? AND entry > ? AND entry < ? ORDER BY entry DESC LIMIT ?"
        while page := self._records(f"WHERE number IN ({latest}) ORDER BY number DESC", id, after, before, _PAGE):
            self._require_order(page[-1].number, before)
            yield from page
            before = page[-1].number

    def _require_order(self, earlier: int, later: int) -> None:
        """A damaged file can give the same page for ever."""
        if earlier >= later:
            raise damaged(self._path, Phrase("its entries are out of order"))

    def made_by(self, seat: Seat, command_id: str) -> Record | None:
        command = "SELECT entry FROM commands WHERE seat = ? AND id = ?"
        return next(iter(self._records(f"WHERE number = ({command})", seat.id, command_id)), None)

    def append(self, number: int, entry: Entry, command_id: str | None, time: str = "") -> Record:
        db, now = self._db, time or datetime.now(UTC).isoformat(timespec="seconds")
        body = msgspec.json.encode(entry).decode()
        stored = self._entry.decode(body)  # an entry that could not be read back would shut the campaign for good
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", (number, now, body, checksum_of(number, now, body)))
        self._index(number, entry, command_id)
        return Record(number, now, stored, None)

    def _index(self, number: int, entry: Entry, command_id: str | None) -> None:
        db = self._db
        db.executemany("INSERT INTO touches VALUES (?, ?)", [(id, number) for id in entry.touches])
        if entry.is_undo:
            db.executemany("INSERT INTO undone VALUES (?, ?)", [(n, number) for n in entry.undoes])
            db.executemany("DELETE FROM undone WHERE entry = ?", [(n,) for n in entry.restores])
        if command_id is not None:
            db.execute("INSERT INTO commands VALUES (?, ?, ?)", (entry.seat.id, command_id, number))

    def rewrite(self, number: int, entry: Entry) -> None:
        """For a migration alone, which first empties `touches`, and at last renews the checksums."""
        self._db.execute("UPDATE entries SET body = ? WHERE number = ?", (msgspec.json.encode(entry).decode(), number))
        self._db.executemany("INSERT INTO touches VALUES (?, ?)", [(id, number) for id in entry.touches])

    def snapshot(self) -> tuple[int, State]:
        """The latest state that can be trusted, with its entry's number. A bad snapshot is simply not used."""
        kept = "SELECT entry, checksum, things FROM snapshot WHERE EXISTS (SELECT 1 FROM entries WHERE number = entry)"
        for number, checksum, things in self._db.execute(kept).fetchall():
            try:
                if crc32(things) == checksum:
                    return number, State({thing.id: thing for thing in _THINGS.decode(things)})
            except (msgspec.DecodeError, TypeError):
                continue
        return 0, State()

    def keep_snapshot(self, number: int, state: State) -> None:
        things = msgspec.json.encode(list(state.things.values()))
        self._db.execute("DELETE FROM snapshot")
        self._db.execute("INSERT INTO snapshot VALUES (?, ?, ?)", (number, crc32(things), things))

    def require_unchanged(self) -> None:
        """Every entry is as it was written. Much quicker than a replay."""
        for row in self._db.execute("SELECT number, time, body, checksum FROM entries"):
            self._require_checksum(*row)

    def renew_checksums(self) -> None:
        self._db.create_function("checksum_of", 3, checksum_of)
        self._db.execute("UPDATE entries SET checksum = checksum_of(number, time, body)")

    def _records(self, clause: str, *values: Any) -> list[Record]:
        return [self._record(*row) for row in self._db.execute(f"{_RECORDS} {clause}", values).fetchall()]

    def _record(self, number: int, time: str, body: str, checksum: int, undone_by: int | None) -> Record:
        self._require_checksum(number, time, body, checksum)
        try:
            return Record(number, time, self._entry.decode(body), undone_by)
        except (msgspec.DecodeError, UnicodeError, TypeError, RecursionError) as error:
            raise unreadable(self._path, error, Phrase("entry {n} cannot be read", n=number)) from error

    def _require_checksum(self, number: int, time: str, body: str, checksum: int) -> None:
        if checksum != checksum_of(number, time, body):
            raise damaged(self._path, Phrase("entry {n} is not as it was written", n=number))


@cache
def _decoder(shape: type[Entry]) -> msgspec.json.Decoder[Entry]:
    return msgspec.json.Decoder(shape)


def unreadable(path: Path | None, error: Exception, cause: object) -> FileTrouble:
    """A name that is unknown here is no damage: to call it so would invite a restore over a newer version's work."""
    is_unknown = isinstance(error, msgspec.ValidationError) and str(error).startswith(_UNKNOWN)
    return newer(path) if is_unknown or isinstance(error, UnknownTrait) else damaged(path, cause)


def checksum_of(number: int, time: str, body: str) -> int:
    """SQLite does not notice a changed byte within a text."""
    return crc32(f"{number} {time} {body}".encode())
