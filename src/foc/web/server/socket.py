"""Keeping a page true, by WebSocket or by polling. A seat hears only of regions whose HTML changed for it."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from foc.rules.refusal import Refusal
from foc.web.access.tokens import Holder
from foc.web.http.limits import Allowance, TooOften
from foc.web.http.responses import answer, reading_request, status_of
from foc.web.live.auth import admit, language_of, readmit
from foc.web.live.host import Watcher, host_of

from .updates import read_place, update_for


async def regions(request: Request) -> Response:
    host, holder = host_of(request), admit(request)
    place = read_place(dict(request.query_params), language_of(request))
    host.note_polling(holder)
    return answer(await update_for(host, holder, place))


async def live(socket: WebSocket) -> None:
    await socket.accept()  # a refused handshake would tell the page nothing
    with suppress(WebSocketDisconnect):
        try:
            await _Connection(socket, admit(socket)).attend()
        except Refusal as refusal:
            if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
                await socket.close(4000 + status_of(refusal), refusal.rule)


class _Connection:
    def __init__(self, socket: WebSocket, holder: Holder) -> None:
        self._socket, self._host, self._watcher = socket, host_of(socket), Watcher(holder)
        self._place = read_place(dict(socket.query_params), language_of(socket))
        self._pinged = False

    async def attend(self) -> None:
        host, watcher = self._host, self._watcher
        if sum(other.holder.seat == watcher.holder.seat for other in host.watchers) >= host.limits.sockets:
            raise TooOften(60)
        host.watchers.append(watcher)
        host.stir(keeper_only=True)
        tasks = [asyncio.create_task(self._push()), asyncio.create_task(self._listen())]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            host.watchers.remove(watcher)
            host.stir(keeper_only=True)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _push(self) -> None:
        """The first message goes even if it is empty, and a pong follows whatever was due before its ping."""
        is_first = True
        while True:
            self._watcher.stirred.clear()
            pinged, self._pinged = self._pinged, False
            self._watcher.holder = readmit(self._host, self._watcher.holder)
            update = await update_for(self._host, self._watcher.holder, self._place)
            if update.turn == self._place.turn:  # or the browser has moved on meanwhile
                self._place = replace(self._place, shown=update.shown)
            if update.regions or is_first:
                await self._socket.send_text(msgspec.json.encode(update).decode())
            if pinged:
                await self._socket.send_text("pong")
            is_first = False
            await self._watcher.stirred.wait()

    async def _listen(self) -> None:
        allowance = Allowance(self._host.limits.seat_rate)
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            allowance.spend("")
            if (text := message.get("text") or "") == "ping":
                self._pinged = True
            else:
                with reading_request():
                    self._place = read_place(msgspec.json.decode(text), self._place.language)
            self._watcher.stirred.set()
