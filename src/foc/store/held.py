"""A campaign that stays open for an evening, while a sync tool may replace, overwrite or delete its file.

It keeps a spare copy of all that it has read and written, since a file that is overwritten in place takes the open
connection's data with it. The spare is let go only when the file, or a backup, holds the same log.
"""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from foc.campaign.entries import Record
from foc.campaign.seats import Seat
from foc.campaign.unread import ReadMarks
from foc.rules.refusal import Refusal
from foc.rules.words import Phrase

from . import backups, migrations
from .backups import Backup, Occasion
from .campaign import Campaign
from .copies import copy, opened
from .database import PATIENCE, FileTrouble, busy, explaining, replaced, scratch, transaction
from .log import Fingerprint, Log
from .read_marks import keep_read_marks


class Mishap(Struct, frozen=True):
    """The file has lost something that was played. It stands until the file has it again, or it is dismissed."""

    words: Phrase
    played: Fingerprint
    backup: Backup | None


class _Stamp(NamedTuple):
    """Changes whenever a file is written or replaced. SQLite does not notice a copy that has been written as often."""

    inode: int
    details: tuple[int, ...] = ()


class HeldCampaign(Campaign):
    """Follows a file that is still this campaign's. With no such file it can be read, and refuses all changes."""

    path: Path
    patience = PATIENCE

    def __init__(self, db: sqlite3.Connection, path: Path, seed: int | None) -> None:
        self.mishaps: tuple[Mishap, ...] = ()
        self.tell: Callable[[Mishap], object] = lambda _: None
        self._stamp: _Stamp | None = None  # of the file as it was last compared with the spare
        self._spare = scratch()
        self._last_backup = 0
        self._last_asked: deque[Campaign] = deque(maxlen=1)
        copy(db, self._spare)
        super().__init__(db, path, seed)

    @property
    def is_adrift(self) -> bool:
        """It has no file to write to."""
        return self._db is self._spare

    def close(self) -> None:
        self._stamp = None
        with suppress(Refusal, sqlite3.ProgrammingError):  # it may be closed already
            self._refresh()
        super().close()
        self._spare.close()

    def back_up(self) -> Backup:
        """What was played, whatever has become of the file."""
        return backups.keep(self._spare, self.path, Occasion.REQUEST)

    @contextmanager
    def opened_anew(self) -> Iterator[Campaign]:
        """For a slow question, in another thread. Each hands its trail to the next, since ours moves on meanwhile."""
        with Campaign.open(self.path) as anew:
            if anew.id != self.id:
                raise replaced(self.path)
            anew._indexes = self._indexes
            with suppress(IndexError):  # the first question, or a second one at the same time
                anew._take_over_trail(self._last_asked.pop())
            try:
                yield anew
            finally:
                self._last_asked.append(anew)

    def dismiss(self, mishap: Mishap) -> None:
        self.mishaps = tuple(one for one in self.mishaps if one is not mishap)

    def _refresh(self) -> None:
        stamp = _stamp_of(self.path)
        try:
            with explaining(self.path):
                if stamp != self._stamp:
                    self._use(*migrations.connect_up_to_date(self.path, self.patience))
                if not self.is_adrift and self._others_writes() != self._version:
                    self._follow()
        except Refusal as trouble:
            if trouble.rule == "busy":
                raise
            self._go_adrift(trouble)
        self._stamp = stamp

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[None]:
        if writing and self.is_adrift:
            self._stamp = None  # the cause may have been mended without touching the file
        known = self.mishaps
        self._refresh()
        if writing and not self.is_adrift and any(one not in known for one in self.mishaps):
            # The command was meant for the table as it was: an undo would now take back something else.
            trouble = FileTrouble("replaced", "The campaign's file has just been replaced.")
            raise trouble.instead("Nothing was changed.")
        with super()._transaction(writing=writing):
            yield

    def _catch_up(self) -> None:
        if self.is_adrift or self._others_writes() == self._version:
            return
        if not self._log.holds(self._played()):
            raise busy(self.path)  # it has changed since `_refresh`, which will see to it at the next try
        super()._catch_up()
        Log(self._spare, self.path).extend_from(self._log)
        self.mishaps = tuple(one for one in self.mishaps if not self._log.holds(one.played))
        self._last_backup = max((one.number for one in backups.listed(self.path)), default=0)

    def _committed(self, record: Record, command_id: str | None, pictures: dict[str, bytes]) -> None:
        spare = Log(self._spare, self.path)
        with self._writing_the_spare_too():
            spare.append(record.number, record.entry, command_id, record.time)
            spare.add_pictures(pictures)

    def _keep_read_marks(self, seat: Seat, marks: ReadMarks) -> None:
        super()._keep_read_marks(seat, marks)
        with self._writing_the_spare_too():
            keep_read_marks(self._spare, seat, marks)

    @contextmanager
    def _writing_the_spare_too(self) -> Iterator[None]:
        """What has just been written to the file, which is then not taken for another program's work."""
        with suppress(sqlite3.Error):  # the stamp is then left behind, so the spare is filled from the file
            with transaction(self._spare, writing=True):
                yield
            if self._stamp and (stamp := _stamp_of(self.path)).inode == self._stamp.inode:
                self._stamp = stamp

    def _follow(self) -> None:
        """Go on from the file, whatever it holds of this campaign."""
        if self._log.campaign_id() != self.id:
            raise replaced(self.path)
        if not self._log.holds(played := self._played()):
            if not self._is_kept_by_a_restore(played):
                cause = Phrase("{file} has been replaced by an older or a different copy.", file=self.path.name)
                if not self._rescue(cause).backup:
                    raise FileTrouble("replaced", "{cause}", cause=cause)
            self._take_up_the_file()
        with super()._transaction(writing=False):
            self._catch_up()

    def _take_up_the_file(self) -> None:
        spare = scratch()
        try:
            copy(self._db, spare)
            backups.require_intact(spare, self.path)  # it may be only half written
            self._start_over()
            self._spare, spare = spare, self._spare
        finally:
            spare.close()

    def _go_adrift(self, trouble: Refusal) -> None:
        gone = Phrase("{file} has been deleted or moved.", file=self.path.name)
        words = self._rescue(gone if trouble.rule == "no-campaign" else trouble.problem).words
        self._use(self._spare, FileTrouble("replaced", "{cause}", cause=words))
        self._start_over()
        super()._catch_up()

    def _rescue(self, cause: Phrase) -> Mishap:
        played = self._played()
        earlier = next((one for one in self.mishaps if one.played == played), None)
        backup = earlier.backup if earlier and earlier.backup in backups.listed(self.path) else None
        try:
            backup = backup or backups.keep(self._spare, self.path, Occasion.RESCUE)
            words = Phrase("{cause} What was played here is saved as backup {n}.", cause=cause, n=backup.number)
        except Refusal as failure:
            words = Phrase(
                "{cause} What was played here could not be backed up, so do not close the campaign. {why}",
                cause=cause,
                why=failure.problem,
            )
        mishap = Mishap(words, played, backup)
        self.mishaps = (*(one for one in self.mishaps if one is not earlier), mishap)
        if not earlier or earlier.backup != backup:
            self.tell(mishap)
        return mishap

    def _is_kept_by_a_restore(self, played: Fingerprint) -> bool:
        for backup in backups.listed(self.path):
            if backup.number > self._last_backup and backup.occasion is Occasion.RESTORE:
                with suppress(Refusal), opened(backup.path) as db:
                    if Log(db, backup.path).holds(played):
                        return True
        return False

    def _played(self) -> Fingerprint:
        return Log(self._spare, self.path).fingerprint()

    def _use(self, db: sqlite3.Connection, unwritable: Refusal | None) -> None:
        if not self.is_adrift:
            self._db.close()
        self._db, self._log, self._unwritable, self._version = db, Log(db, self.path), unwritable, None


def _stamp_of(path: Path) -> _Stamp:
    try:
        found = path.stat()
    except OSError:
        return _Stamp(0)
    return _Stamp(found.st_ino, (found.st_size, found.st_mtime_ns, found.st_ctime_ns))
