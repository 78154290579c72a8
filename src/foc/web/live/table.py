"""The open campaign, with what lasts only while it is served."""

import asyncio
import sqlite3
from contextlib import suppress
from pathlib import Path

from foc.campaign.casebook.book import Casebook
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.campaign.unread import Unread, unread
from foc.campaign.views.building import Views
from foc.campaign.views.shapes import View
from foc.content import compendium
from foc.rules.words import Translate
from foc.store.database import FileTrouble, busy
from foc.store.held import HeldCampaign
from foc.store.restoring import restore
from foc.web.access.keys import Installation
from foc.web.access.tokens import Tokens
from foc.web.access.waiting_room import WaitingRoom
from foc.web.http.retry import retry_while_busy


class ServedCampaign(HeldCampaign):
    patience = 0.01  # it never waits for another process: see http/retry.py

    def __init__(self, db: sqlite3.Connection, path: Path, seed: int | None) -> None:
        super().__init__(db, path, seed)
        db.execute(f"PRAGMA busy_timeout = {self.patience * 1000:.0f}")


class LiveTable:
    def __init__(self, path: Path, campaign: ServedCampaign, installation: Installation) -> None:
        self.path, self.id, self._campaign = path, campaign.id, campaign
        self._is_restoring = self._is_rereading = False
        self.tokens = Tokens(installation, campaign.id)
        self.waiting_room = WaitingRoom()
        self.televisions = WaitingRoom(patience=20)  # apart, since asking for the screen takes no join code
        self.paused = False  # by whom is kept nowhere
        self.show_join = False
        self.state = campaign.state
        self._views: dict[Translate, Views] = {}  # of the latest state
        self._casebooks: dict[tuple[Seat, Translate], Casebook] = {}
        campaign.trail()  # a table is opened off the event loop, which the first reading of a log must not hold

    @property
    def campaign(self) -> ServedCampaign:
        """While another thread has it, it is as busy as if another process did."""
        if self._is_rereading:
            raise busy(self.path)
        return self._campaign

    async def at_hand(self) -> ServedCampaign:
        return await retry_while_busy(lambda: self.campaign)

    async def restore(self, backup: Path) -> None:
        """Call it under the host's `switching`. Another log has to be read from its start, which takes seconds."""

        def reread() -> None:
            with suppress(FileTrouble):  # `catch_up` tries again
                self._campaign.casebook()

        self._is_restoring = True
        try:
            await asyncio.to_thread(restore, self.path, backup)
            self._is_rereading = True
            await asyncio.to_thread(reread)
        finally:
            self._is_restoring = self._is_rereading = False

    def catch_up(self) -> bool:
        """Whether the file had anything new. While it cannot be read, the screens keep what it last held."""
        if self._is_restoring:  # or the event loop would be the first to find the restored log
            return False
        earlier = self.state
        with suppress(FileTrouble):
            self.state = self.campaign.state
        return self.state is not earlier

    def view(self, seat: Seat, translate: Translate, *, brief: bool = False) -> View:
        return self.views(self.state, translate).of(seat, brief=brief)

    def casebook(self, seat: Seat, translate: Translate) -> Casebook:
        book = self._casebooks.get((seat, translate))
        if not book or book.state is not self.state:
            views = self.views(self.state, translate)
            book = Casebook(self.state, self.campaign.trail(), seat, compendium(), translate, views)
            self._casebooks[seat, translate] = book
        return book

    def unread(self, seat: Seat, translate: Translate) -> Unread:
        return unread(self.casebook(seat, translate), self.campaign.read_marks(seat))

    def views(self, state: State, translate: Translate) -> Views:
        if translate not in self._views or self._views[translate].state is not state:
            self._views[translate] = Views(state, compendium(), translate)
        return self._views[translate]
