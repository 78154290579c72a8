"""The WebSocket that keeps a page true. A seat hears only of regions whose HTML changed for it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from foc.content import languages
from foc.rules.refusal import Refusal
from foc.web.http.limits import Allowance, TooOften
from foc.web.http.responses import no_page, status_of
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import admit, language_of, readmit
from foc.web.live.host import Watcher, host_of


async def live(socket: WebSocket) -> None:
    await socket.accept()  # a refused handshake would tell the page nothing
    with suppress(WebSocketDisconnect):
        try:
            await _attend(socket, _watcher(socket))
        except Refusal as refusal:
            if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
                await socket.close(4000 + status_of(refusal), refusal.rule)


def _watcher(socket: WebSocket) -> Watcher:
    """A page says which language it is in, since a browser need not ask for the same one on a socket."""
    query = dict(socket.query_params)
    page, language = query.pop("page", ""), query.pop("language", "")
    return Watcher(admit(socket), language if language in languages() else language_of(socket), page, query)


async def _attend(socket: WebSocket, watcher: Watcher) -> None:
    host = host_of(socket)
    if sum(other.holder.seat == watcher.holder.seat for other in host.watchers) >= host.limits.sockets:
        raise TooOften(60)
    host.watchers.add(watcher)
    host.stir(keeper_only=True)
    tasks = [asyncio.create_task(_push(socket, watcher)), asyncio.create_task(_answer_pings(socket))]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        host.watchers.remove(watcher)
        host.stir(keeper_only=True)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _push(socket: WebSocket, watcher: Watcher) -> None:
    host = host_of(socket)

    def render() -> Mapping[str, str]:
        watcher.holder = readmit(host, watcher.holder)
        try:
            return host.regions(watcher)
        except LookupError:
            raise no_page() from None

    shown: Mapping[str, str] | None = None
    while True:
        watcher.stirred.clear()
        regions = await retry_while_busy(render)
        changed = {id: html for id, html in regions.items() if shown is None or shown.get(id) != html}
        if changed or shown is None:
            await socket.send_text(msgspec.json.encode({"regions": changed}).decode())
        shown = regions
        await watcher.stirred.wait()


async def _answer_pings(socket: WebSocket) -> None:
    allowance = Allowance(host_of(socket).limits.seat_rate)
    while (message := await socket.receive())["type"] == "websocket.receive":
        allowance.spend("")
        if message.get("text") == "ping":
            await socket.send_text("pong")
