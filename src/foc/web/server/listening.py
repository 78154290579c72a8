"""uvicorn, with a socket that can be opened to the network and closed to it while the table runs."""

import asyncio
import socket
from ipaddress import ip_address

import uvicorn

from foc.rules.refusal import Refusal
from foc.web.http.addresses import Reach, listen, open_socket


class Listening(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, reach: Reach) -> None:
        super().__init__(config)
        self._reach = reach
        self._changing = asyncio.Lock()

    async def set_lan(self, lan: bool) -> None:
        async with self._changing:
            if lan == self._reach.lan:
                return
            self.servers.pop().close()  # it holds the port. Its connections stay.
            try:
                await self._accept(listen(self._reach.port, lan=lan))
                self._reach.lan = lan
            except Refusal as refusal:
                await self._accept(open_socket(self._reach.port, lan=self._reach.lan))
                raise refusal.instead("Close the table and start it again.") from None
            finally:
                self.should_exit |= not self.servers  # nobody could ever reach it again, even to close it
            if not lan:
                self._drop_other_devices()

    def _drop_other_devices(self) -> None:
        for connection in list(self.server_state.connections):
            peer = connection.transport.get_extra_info("peername")
            if peer and not ip_address(peer[0]).is_loopback:
                connection.transport.abort()

    async def _accept(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            given = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
            return self.config.http_protocol_class(**given)

        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener, backlog=self.config.backlog))
