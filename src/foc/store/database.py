"""The SQLite file: its layout, its format version, and what its failures mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from foc.rules.refusal import BadInput

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"FoCt")
PATIENCE = 10.0  # seconds to wait for another writer

# `entries` is the campaign. `touches` and `undone` index it, and `snapshot` is a cache.
_LAYOUT = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE entries (number INTEGER PRIMARY KEY, time TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE commands (
    seat TEXT NOT NULL, id TEXT NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (seat, id)
) WITHOUT ROWID;
CREATE TABLE touches (thing TEXT NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (thing, entry)) WITHOUT ROWID;
CREATE TABLE undone (entry INTEGER PRIMARY KEY, undone_by INTEGER NOT NULL);
CREATE TABLE snapshot (entry INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, things BLOB NOT NULL);
CREATE TABLE pictures (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO about VALUES ('id', lower(hex(randomblob(8))));
"""


class FileTrouble(BadInput):
    """The campaign's file cannot be read or written."""


def connect(path: Path | None) -> sqlite3.Connection:
    """Never creates a file. The rollback journal, not WAL, keeps the one file the whole campaign."""
    address = f"{path.resolve().as_uri()}?mode=rw" if path else ":memory:"
    db = sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # macOS needs it to reach the disk; elsewhere it does nothing
        db.execute("PRAGMA trusted_schema = OFF")
    except sqlite3.Error:
        db.close()
        raise
    return db


def lay_out(db: sqlite3.Connection) -> None:
    db.executescript(f"BEGIN;{_LAYOUT}COMMIT;")


def require_campaign(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise _not_a_campaign(path)
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise FileTrouble(
            "newer-format",
            "{file} has format {found}, and this version reads up to {ours}.",
            file=path,
            found=version,
            ours=FORMAT,
        ).instead("Install a newer Fate of Cthulhu. The file is untouched.")


def _not_a_campaign(path: Path | None) -> FileTrouble:
    return FileTrouble("not-a-campaign", "{file} is not a Fate of Cthulhu campaign.", file=path)


def damaged(path: Path | None, cause: object) -> FileTrouble:
    return FileTrouble("damaged", "{file} is damaged ({cause}), and is left untouched.", file=path, cause=cause)


@contextmanager
def explaining(path: Path | None) -> Iterator[None]:
    """Turn SQLite's errors into refusals that name the cause."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise  # the caller's mistake, such as a campaign that is closed, and nothing wrong with the file
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_NOTADB:
            raise _not_a_campaign(path) from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise FileTrouble("busy", "Another program is holding {file}. Nothing was changed.", file=path) from error
        if code == sqlite3.SQLITE_FULL:
            raise FileTrouble("disk-full", "The disk is full. Nothing was changed.") from error
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_IOERR):
            raise FileTrouble(
                "unwritable",
                "{file} cannot be opened or written ({cause}). Nothing was changed.",
                file=path,
                cause=error,
            ) from error
        raise damaged(path, error) from error


@contextmanager
def transaction(db: sqlite3.Connection, *, writing: bool) -> Iterator[None]:
    """A writer takes its turn at the start, so that it decides against the latest state."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
