"""What every request must pass, and what every response carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from foc.campaign.seats import Forbidden
from foc.rules.refusal import BadInput, Refusal
from foc.web.http.addresses import Reach
from foc.web.http.responses import refuse

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # with no-referrer, forms would send a null Origin
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self.app, self.reach = app, reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._objection(scope, headers)
        # Older phones do not count a WebSocket as 'self'.
        policy = _POLICY if refusal else f"{_POLICY} ws://{headers['host']} wss://{headers['host']}"

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                sent.update(_HEADERS | {"Content-Security-Policy": policy})
                sent.setdefault("Cache-Control", "no-cache" if scope["path"].startswith("/static/") else "no-store")
            await send(message)

        app = self.app if refusal is None else refuse(refusal) if scope["type"] == "http" else WebSocketClose()
        return await app(scope, receive, send_guarded)

    def _objection(self, scope: Scope, headers: Headers) -> Refusal | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.reach.knows(host):
            return BadInput("host", "This table does not answer to that name.").instead(
                "The Keeper can allow a name with --host-name, or a proxy with --public-url."
            )
        if origin is None:
            acts = scope.get("method") not in ("GET", "HEAD")
            foreign = acts and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            foreign = not self.reach.trusts(origin, host)
        return Forbidden("origin", "The request came from another site's page.") if foreign else None
