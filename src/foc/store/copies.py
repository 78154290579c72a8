"""Whole copies of a campaign, each as it stood at one moment, whoever is writing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .database import connect, explaining, require_campaign, require_file, scratch, transaction
from .journals import require_no_journal


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """One transaction on each side."""
    with transaction(source, writing=False):
        source.execute("PRAGMA user_version").fetchone()  # this wait for a writer has an end; the backup's has none
        source.backup(target)


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    require_file(path)
    with explaining(path), closing(connect(path)) as db:
        require_campaign(db, path)
        yield db


@contextmanager
def private_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """For slow work, which would otherwise keep the table waiting."""
    with explaining(path), closing(scratch()) as private:
        with opened(path) as db:
            copy(db, private)
        yield private


def save_as(db: sqlite3.Connection, path: Path) -> None:
    """Whole or not at all, and never over another file."""
    from foc.files.disk import drafting  # its package is slow to load, and most commands save no copy

    require_no_journal(path)
    with drafting(path) as draft, explaining(path), closing(connect(draft)) as target:
        target.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        copy(db, target)
