"""What this computer keeps outside every campaign: its secret, which links are revoked or claimed, and a few notes."""

import hmac
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from foc.store.database import FileTrouble
from foc.store.home import home

# The secret and the revocations share a file, so that losing it can never bring a revoked link back.
_LAYOUT = """
CREATE TABLE IF NOT EXISTS secret (one INTEGER PRIMARY KEY CHECK (one = 1), value BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS doors (
    campaign TEXT, door TEXT, revocations INTEGER NOT NULL DEFAULT 0, claimed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign, door)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS last_opened (folder TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS notes (subject TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
"""
# One push asks for keys some thirty times. For so long, a link that another process revokes may still be pushed to.
_TRUST_SECONDS = 0.02


class _Door(NamedTuple):
    key: bytes
    claimed: bool
    revoked: bool


class Installation:
    """A door is anything that a key opens: a seat, the join code, the installation's own link."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home()
        self._path = self.folder / "keys.sqlite"
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(mode=0o600)
        self._doors: dict[tuple[str, str], _Door] = {}
        self._version, self._trusted_until = None, 0.0
        self.edition = 0  # rises whenever a key or a claim may have changed
        with self._explaining():
            self._db = sqlite3.connect(self._path, timeout=2, check_same_thread=False)
            self._db.executescript(_LAYOUT)
        self._write("INSERT OR IGNORE INTO secret VALUES (1, ?)", [(secrets.token_bytes(32),)])
        self._secret: bytes = self._db.execute("SELECT value FROM secret").fetchone()[0]

    def close(self) -> None:
        self._db.close()

    def key(self, campaign: str, door: str) -> bytes:
        return self._door(campaign, door).key

    def is_claimed(self, campaign: str, door: str) -> bool:
        return self._door(campaign, door).claimed

    def was_revoked(self, campaign: str, door: str) -> bool:
        return self._door(campaign, door).revoked

    def claim(self, campaign: str, door: str) -> None:
        claim = "INSERT INTO doors VALUES (?, ?, 0, 1) ON CONFLICT (campaign, door) DO UPDATE SET claimed = 1"
        self._write(claim, [(campaign, door)])

    def revoke(self, campaign: str, doors: Iterable[str]) -> None:
        """Give each door a new key, and leave it unclaimed."""
        self._write(
            "INSERT INTO doors VALUES (?, ?, 1, 0)"
            " ON CONFLICT (campaign, door) DO UPDATE SET revocations = revocations + 1, claimed = 0",
            [(campaign, door) for door in doors],
        )

    def last_opened(self, folder: Path) -> str | None:
        with self._explaining():
            row = self._db.execute("SELECT name FROM last_opened WHERE folder = ?", (folder.as_uri(),)).fetchone()
        return row[0] if row else None

    def note_opened(self, path: Path) -> None:
        self._write("INSERT OR REPLACE INTO last_opened VALUES (?, ?)", [(path.parent.as_uri(), path.name)])

    def noted(self, subject: str) -> str:
        with self._explaining():
            row = self._db.execute("SELECT text FROM notes WHERE subject = ?", (subject,)).fetchone()
        return row[0] if row else ""

    def note(self, subject: str, text: str) -> None:
        self._write("INSERT OR REPLACE INTO notes VALUES (?, ?)", [(subject, text)])

    def forget_notes(self, beginning: str) -> None:
        self._write("DELETE FROM notes WHERE instr(subject, ?) = 1", [(beginning,)])

    def catch_up(self) -> None:
        """With what other processes have written."""
        with self._explaining():
            version = self._db.execute("PRAGMA data_version").fetchone()[0]
        if version != self._version:
            self._forget()
        self._version, self._trusted_until = version, monotonic() + _TRUST_SECONDS

    def _forget(self) -> None:
        self._doors = {}
        self.edition += 1

    def _door(self, campaign: str, door: str) -> _Door:
        if monotonic() > self._trusted_until:
            self.catch_up()
        if (campaign, door) not in self._doors:
            with self._explaining():
                query = "SELECT revocations, claimed FROM doors WHERE campaign = ? AND door = ?"
                revocations, claimed = self._db.execute(query, (campaign, door)).fetchone() or (0, 0)
            key = hmac.digest(self._secret, f"{campaign}\n{door}\n{revocations}".encode(), "sha256")
            self._doors[campaign, door] = _Door(key, bool(claimed), bool(revocations))
        return self._doors[campaign, door]

    def _write(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        self._forget()
        with self._explaining(), self._db:
            self._db.executemany(statement, rows)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise FileTrouble("keys", "{file} cannot be used ({cause}).", file=self._path, cause=error).instead(
                "If it is damaged, delete it: no campaign is harmed, and everyone joins again."
            ) from error
