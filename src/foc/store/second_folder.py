"""Copies of the backups somewhere else, such as on a stick, in a folder of our own."""

import os
import shutil
from pathlib import Path

from foc.files.disk import drafting
from foc.rules.refusal import BadInput

from . import backups

OURS = "Fate of Cthulhu backups"


def make_within(chosen: Path) -> Path:
    """Only choosing makes it, so nothing is written to another stick, or to the place where one is usually mounted."""
    folder = chosen if chosen.name == OURS else chosen / OURS
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise BadInput("unwritable", "{file} cannot be made: {cause}.", file=folder, cause=error.strerror) from None
    return folder


def copy_backups(campaign: Path, folder: Path) -> None:
    """Those that it lacks, the newest first. Nothing is deleted to make room: only once a new one is safely there."""
    there, at_home = folder / backups.folder_of(campaign).name, backups.listed(campaign)
    spared = {backup.path.name for backup in at_home}  # whatever the clock has said
    try:
        there.mkdir(exist_ok=True)
        backups.clear_drafts(there)
        for backup in at_home:
            if not (there / backup.path.name).exists():
                _copy(backup.path, there)
                backups.prune(_newest_first(there), at_home[0], spared)
    except OSError as error:
        if not os.path.isdir(folder):  # noqa: PTH112 (Path's can be refused)
            raise BadInput("no-folder", "{folder} is not there.", folder=folder) from None
        raise BadInput("not-written", "{path} cannot be written: {why}.", path=there, why=error.strerror) from None


def _newest_first(there: Path) -> list[backups.Backup]:
    """Not by number: those begin again in each place that the campaign is moved to, and all of them copy to here."""
    return sorted(backups.listed_in(there), key=lambda backup: (backup.time, backup.entry), reverse=True)


def _copy(backup: Path, folder: Path) -> None:
    if shutil.disk_usage(folder).free < backup.stat().st_size:  # or each new try would fill it to the brim
        raise BadInput("full", "{folder} is full.", folder=folder.parent)
    with drafting(folder / backup.name) as draft:
        shutil.copyfile(backup, draft)
