"""A command from tap to screens, beside a bare server; and the server's memory over a long evening."""

import random
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median, quantiles

import psutil
from foc.web.screens.lookups import digest

from foc.store import Campaign
from foc.web.access.keys import Installation
from foc.web.access.tokens import Tokens, owner_token

from .campaigns import LONG, Files
from .clients import Client, Door, Room, Timing
from .fight import PHONES, Fight, Move
from .figures import Figure, ratio
from .servers import home_of, running

COMMANDS, WARMING = 2000, 100
_SEATS = ("keeper", *PHONES, "screen")
_TABS = dict(zip(PHONES, ("sheet", "scene", "sheet", "journal"), strict=True))


class Evening:
    """A table with its clients, and the fight that they play on it."""

    def __init__(self, campaign: Campaign, room: Room, pid: int) -> None:
        self._campaign, self._room, self.server = campaign, room, psutil.Process(pid)
        self._moves = iter(Fight(campaign))

    def command(self) -> Timing:
        """The next that is accepted. A refusal writes and pushes nothing, and would flatter the figures."""
        while True:
            move, before = next(self._moves), self._campaign.latest
            timing = self._room.send(self._room.clients[_SEATS.index(move.seat)], self._order(move))
            if timing.accepted:
                assert self._campaign.state and self._campaign.latest == before + 1, f"not in the file: {move.line}"
                return timing

    def require_current_pages(self) -> None:
        for client in self._room.clients[: len(_SEATS)]:
            with closing(Client(client.port, client.door)) as newcomer:
                assert client.regions() == newcomer.regions(), f"{client.door.base} missed a push"

    def _order(self, move: Move) -> dict[str, object]:
        order: dict[str, object] = {"id": secrets.token_hex(12), "line": move.line}
        if move.on_card:
            view = self._campaign.view(self._campaign.seat(move.seat))
            order["expect"] = next(map(digest, [*view.rolls, *view.tests]), None)
        return order


@contextmanager
def _evening(path: Path, clients: int) -> Iterator[Evening]:
    with running("table", path) as server, Campaign.open(path) as campaign:
        doors = [_enter(server.port, path, campaign, seat) for seat in _SEATS]
        with closing(Room(server.port, list(islice(cycle(doors), clients)))) as room:
            evening = Evening(campaign, room, server.pid)
            yield evening
            evening.require_current_pages()


def _enter(port: int, path: Path, campaign: Campaign, seat: str) -> Door:
    """Follow a seat's link, and keep its cookie."""
    with closing(Installation(home_of(path))) as keys, closing(HTTPConnection("127.0.0.1", port)) as http:
        token = owner_token(keys) if seat == "keeper" else Tokens(keys, campaign.id).token(campaign.seat(seat).id)
        http.request("GET", f"/enter/{token}")
        headers = http.getresponse().headers
    query = f"tab={_TABS[seat]}" if seat in _TABS else ""
    return Door(headers["location"].rstrip("/"), headers["set-cookie"].partition(";")[0], query)


def measure(files: Files) -> Iterator[Figure]:
    paths = files.campaign(0), files.campaign(LONG)
    with ExitStack() as held:
        new, long = (held.enter_context(_evening(path, len(_SEATS))) for path in paths)
        port = held.enter_context(running("bare", files.fresh())).port
        room = held.enter_context(closing(Room(port, [Door()] * len(_SEATS))))
        works = {
            "new": new.command,
            "long": long.command,
            "bare": lambda: room.send(room.clients[0], {"id": secrets.token_hex(12), "line": "fate Hedwig +1"}),
        }
        timings: dict[str, list[Timing]] = {name: [] for name in works}
        turns = random.Random(1)
        for _ in range(WARMING + COMMANDS):
            for name in turns.sample(list(works), len(works)):
                timings[name].append(works[name]())
    ours, longer, bare = ([one.seconds for one in timings[name][WARMING:]] for name in works)
    work = "a command, on disk and pushed to six clients"
    yield ratio(f"{work}: median", median(ours), median(bare), "a bare server", 3)
    yield ratio("the same: 99th percentile", _p99(ours), _p99(bare), "a bare server", 5)
    yield ratio("the same with 100,000 entries: median", median(longer), median(ours), "a new campaign", 1.2)
    pushes, size = mean(one.pushes for one in timings["new"]), mean(one.pushed_bytes for one in timings["new"])
    yield Figure("what a command pushes, on average", "", f"{size / 1000:.0f} kB, to {pushes:.1f} of the six")


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def measure_memory(files: Files) -> Iterator[Figure]:
    sizes = []
    with _evening(files.campaign(LONG), 50) as evening:
        for _ in range(11):  # the first thousand warm up
            for _ in range(1000):
                evening.command()
            sizes.append(evening.server.memory_info().rss / 1e6)
    work = "the server's memory with 50 clients and 100,000 entries"
    yield Figure(work, "under 150 MB", f"{max(sizes):.0f} MB at most", max(sizes) < 150)
    measured = f"{sizes[0]:.1f} MB at first, {sizes[5]:.1f} MB half-way, {sizes[-1]:.1f} MB at last"
    yield Figure("the same over 10,000 commands", "flat (within 5%)", measured, sizes[-1] <= 1.05 * sizes[0])
