"""Journals that have lost their file. SQLite would play one onto whatever next takes that file's name."""

import os
from pathlib import Path

from .database import FileTrouble


def journals_of(path: Path) -> list[Path]:
    """A campaign never has the second kind, but SQLite would use it all the same."""
    return [journal for end in ("-journal", "-wal") if os.path.lexists(journal := Path(f"{path}{end}"))]


def require_no_journal(path: Path) -> None:
    """Before a new file is made. The file that the journal belongs to may be elsewhere, and need it."""
    if not os.path.lexists(path) and (left := journals_of(path)):
        trouble = FileTrouble(
            "leftover-journal", "{journal} is left from an earlier file of that name.", journal=left[0]
        )
        raise trouble.instead("If that file was moved, move the journal to it. Otherwise choose another name.")


def move_journals(path: Path, to: Path) -> None:
    for journal in journals_of(path):
        journal.rename(f"{to}{journal.name.removeprefix(path.name)}")
