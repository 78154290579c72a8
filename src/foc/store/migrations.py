"""From an older format to today's."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from foc.campaign.entries import Entry
from foc.campaign.state import State
from foc.campaign.things import Id, Thing
from foc.content import compendium
from foc.rules.refusal import Refusal

from . import database
from .backups import Occasion, keep
from .copies import copy, opened, private_copy
from .database import (
    alone,
    closed_on_failure,
    connect,
    explaining,
    require_campaign,
    require_file,
    scratch,
    transaction,
)
from .log import Log
from .read_marks import start_with_nothing_unread


def _from_format_1(db: sqlite3.Connection) -> None:
    from foc.campaign.format_1 import things, upgrade  # most campaigns never need it

    log, upgrading = Log(db, None, things.Entry), upgrade.Upgrade(compendium())
    today = State().things
    db.execute("DELETE FROM touches")
    for record in log.since(0):
        log.follow(upgrading.stored.things, record, record.number - 1)
        record = replace(record, entry=upgrading.rewritten(record.entry))
        log.follow(today, record, record.number - 1)  # a log that would not open is never committed
        log.rewrite(record.number, record.entry)
    start_with_nothing_unread(db)


# What takes a file from a format to the next. A step only executes statements: it never commits.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _from_format_1}


class Shapes(NamedTuple):
    """What a format's entries and things are read as, and the things that its log starts from."""

    entry: type[Entry]
    thing: Any
    at_the_start: dict[Id, Any]


def shapes_of(format: int) -> Shapes:
    if format != 1:
        return Shapes(Entry, Thing, State().things)
    from foc.campaign.format_1 import things

    return Shapes(things.Entry, things.Thing, things.at_the_start())


def connect_up_to_date(path: Path, patience: float | None = None) -> tuple[sqlite3.Connection, Refusal | None]:
    """An older file that cannot be upgraded where it lies is read from a private copy, which comes with the reason."""
    require_file(path)
    try:
        with explaining(path), closed_on_failure(connect(path, patience)) as db:
            _bring_up_to_date(db, path)
            return db, None
    except Refusal as trouble:
        if trouble.rule not in ("unwritable", "not-written", "disk-full"):
            raise
        with explaining(path), closed_on_failure(scratch()) as private:
            with opened(path) as db:
                if require_campaign(db, path) == database.FORMAT:
                    raise
                copy(db, private)
            migrate(private, path)
            return private, trouble


def _bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    """With no backup there is no migration."""
    if require_campaign(db, path) == database.FORMAT:
        return
    with alone(db):
        if require_campaign(db, path) < database.FORMAT:  # unless another process came first
            db.executescript("BEGIN; PRAGMA user_version = 0; ROLLBACK")  # a read-only file is to leave no backup
            keep(db, path, Occasion.MIGRATION)
            migrate(db, path)


@contextmanager
def up_to_date_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """The file itself keeps its format."""
    with private_copy(path) as db:
        migrate(db, path)
        yield db


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """All the steps or none."""
    if not (older := range(require_campaign(db, path), database.FORMAT)):
        return
    with transaction(db, writing=True):
        (log := Log(db, path)).require_unchanged()  # or the new checksums would vouch for old damage
        for version in older:
            STEPS[version](db)
        log.renew_checksums()
        db.execute("DELETE FROM snapshot")  # it has the old shapes
        db.execute(f"PRAGMA user_version = {database.FORMAT}")
