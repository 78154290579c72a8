"""All that the server sends, as it leaves: statuses, headers, bodies and WebSocket messages."""

import gzip
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from foc.web.server import runner


@dataclass
class Sent:
    path: str
    head: bytes
    body: bytes = b""

    @property
    def text(self):
        body = gzip.decompress(self.body) if self.body and b"content-encoding: gzip" in self.head else self.body
        return (self.head + body).decode(errors="backslashreplace")


class Wire:
    """Devices are told apart by their User-Agent."""

    def __init__(self):
        self._sent = defaultdict(list)

    def to(self, agent):
        return self._sent[agent]

    def around(self, app):
        async def noting(scope, receive, send):
            received = self.to(dict(scope.get("headers", ())).get(b"user-agent", b"").decode())
            response = Sent(scope.get("path"), b"")

            async def note(message):
                match message["type"]:
                    case "http.response.start":
                        lines = [b"%d" % message["status"], *(b"%s: %s" % pair for pair in message["headers"])]
                        response.head = b"\r\n".join(lines) + b"\r\n\r\n"
                    case "http.response.body":
                        response.body += message.get("body", b"")
                        if not message.get("more_body"):
                            received.append(response)
                    case "websocket.send" if message.get("text") != "pong":
                        received.append(Sent(scope["path"], b"", message.get("bytes") or message["text"].encode()))
                    case "websocket.close":
                        received.append(Sent(scope["path"], repr(message).encode()))
                await send(message)

            await app(scope, receive, note)

        return noting


@contextmanager
def tapped():
    wire, application = Wire(), runner.application
    with patch.object(runner, "application", lambda host: wire.around(application(host))):
        yield wire
