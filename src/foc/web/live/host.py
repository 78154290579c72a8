"""All that one server holds: the open table, the library, and who is watching."""

import asyncio
import logging
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Protocol

from msgspec import Struct
from starlette.requests import HTTPConnection

from foc.campaign.seats import Seat
from foc.store.database import FileTrouble
from foc.store.sources import Sources
from foc.web.access.keys import Installation
from foc.web.access.tokens import Holder, as_owner, owner_token
from foc.web.http.adapters import lan_addresses
from foc.web.http.addresses import Reach
from foc.web.http.limits import Allowance, Limits
from foc.web.http.responses import NotFound

from .awake import Awake, WakeLock
from .campaign_folder import CampaignFolder
from .readings import Readings
from .second_folder import SecondFolder
from .table import LiveTable, ServedCampaign

POLL_SECONDS = 0.2
_NETWORK_SECONDS = 2
COPY_SECONDS = 3.0
FAREWELL_SECONDS = 2.0  # in which every seat is told, and the page that says so fetches its style sheets
_POLLING_LAPSES = 5  # seconds
_PHONES = "phones"  # the installation's note of how the switch was left


class CampaignInfo(Struct, frozen=True):
    name: str  # the target of `open`
    title: str
    current: bool


@dataclass(eq=False)
class Watcher:
    """An open WebSocket. However much happens while it is slow, it owes just one look at the present."""

    holder: Holder
    stirred: asyncio.Event = field(default_factory=asyncio.Event)


class Listener(Protocol):
    should_exit: bool

    async def set_lan(self, lan: bool) -> None: ...


class Host:
    listener: Listener  # given by the server, which is made around its host

    def __init__(
        self,
        installation: Installation,
        library: CampaignFolder,
        reach: Reach,
        limits: Limits,
        wake_lock: WakeLock = nullcontext,
    ) -> None:
        self.installation, self.library, self.reach, self.limits = installation, library, reach, limits
        self.table: LiveTable | None = None
        self.watchers: list[Watcher] = []
        self._polling: dict[str, float] = {}  # when each token last asked for its page
        self.seat_requests, self.keeper_requests = Allowance(limits.seat_rate), Allowance(limits.keeper_rate)
        self.join_requests, self.wrong_codes = Allowance(limits.join_rate), Allowance(limits.wrong_code_rate)
        self.sent_pictures = Allowance(limits.picture_rate)
        self.switching = asyncio.Lock()
        self.sources, self.readings = Sources(installation.folder), Readings()
        self.second_folder, self._awake = SecondFolder(installation), Awake(wake_lock)
        self.is_closing = False
        self.asks_about_phones = bool(installation.noted(_PHONES)) and not (reach.lan or reach.public_url)
        self._titles: dict[str, str] = {}

    @property
    def open_table(self) -> LiveTable:
        if self.table is None:
            raise NotFound("no-campaign", "No campaign is open.")
        return self.table

    def load(self, path: Path) -> LiveTable:
        campaign = ServedCampaign.open(path)
        campaign.tell = lambda mishap: logging.getLogger(__name__).warning("%s", mishap.words)
        return LiveTable(path, campaign, self.installation)

    def set_table(self, table: LiveTable) -> None:
        earlier, self.table = self.table, table
        if earlier:
            earlier.campaign.close()
        self.stir()
        self.installation.note_opened(table.path)

    def close(self) -> None:
        self._awake.close()
        self.readings.close()
        if self.table:
            self.table.campaign.close()
        self.installation.close()

    async def let_phones_join(self, lan: bool) -> None:
        """The next start only asks whether to do it again: tomorrow's network may be a café's."""
        await self.listener.set_lan(lan)
        self.installation.note(_PHONES, "let in" if lan else "")
        self.asks_about_phones = False
        await self.read_addresses()
        self.stir()

    async def close_table(self) -> None:
        await self.copy_backups()
        self.is_closing = True
        self.stir()
        asyncio.get_running_loop().call_later(FAREWELL_SECONDS, setattr, self.listener, "should_exit", True)

    async def list_library(self) -> None:
        self._titles = await asyncio.to_thread(self.library.titles)

    def stir(self, *, keeper_only: bool = False) -> None:
        for watcher in self.watchers:
            if watcher.holder.seat.is_keeper or not keeper_only:
                watcher.stirred.set()

    def catch_up(self, *, first: Seat | None = None) -> None:
        """The seat that has just acted is the one that waits, so its pages are made `first`."""
        if self.table and self.table.catch_up():
            for watcher in sorted(self.watchers, key=lambda watcher: watcher.holder.seat != first):
                watcher.stirred.set()

    def note_polling(self, holder: Holder) -> None:
        if holder.token not in self._polling and holder.seat.id not in self.connected():
            self.stir(keeper_only=True)
        self._polling[holder.token] = monotonic()

    def connected(self) -> set[str]:
        """The seats' ids. Tokens are looked up afresh, since one may have been revoked, or have an heir."""
        tokens = {*self._polling, *(watcher.holder.token for watcher in self.watchers)}
        return {holder.seat.id for holder in map(self.holder, tokens) if holder}

    async def watch(self) -> None:
        """Notice what other processes write."""
        edition = self.installation.edition
        mishaps: object = ()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self.catch_up()
            with suppress(FileTrouble):  # the next request reports it
                if self.table and mishaps != (mishaps := self.table.campaign.mishaps):
                    self.stir(keeper_only=True)
                self.installation.catch_up()
            if edition != self.installation.edition:
                edition = self.installation.edition
                self.stir()
            if self._forget_the_silent() | self.readings.has_news():
                self.stir(keeper_only=True)

    async def watch_session(self) -> None:
        while True:
            await self._awake.keep(bool(self.table and self.table.state.game.in_session))
            await asyncio.sleep(POLL_SECONDS)

    async def watch_backups(self) -> None:
        while True:
            await asyncio.sleep(COPY_SECONDS)
            await self.copy_backups()

    async def copy_backups(self) -> None:
        news = str(self.second_folder.news)
        with suppress(FileTrouble):  # with the keys, which the next request reports
            await self.second_folder.catch_up([self.library.folder / one.name for one in self.campaigns()])
        if news != str(self.second_folder.news):
            self.stir(keeper_only=True)

    async def watch_network(self) -> None:
        while True:
            await asyncio.sleep(_NETWORK_SECONDS)
            await self.read_addresses()

    async def read_addresses(self) -> None:
        """So that the join code follows the laptop to another network."""
        if self.reach.lan:
            with suppress(OSError):  # an adapter went while it was being read
                found = await asyncio.to_thread(lan_addresses)
                if found != self.reach.lan_addresses:
                    self.reach.lan_addresses = found
                    self.stir()

    def _forget_the_silent(self) -> bool:
        polling = {token: when for token, when in self._polling.items() if monotonic() - when < _POLLING_LAPSES}
        forgotten, self._polling = polling != self._polling, polling
        rooms = (self.table.waiting_room, self.table.televisions) if self.table else ()
        return any([forgotten, *(room.forget_the_silent() for room in rooms)])

    def holder(self, token: str) -> Holder | None:
        seated = self.table.tokens.holder(token, self.table.state) if self.table else None
        return seated or as_owner(self.installation, token)

    def link(self, token: str) -> str:
        return f"{self.reach.shared_url}/enter/{token}"

    @property
    def owner_link(self) -> str:
        return f"{self.reach.local_url}/enter/{owner_token(self.installation)}"

    @property
    def join_url(self) -> str:
        return f"{self.reach.shared_url}/join/{self.open_table.tokens.join_code}"

    def campaigns(self) -> list[CampaignInfo]:
        current = {self.table.path.name: self.table.state.game.title} if self.table else {}
        return [CampaignInfo(name, title, name in current) for name, title in sorted((self._titles | current).items())]


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host
