"""The folder of backups beside a campaign. Each is a campaign's file, whose name says all that a list needs."""

import re
import sqlite3
from collections.abc import Container
from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase

from .copies import opened, private_copy, save_as
from .database import FileTrouble, damaged
from .log import Log

# Of those made at a game session's end. No other backup is ever deleted.
LATEST_KEPT = 10
MONTHS_KEPT = 12


class Occasion(StrEnum):
    SESSION_END = "session-end"
    REQUEST = "on-request"
    RESTORE = "before-restore"
    MIGRATION = "before-upgrade"
    DAMAGE = "damaged"
    RESCUE = "rescued"


_OCCASIONS = {
    Occasion.SESSION_END: Phrase("at a game session's end"),
    Occasion.REQUEST: Phrase("on request"),
    Occasion.RESTORE: Phrase("before a restore"),
    Occasion.MIGRATION: Phrase("before an upgrade"),
    Occasion.DAMAGE: Phrase("the damaged file"),
    Occasion.RESCUE: Phrase("when the file was lost or replaced"),
}
_TIME = "%Y-%m-%d_%H%M"
_NAME = re.compile(rf"(\d+)_([\d-]{{10}}_\d{{4}})_({'|'.join(Occasion)})_entry-(\d+)\.foc")


class Backup(Struct, frozen=True):
    number: int  # gives the order, since clocks are set back and laptops travel
    time: datetime  # local
    occasion: Occasion
    entry: int
    path: Path

    @property
    def why(self) -> Phrase:
        return _OCCASIONS[self.occasion]


def folder_of(campaign: Path) -> Path:
    """Found by name alone, so also when the campaign is damaged or gone."""
    campaign = campaign.resolve()
    return campaign.with_name(f"{campaign.name}-backups")


def made_folder_of(campaign: Path) -> Path:
    folder = folder_of(campaign)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)  # the campaign may be shut to other accounts
    except OSError as error:
        raise FileTrouble("unwritable", "{file} cannot be made: {cause}.", file=folder, cause=error.strerror) from None
    return folder


def listed(campaign: Path) -> list[Backup]:
    """Newest first."""
    return listed_in(folder_of(campaign))


def listed_in(folder: Path) -> list[Backup]:
    try:
        found = [backup for path in folder.iterdir() if (backup := _read_name(path))]
    except OSError:
        return []
    return sorted(found, key=lambda backup: (backup.number, backup.path.name), reverse=True)


def numbered(campaign: Path, number: int) -> Backup:
    for backup in listed(campaign):
        if backup.number == number:
            return backup
    raise BadInput("no-backup", "There is no backup {n} in {folder}.", n=number, folder=folder_of(campaign))


def back_up(campaign: Path, occasion: Occasion = Occasion.REQUEST) -> Backup:
    with private_copy(campaign) as db:
        require_intact(db, campaign)  # or damaged copies would in time push out the sound ones
        backup = keep(db, campaign, occasion)
        if occasion is Occasion.SESSION_END:
            prune(listed(campaign), backup)
            clear_drafts(backup.path.parent)
    return backup


def copy_to(campaign: Path, path: Path) -> None:
    """A backup in a place of the Keeper's choosing."""
    with private_copy(campaign) as db:
        require_intact(db, campaign)
        save_as(db, path)


def require_intact(db: sqlite3.Connection, path: Path) -> None:
    if (found := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise damaged(path, found.splitlines()[-1])
    Log(db, path).require_unchanged()


def keep(db: sqlite3.Connection, campaign: Path, occasion: Occasion) -> Backup:
    """Put a copy of what `db` holds, sound or not, among the campaign's backups."""
    entry = 0
    with suppress(sqlite3.DatabaseError):
        entry = db.execute("SELECT max(0, coalesce(max(number), 0)) FROM entries").fetchone()[0]
    save_as(db, (backup := next_backup(campaign, occasion, entry)).path)
    return backup


def next_backup(campaign: Path, occasion: Occasion, entry: int) -> Backup:
    """Its place, with nothing in it yet."""
    folder = made_folder_of(campaign)
    number = 1 + max((backup.number for backup in listed(campaign)), default=0)
    now = datetime.now().replace(second=0, microsecond=0)
    return Backup(number, now, occasion, entry, folder / f"{number:04}_{now:{_TIME}}_{occasion}_entry-{entry}.foc")


def _read_name(path: Path) -> Backup | None:
    if found := _NAME.fullmatch(path.name):
        with suppress(ValueError):
            return Backup(int(found[1]), datetime.strptime(found[2], _TIME), Occasion(found[3]), int(found[4]), path)
    return None


def prune(newest_first: list[Backup], like: Backup, spared: Container[str] = ()) -> None:
    """Keep the latest, each month's last, and the names `spared`. Only those of the same campaign as `like` can go."""
    id = _id_in(like.path)
    ours = [one for one in newest_first if id and one.occasion is Occasion.SESSION_END and _id_in(one.path) == id]
    months: dict[tuple[int, int], Backup] = {}
    for backup in ours:
        months.setdefault((backup.time.year, backup.time.month), backup)
    for backup in set(ours[LATEST_KEPT:]) - set(list(months.values())[:MONTHS_KEPT]):
        if backup.path.name not in spared:
            with suppress(OSError):  # it goes next time
                backup.path.unlink()


def clear_drafts(folder: Path) -> None:
    for draft in folder.glob(".foc-*.tmp"):  # of backups that a crash cut short
        with suppress(OSError):
            if datetime.fromtimestamp(draft.stat().st_mtime) < datetime.now() - timedelta(days=1):
                draft.unlink()


def _id_in(path: Path) -> str | None:
    with suppress(Refusal), opened(path) as db:
        return Log(db, path).campaign_id()
    return None
