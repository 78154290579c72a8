"""A served campaign with its six clients, and the crowded fight that they play."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path

from .clients import Client, Door, Room, Timing
from .fight import PHONES, Move
from .versions import Running, Version

SEATS = ("keeper", *PHONES, "screen")
TABS = dict(zip(PHONES, ("sheet", "scene", "sheet", "casebook"), strict=True))


def enter(port: int, token: str, tab: str = "") -> Door:
    """Follow a seat's link, and keep its cookie."""
    with closing(HTTPConnection("127.0.0.1", port)) as http:
        http.request("GET", f"/enter/{token}")
        headers = http.getresponse().headers
    return Door(headers["location"].rstrip("/"), headers["set-cookie"].partition(";")[0], tab)


def order(line: str, expect: str | None = None) -> dict[str, object]:
    return {"id": secrets.token_hex(12), "line": line, "expect": expect}


class Evening:
    """The clients connect when first used: a server drops those that lie unattended while other servers start."""

    def __init__(self, server: Running, tokens: dict[str, str], seats: Sequence[str], clients: int) -> None:
        self.server, self.tokens, self._seats, self._count = server, tokens, seats, clients

    @cached_property
    def room(self) -> Room:
        doors = [enter(self.server.port, self.tokens[seat], TABS.get(seat, "")) for seat in self._seats]
        return Room(self.server.port, list(islice(cycle(doors), self._count)))

    @property
    def clients(self) -> dict[str, Client]:
        return dict(zip(self._seats, self.room.clients, strict=False))

    def send(self, move: Move) -> Timing:
        client = self.clients[move.seat]
        return self.room.send(client, order(move.line, client.expectation() if move.on_card else None))

    def accepted(self, moves: Iterator[Move]) -> Timing:
        """The next that is accepted. A refusal writes and pushes nothing, and would flatter the figures."""
        return next(timing for move in moves if (timing := self.send(move)).accepted)

    def require_current_pages(self) -> None:
        for seat, client in self.clients.items():
            with closing(Client(client.port, client.door)) as newcomer:
                self.room.settle()
                assert client.regions() == newcomer.regions(), f"{seat} missed a push"


@contextmanager
def evening(version: Version, path: Path, seats: Sequence[str] = SEATS, clients: int = 0) -> Iterator[Evening]:
    """One client for each seat, unless more are asked for."""
    tokens = version.tokens(path)
    with version.serving(path) as server:
        yield (table := Evening(server, tokens, seats, clients or len(seats)))
        with closing(table.room):
            table.require_current_pages()
