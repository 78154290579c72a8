"""All that one server holds: the open table, the library, and who is watching."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from foc.campaign.state import State
from foc.campaign.views.shapes import View
from foc.rules.words import Translate
from foc.store.database import FileTrouble

from .addresses import Reach, qr_svg
from .answers import NotFound
from .installation import Installation
from .library import Library
from .limits import Allowance, Limits
from .served import ServedCampaign, Unforeseeable
from .table import LiveTable
from .tokens import Holder, as_owner, owner_token
from .visit import CampaignInfo, Knock, Notice, SeatInfo, Visit

POLL_SECONDS = 0.2
Handler = Callable[[Request, Visit], Awaitable[Response]]


class Screens(Protocol):
    """What the server asks of the pages."""

    @property
    def ROUTES(self) -> Sequence[tuple[str, Sequence[str], Handler]]: ...

    def page(self, visit: Visit, /) -> str: ...

    def regions(self, visit: Visit, /) -> Mapping[str, str]: ...

    def plain(self, template: str, language: str, **facts: Any) -> str: ...

    def translator(self, language: str, /) -> Translate: ...

    def is_current(self, view: View, expect: str, /) -> bool: ...


@dataclass(eq=False)
class Watcher:
    """An open WebSocket. However much happens while it is slow, it owes just one look at the present."""

    holder: Holder
    language: str
    page: str
    query: Mapping[str, str]
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    foreseen: tuple[State, Holder, Mapping[str, str]] | None = None  # its regions, should these two come to be


class Hall:
    def __init__(
        self, installation: Installation, library: Library, reach: Reach, screens: Screens, limits: Limits
    ) -> None:
        self.installation, self.library, self.reach = installation, library, reach
        self.screens, self.limits = screens, limits
        self.table: LiveTable | None = None
        self.watchers: set[Watcher] = set()
        self.seat_requests, self.keeper_requests = Allowance(limits.seat_rate), Allowance(limits.keeper_rate)
        self.join_requests, self.wrong_codes = Allowance(limits.join_rate), Allowance(limits.wrong_code_rate)
        self.switching = asyncio.Lock()
        self._titles: dict[str, str] = {}
        self._seating: tuple[object, list[SeatInfo]] = None, []

    @property
    def open_table(self) -> LiveTable:
        if self.table is None:
            raise NotFound("no-campaign", "No campaign is open.")
        return self.table

    def load(self, path: Path) -> LiveTable:
        campaign = ServedCampaign.open(path)
        campaign.foresee = self._foresee
        campaign.tell = lambda mishap: logging.getLogger(__name__).warning("%s", mishap.words)
        return LiveTable(path, campaign, self.installation)

    def _foresee(self, state: State) -> None:
        """While the entry that leads to this state is on its way to the disk. Nothing is sent until it is there."""
        for watcher in self.watchers:
            if not (watcher.page or watcher.query.get("panel")):  # those may read the file
                with suppress(Unforeseeable):
                    watcher.foreseen = state, watcher.holder, self._regions(watcher, state)

    def regions(self, watcher: Watcher) -> Mapping[str, str]:
        foreseen, watcher.foreseen = watcher.foreseen, None
        if foreseen and foreseen[0] is self.open_table.state and foreseen[1] == watcher.holder:
            return foreseen[2]
        return self._regions(watcher, self.open_table.state)

    def _regions(self, watcher: Watcher, state: State) -> Mapping[str, str]:
        return self.screens.regions(self.visit(watcher.holder, watcher.language, watcher.page, watcher.query, state))

    def set_table(self, table: LiveTable) -> None:
        earlier, self.table = self.table, table
        if earlier:
            earlier.campaign.close()
        self.stir()
        self.installation.note_opened(table.path)

    def close(self) -> None:
        if self.table:
            self.table.campaign.close()
        self.installation.close()

    async def list_library(self) -> None:
        self._titles = await asyncio.to_thread(self.library.titles)

    def stir(self, *, keeper_only: bool = False) -> None:
        for watcher in self.watchers:
            if watcher.holder.seat.is_keeper or not keeper_only:
                watcher.foreseen = None
                watcher.stirred.set()

    def catch_up(self, *, with_others: bool = True) -> None:
        if self.table and self.table.catch_up(with_others=with_others):
            for watcher in self.watchers:
                watcher.stirred.set()

    async def watch(self) -> None:
        """Notice what other processes write."""
        edition = self.installation.edition
        mishaps: object = ()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self.catch_up()
            if self.table and mishaps != (mishaps := self.table.campaign.mishaps):
                self.stir(keeper_only=True)
            with suppress(FileTrouble):  # the next request reports it
                self.installation.catch_up()
            if edition != self.installation.edition:
                edition = self.installation.edition
                self.stir()
            if self.table and (self.table.lobby.forget_the_silent() | self.table.televisions.forget_the_silent()):
                self.stir(keeper_only=True)

    def holder(self, token: str, state: State | None = None) -> Holder | None:
        seated = self.table.tokens.holder(token, state or self.table.state) if self.table else None
        return seated or as_owner(self.installation, token)

    def link(self, token: str) -> str:
        return f"{self.reach.shared_url}/enter/{token}"

    @property
    def owner_link(self) -> str:
        return f"{self.reach.local_url}/enter/{owner_token(self.installation)}"

    @property
    def join_url(self) -> str:
        return f"{self.reach.shared_url}/join/{self.open_table.tokens.join_code}"

    def campaigns(self, state: State | None = None) -> list[CampaignInfo]:
        current = {self.table.path.name: (state or self.table.state).game.title} if self.table else {}
        return [CampaignInfo(name, title, name in current) for name, title in sorted((self._titles | current).items())]

    def visit(
        self,
        holder: Holder,
        language: str,
        page: str = "",
        query: Mapping[str, str] | None = None,
        state: State | None = None,
    ) -> Visit:
        table, seat = self.open_table, holder.seat
        state = state or table.state
        show_join = table.show_join and seat.role != "player"
        join_url = self.join_url if seat.is_keeper or show_join else ""
        return Visit(
            seat=seat,
            campaign=table.campaign,
            state=state,
            ending=partial(table.campaign.ending, state),
            view=table.view(seat, self.screens.translator(language), state),
            base=holder.base,
            page=page,
            query=dict(query or {}),
            language=language,
            paused=table.paused,
            show_join=show_join,
            join_url=join_url,
            join_qr=join_url and qr_svg(join_url),
            on_lan=self.reach.is_shared,
            seats=self._seats(table, state) if seat.is_keeper else (),
            knocks=self._knocks(table, state) if seat.is_keeper else (),
            televisions=[Knock(one.id, one.mark) for one in table.televisions.waiting] if seat.is_keeper else (),
            mishaps=self._mishaps(table, language) if seat.is_keeper else (),
            tv_url=f"{self.reach.shared_url}/tv" if seat.is_keeper else "",
            campaigns=self.campaigns(state) if holder.is_owner else (),
        )

    def _seats(self, table: LiveTable, state: State) -> list[SeatInfo]:
        tokens = {watcher.holder.token for watcher in self.watchers}
        grounds = table.tokens.grounds(state), tokens
        if grounds != self._seating[0]:
            # Asked afresh, since a watcher may not yet have heard that it is revoked or has an heir.
            here = {holder.seat.id for token in tokens if (holder := self.holder(token, state))}
            seats = [
                SeatInfo(place.id, place.name, place.role, self.link(place.token), place.claimed, place.id in here)
                for place in table.tokens.places(state)
            ]
            self._seating = grounds, seats
        return self._seating[1]

    def _mishaps(self, table: LiveTable, language: str) -> list[Notice]:
        translate, campaign = self.screens.translator(language), table.campaign
        return [
            Notice(one.words.say(translate), one.backup.number if one.backup else None, campaign.is_adrift)
            for one in campaign.mishaps
        ]

    def _knocks(self, table: LiveTable, state: State) -> list[Knock]:
        names = {person.id: person.name for person in state.investigators()}
        return [Knock(caller.id, names[caller.seat]) for caller in table.lobby.waiting if caller.seat in names]


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall
