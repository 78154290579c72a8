"""Browsers without the pages: the same requests and sockets, at so little cost that the server is what is timed."""

import json
import re
import selectors
import socket
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

_PATIENCE = 30


class Door(NamedTuple):
    base: str = ""
    cookie: str = ""
    tab: str = ""


class Timing(NamedTuple):
    seconds: float
    accepted: bool
    wire_bytes: int  # the request, its answer and the pushes


class Client:
    """One tab: a kept-alive connection for commands, and the live socket."""

    def __init__(self, port: int, door: Door) -> None:
        self.port, self.door = port, door
        self.live, self.http = _connection(port), None
        self.wire_bytes = self.pushed_bytes = 0  # as they came, and unpacked
        place = f"page=&query=tab%3D{door.tab}&tab={door.tab}"  # the release reads the last of these
        self._protocol = ClientProtocol(
            parse_uri(f"ws://127.0.0.1:{port}{door.base}/live?{place}"),
            origin=f"http://127.0.0.1:{port}",
            extensions=[ClientPerMessageDeflateFactory()],
            max_size=None,
        )
        handshake = self._protocol.connect()
        handshake.headers["Cookie"] = door.cookie
        self._protocol.send_request(handshake)
        self._flush()
        self._unread: list[bytes] = []
        self._regions: dict[str, str] = {}
        while not self._unread:
            self.take(self.live.recv(1 << 20))

    def close(self) -> None:
        for connection in filter(None, (self.live, self.http)):
            connection.close()

    def request(self, order: dict[str, object]) -> bytes:
        if self.http is None or _is_readable(self.http):  # the server closes one that has been idle
            if self.http:
                self.http.close()
            self.http = _connection(self.port)
        body, host = json.dumps(order).encode(), f"127.0.0.1:{self.port}"
        return (
            f"POST {self.door.base}/do HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            f"Cookie: {self.door.cookie}\r\nAccept-Encoding: gzip, deflate\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        ).encode() + body

    def take(self, data: bytes) -> tuple[list[bytes], bool]:
        """The pushes that are whole with these bytes, and whether the answer to a ping is among them."""
        if not data:
            raise ConnectionError("The server closed a live socket.")
        self._protocol.receive_data(data)
        frames = [event for event in self._protocol.events_received() if isinstance(event, Frame)]
        texts = [bytes(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]
        self._flush()
        pushes = [text for text in texts if text != b"pong"]
        self._unread += pushes
        self.wire_bytes += len(data)
        self.pushed_bytes += sum(map(len, pushes))
        return pushes, len(pushes) < len(texts)

    def ping(self) -> None:
        self._protocol.send_text(b"ping")
        self._flush()

    def regions(self) -> dict[str, str]:
        """The page as the pushes have left it."""
        for message in self._unread:
            self._regions |= json.loads(message)["regions"] if message.startswith(b"{") else {}
        self._unread.clear()
        return self._regions

    def expectation(self) -> str | None:
        """What a control on this page takes to be true, for the server to check."""
        found = re.search(r'data-expect="([^"]+)"', "".join(self.regions().values()))
        return found[1] if found else None

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.live.sendall(data)


class Room:
    """All the clients of one server."""

    def __init__(self, port: int, doors: Sequence[Door]) -> None:
        self.clients = [Client(port, door) for door in doors]
        self._selector = selectors.DefaultSelector()
        for client in self.clients:
            self._selector.register(client.live, selectors.EVENT_READ, client)
        self.settle()

    def close(self) -> None:
        self._selector.close()
        for client in self.clients:
            client.close()

    def send(self, sender: Client, order: dict[str, object]) -> Timing:
        """Timed from the request's first byte until the answer, and the last byte of the last push, have arrived."""
        request, answer = sender.request(order), b""
        assert sender.http
        self._selector.register(sender.http, selectors.EVENT_READ)
        arrivals: list[tuple[float, Client, bytes]] = []
        before = self._wire_bytes()
        start = perf_counter()
        sender.http.sendall(request)
        while not _is_whole(answer):
            for client, data in self._receive():
                answered = perf_counter()
                if client:
                    arrivals.append((answered, client, data))
                else:
                    answer += data
        self._selector.unregister(sender.http)
        pushes = [(when, push) for when, client, data in arrivals for push in client.take(data)[0]] + self.settle()
        end = max([answered, *(when for when, _ in pushes)])
        return Timing(end - start, answer[9:12] == b"200", len(request + answer) + self._wire_bytes() - before)

    def settle(self) -> list[tuple[float, bytes]]:
        """The pushes still on their way, and when each came. A socket answers a ping only after what it owes."""
        pushes: list[tuple[float, bytes]] = []
        for group in (self.clients[:1], self.clients[1:]):  # one first, so that pings take no time from pushes
            for client in group:
                client.ping()
            waiting = set(group)
            while waiting:
                received, now = self._receive(), perf_counter()
                for client, data in received:
                    assert client
                    found, pong = client.take(data)
                    pushes += [(now, push) for push in found]
                    waiting -= {client} if pong else set()
        for client in self.clients:
            client.regions()
        return pushes

    def _wire_bytes(self) -> int:
        return sum(client.wire_bytes for client in self.clients)

    def _receive(self) -> list[tuple[Client | None, bytes]]:
        if not (ready := self._selector.select(_PATIENCE)):
            raise TimeoutError("The server did not answer.")
        return [(key.data, key.fileobj.recv(1 << 18)) for key, _ in ready]  # type: ignore[union-attr]


def _connection(port: int) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), _PATIENCE)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def _is_readable(connection: socket.socket) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(0))


def _is_whole(answer: bytes) -> bool:
    head, gap, body = answer.partition(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head)
    return bool(gap and length and len(body) >= int(length[1]))
