"""Putting a backup in the campaign's place, and keeping what was there."""

import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from foc.files.disk import drafting
from foc.rules.refusal import BadInput, Refusal

from .backups import Backup, Occasion, folder_of, keep, listed, made_folder_of, next_backup
from .copies import copy, opened, save_as
from .database import FileTrouble, alone, connect, explaining, unwritable
from .journals import journals_of, move_journals
from .log import Log
from .migrations import up_to_date_copy
from .verifying import require_sound


def restore(campaign: Path, backup: Path) -> Backup | None:
    """Gives the backup of what was replaced, if there was anything."""
    with up_to_date_copy(backup) as wanted:
        require_sound(wanted, backup)
        # Whoever has the campaign open sees by this that the log is no longer the one that they have read.
        wanted.execute("INSERT OR REPLACE INTO about VALUES ('restored', lower(hex(randomblob(8))))")
        try:
            return _overwrite(campaign, wanted, backup)
        except FileTrouble as trouble:
            # A file too damaged to be known as a campaign is taken for one only if it has this backup beside it.
            is_ours = backup.resolve().parent == folder_of(campaign)
            if trouble.rule == "damaged" or (trouble.rule == "not-a-campaign" and is_ours):
                return _set_aside(campaign.resolve(), wanted)
            if trouble.rule != "no-campaign":
                raise
        _clear_the_place(campaign)
        save_as(wanted, campaign)
        return None


def newest_sound(campaign: Path) -> Backup | None:
    """The backup to recover from. What the Keeper once turned back from by a restore is the last resort."""
    for backup in sorted(listed(campaign), key=lambda backup: backup.occasion is Occasion.RESTORE):
        with suppress(Refusal), up_to_date_copy(backup.path) as db:
            require_sound(db, backup.path)
            return backup
    return None


def _clear_the_place(campaign: Path) -> None:
    """No other name will do for a restore, so the journal of a campaign that has gone is put among its backups."""
    if not campaign.exists() and journals_of(campaign):
        move_journals(campaign, made_folder_of(campaign) / f"leftover-{secrets.token_hex(4)}.foc")


def _overwrite(campaign: Path, wanted: sqlite3.Connection, backup: Path) -> Backup:
    """In place and in one transaction, so that a running table goes on, and a crash leaves one or the other."""
    with opened(campaign) as db, alone(db):
        with suppress(sqlite3.DatabaseError, FileTrouble):  # a damaged file may have lost its id
            if Log(db, campaign).campaign_id() != Log(wanted, backup).campaign_id():
                refusal = BadInput("other-campaign", "{file} is a backup of another campaign.", file=backup)
                raise refusal.instead("Import it, and it becomes a campaign of its own.")
        kept = keep(db, campaign, Occasion.RESTORE)
        copy(wanted, db)
    return kept


def _set_aside(campaign: Path, wanted: sqlite3.Connection) -> Backup:
    """For a file that SQLite cannot even copy. Its journal goes along, or it would be played onto the new file.

    It is emptied and filled where it is, since Windows will not move a file that a table has open.
    """
    kept = next_backup(campaign, Occasion.DAMAGE, 0)
    with drafting(kept.path) as draft:
        shutil.copyfile(campaign, draft)
    try:
        with campaign.open("r+b") as wreck:
            move_journals(campaign, kept.path)
            wreck.truncate()
    except OSError as error:
        raise unwritable(campaign, error.strerror) from None
    with explaining(campaign), closing(connect(campaign)) as db:
        copy(wanted, db)
    return kept
