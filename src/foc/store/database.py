"""The SQLite file: its layout, its format version, and what its failures mean."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from foc.rules.refusal import BadInput
from foc.rules.words import Phrase

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"FoCt")
PATIENCE = 10.0  # seconds to wait for another writer

# `entries` is the campaign. `touches` and `undone` index it, and `snapshot` is a cache.
_LAYOUT = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE entries (number INTEGER PRIMARY KEY, time TEXT NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL);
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


def connect(path: Path | None, patience: float | None = None) -> sqlite3.Connection:
    """Never creates a file. The rollback journal, not WAL, keeps the one file the whole campaign."""
    return _connect(f"{uri_of(path.resolve())}?mode=rw" if path else ":memory:", patience)


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network share's goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def scratch() -> sqlite3.Connection:
    """A nameless database, which spills to the disk if it is large, and goes when it is closed."""
    return _connect("")


def _connect(address: str, patience: float | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(address, uri=True, timeout=patience or PATIENCE, isolation_level=None, check_same_thread=False)
    with closed_on_failure(db):
        db.execute("PRAGMA synchronous = EXTRA")  # with FULL, a power cut can undo the last commit
        db.execute("PRAGMA fullfsync = ON")  # macOS needs it to reach the disk; elsewhere it does nothing
        db.execute("PRAGMA trusted_schema = OFF")
    return db


@contextmanager
def closed_on_failure(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def lay_out(db: sqlite3.Connection) -> None:
    db.executescript(f"BEGIN;{_LAYOUT}COMMIT;")


def require_file(path: Path) -> None:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in a folder that may not be read
        raise FileTrouble("no-campaign", "There is no campaign at {file}.", file=path).instead("“foc new” makes one.")
    if Path(f"{path}-wal").exists():  # merely opening another program's file would write this into it
        with explaining(path), closing(_connect(f"{uri_of(path.resolve())}?immutable=1")) as db:
            require_campaign(db, path)


def require_campaign(db: sqlite3.Connection, path: Path | None) -> int:
    """Gives its format."""
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise not_a_campaign(path)
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    require_format(version, path)
    return version


def require_format(version: int, path: Path | None) -> None:
    if version < 1:
        raise damaged(path, Phrase("it has no format"))
    if version > FORMAT:
        raise FileTrouble(
            "newer-format",
            "{file} has format {found}, and this version reads up to {ours}.",
            file=path,
            found=version,
            ours=FORMAT,
        ).instead("Install a newer Fate of Cthulhu. The file is untouched.")


def newer(path: Path | None) -> FileTrouble:
    """Its format's number is known, but not all that it holds."""
    trouble = FileTrouble("newer-format", "{file} holds something that only a newer version can read.", file=path)
    return trouble.instead("Install a newer Fate of Cthulhu. The file is untouched.")


def not_a_campaign(path: Path | None) -> FileTrouble:
    return FileTrouble("not-a-campaign", "{file} is not a Fate of Cthulhu campaign.", file=path)


def damaged(path: Path | None, cause: object) -> FileTrouble:
    return FileTrouble("damaged", "{file} is damaged ({cause}), and is left untouched.", file=path, cause=cause)


def unwritable(path: Path | None, cause: object) -> FileTrouble:
    trouble = FileTrouble("unwritable", "{file} cannot be opened or written ({cause}).", file=path, cause=cause)
    return trouble.instead("Nothing was changed.")


def busy(path: Path | None) -> FileTrouble:
    return FileTrouble("busy", "Another program is holding {file}.", file=path).instead("Nothing was changed.")


def replaced(path: Path | None) -> FileTrouble:
    trouble = FileTrouble("replaced", "{file} has been moved or replaced while it was open.", file=path)
    return trouble.instead("Nothing was changed. Open it again.")


@contextmanager
def explaining(path: Path | None) -> Iterator[None]:
    """Turn SQLite's errors into refusals that name the cause."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise  # the caller's mistake, such as a campaign that is closed, and nothing wrong with the file
    except sqlite3.DatabaseError as error:
        raise _meaning(error, path) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the spoilt bytes
        raise damaged(path, Phrase("its tables are not a campaign's")) from error


def _meaning(error: sqlite3.DatabaseError, path: Path | None) -> FileTrouble:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED":
        return replaced(path)
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return not_a_campaign(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return busy(path)
        case sqlite3.SQLITE_FULL:
            trouble = FileTrouble("disk-full", "The disk is full.")
        case sqlite3.SQLITE_READONLY:
            trouble = FileTrouble("unwritable", "{file} or its folder is read-only.", file=path)
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM | sqlite3.SQLITE_IOERR:
            return unwritable(path, error)
        case _:
            return damaged(path, error)
    return trouble.instead("Nothing was changed.")


@contextmanager
def transaction(db: sqlite3.Connection, *, writing: bool) -> Iterator[None]:
    """A writer takes its turn at the start, so that it decides against the latest state."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        yield
        db.commit()
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def alone(db: sqlite3.Connection) -> Iterator[None]:
    """Shut everyone else out across several transactions, so that nothing comes between a backup and a change."""
    db.execute("BEGIN EXCLUSIVE")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # only now: to wait in this mode is to block the one waited for
    try:
        db.execute("ROLLBACK")
        yield
    finally:
        db.execute("PRAGMA locking_mode = NORMAL")
        db.execute("PRAGMA user_version").fetchone()  # the lock goes with the next read
