"""The two servers that are compared, each in a process of its own. Both print their port and then serve."""

import socket
import sqlite3
import sys
from pathlib import Path


def home_of(path: Path) -> Path:
    return path.with_name("home")


def table(path: Path) -> None:
    """As `foc serve` starts it, but that no seat is told to slow down."""
    from foc.web.http.limits import Limits, Rate
    from foc.web.server.runner import Server

    free = Rate(10**9, 10**9)
    server = Server(path, port=0, home=home_of(path), limits=Limits(seat_rate=free, keeper_rate=free))
    print(server.host.reach.port, flush=True)
    server.run()


def bare(path: Path) -> None:
    """The least that a server can do: commit the request as one row, and send 1 kB to every socket."""
    import uvicorn
    from starlette.applications import Starlette
    from starlette.requests import Request
    from starlette.responses import Response
    from starlette.routing import Route, WebSocketRoute
    from starlette.websockets import WebSocket

    from foc.store.database import connect

    path.touch()
    db: sqlite3.Connection = connect(path)  # the campaign's own settings, so the two are equally durable
    db.execute("CREATE TABLE entries (number INTEGER PRIMARY KEY, body BLOB)")
    sockets: set[WebSocket] = set()
    kilobyte = "x" * 1000

    async def do(request: Request) -> Response:
        db.execute("INSERT INTO entries (body) VALUES (?)", (await request.body(),))
        for one in sockets:
            await one.send_text(kilobyte)
        return Response(b"{}", media_type="application/json")

    async def live(one: WebSocket) -> None:
        await one.accept()
        sockets.add(one)
        await one.send_text(kilobyte)
        async for _ in one.iter_text():
            await one.send_text("pong")
        sockets.remove(one)

    app = Starlette(routes=[Route("/do", do, methods=["POST"]), WebSocketRoute("/live", live)])
    config = uvicorn.Config(
        app, ws="websockets-sansio", ws_per_message_deflate=False, log_level="error", access_log=False
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(listener.getsockname()[1], flush=True)
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    {"table": table, "bare": bare}[sys.argv[1]](Path(sys.argv[2]))
