"""A campaign as the server holds it. Only the event loop uses its file, so that nothing races."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from foc.campaign.entries import Record
from foc.campaign.reading import LogLine, log_line
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.rules.words import Translate
from foc.store.held import HeldCampaign

_ENDING = 40  # lines


class Unforeseeable(Exception):
    """It takes reading the file, which cannot be done while the file is being written."""


class _Endings(Struct):
    """The end of the log at one state, for each reader; and at the state before, with the entry that came between."""

    read: dict[tuple[Seat, Translate], list[LogLine]] = {}
    earlier: dict[tuple[Seat, Translate], list[LogLine]] = {}
    record: Record | None = None


class ServedCampaign(HeldCampaign):
    patience = 0.01  # see `patiently`

    def __init__(self, db: sqlite3.Connection, path: Path, seed: int | None) -> None:
        self.foresee: Callable[[State], object] = lambda _: None
        self._helper, self._is_committing = ThreadPoolExecutor(1), False
        super().__init__(db, path, seed)
        db.execute(f"PRAGMA busy_timeout = {self.patience * 1000:.0f}")

    def close(self) -> None:
        self._helper.shutdown()
        super().close()

    @property
    def last_state(self) -> State:
        """As the last command left it, without asking the file."""
        return self._state

    def ending(self, state: State, seat: Seat, translate: Translate) -> list[LogLine]:
        """The latest lines of the log. The screens ask after every command, so they follow on from the last."""
        endings: _Endings = state.derived.setdefault(_Endings, _Endings())
        if (reader := (seat, translate)) in endings.read:
            return endings.read[reader]
        if endings.record and reader in endings.earlier:
            lines = [*endings.earlier[reader], *filter(None, [log_line(endings.record, *reader)])][-_ENDING:]
        elif self._is_committing:
            raise Unforeseeable
        else:
            lines = self.log(seat, _ENDING, translate, before=self.latest + 1)
        return endings.read.setdefault(reader, lines)

    @contextmanager
    def _meanwhile(self, record: Record, after: State) -> Iterator[None]:
        """The loop stands still while the disk works, so a second thread is free to make what it will need next."""
        if (before := self._state.derived.get(_Endings)) and not record.entry.is_undo:  # which changes older lines
            after.derived[_Endings] = _Endings(earlier=before.read, record=record)
        self._is_committing = True
        foreseeing = self._helper.submit(self.foresee, after)
        try:
            yield
        finally:
            if fault := foreseeing.exception():  # the command stands, and the loop renders what was not foreseen
                logging.getLogger(__name__).error("The regions could not be made beforehand.", exc_info=fault)
            self._is_committing = False
