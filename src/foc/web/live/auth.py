"""Who is asking: a bearer token under /api, and under a seat's prefix the cookie that a link left."""

import secrets
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from foc.campaign.seats import Forbidden
from foc.content.translations import languages, preferred
from foc.web.access.tokens import Holder
from foc.web.http.responses import NoSeat

from .host import Host, host_of

LANGUAGE_COOKIE = "foc-language"
_SEAT_COOKIE = "foc-seat."
_DEVICE_COOKIE = "foc-device"
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_A_YEAR_AND_MORE = 400 * 24 * 60 * 60  # the most that browsers keep a cookie


def admit(connection: HTTPConnection) -> Holder:
    """The seat behind a request, which is charged for it."""
    host = host_of(connection)
    host.installation.catch_up()
    host.catch_up()
    holder = _bearer(connection) if connection.scope["path"].startswith("/api/") else _seated(connection)
    (host.keeper_requests if holder.seat.is_keeper else host.seat_requests).spend(holder.seat.id)
    connection.state.holder = holder
    return holder


def readmit(host: Host, holder: Holder) -> Holder:
    """After any wait, a token may have been revoked, or its seat passed on."""
    if still := host.holder(holder.token):
        return still
    raise no_seat()


def require_owner(holder: Holder) -> None:
    if not holder.is_owner:
        raise Forbidden("owner-only", "That is done on the Keeper's own screen, which the app or “foc serve” opens.")


def no_seat(connection: HTTPConnection | None = None) -> NoSeat:
    """Only the Keeper's own computer has the app, or a terminal to look in."""
    refusal = NoSeat("no-seat", "You have no seat at this table.")
    if connection is not None and connection.url.hostname in _THIS_COMPUTER:
        return refusal.instead(
            "Scan the Keeper's join code, or ask for your link. "
            "If you are the Keeper, open the app again, or use the link in the terminal."
        )
    return refusal.instead("Scan the Keeper's join code, or ask for your link.")


def held(connection: HTTPConnection) -> list[Holder]:
    """Every seat that this browser has at the open table, the installation's Keeper first."""
    tokens = (token for name, token in connection.cookies.items() if name.startswith(_SEAT_COOKIE))
    holders = filter(None, map(host_of(connection).holder, tokens))
    return sorted(holders, key=lambda holder: (not holder.is_owner, holder.seat.role))


def language_of(connection: HTTPConnection) -> str:
    """The seat's own choice on this device, or else the browser's."""
    chosen = connection.cookies.get(LANGUAGE_COOKIE, "")
    return chosen if chosen in languages() else preferred(connection.headers.get("accept-language", ""))


def device_of(connection: HTTPConnection) -> str:
    """Names a device before it has a seat, so that its double tap acts once and the Keeper's nod finds it."""
    name = connection.cookies.get(_DEVICE_COOKIE, "")
    return name if len(name) == 32 and name.isascii() and name.isalnum() else secrets.token_hex(16)


def keep_device(connection: HTTPConnection, response: Response, name: str) -> None:
    set_cookie(connection, response, _DEVICE_COOKIE, name)


def show_in(connection: HTTPConnection, holder: Holder) -> Response:
    """Leave the token in a cookie, and go on to a path that does not hold it."""
    host = host_of(connection)
    if host.table and not holder.is_owner:
        host.table.tokens.claim(holder.door)
        host.stir(keeper_only=True)
    response = RedirectResponse(f"{holder.base}/", 303)
    keep_token(connection, response, holder.token)
    return response


def keep_token(connection: HTTPConnection, response: Response, token: str) -> None:
    """Named for its campaign and seat, so that one browser can hold several."""
    set_cookie(connection, response, _SEAT_COOKIE + token.rpartition(".")[0], token)


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str, path: str = "/") -> None:
    public = urlsplit(host_of(connection).reach.public_url)
    secure = connection.url.scheme == "https" or (public.scheme, public.netloc) == ("https", connection.url.netloc)
    # Lax, since a link comes from a camera or a chat. Strict would drop the cookie on the way in.
    response.set_cookie(name, value, _A_YEAR_AND_MORE, path=path, secure=secure, httponly=True, samesite="lax")


def _bearer(connection: HTTPConnection) -> Holder:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and (holder := host_of(connection).holder(token.strip())):
        return holder
    raise NoSeat("no-seat", "The request has no valid token.").instead(
        "Send “Authorization: Bearer TOKEN”, with a token from “foc seats”."
    )


def _seated(connection: HTTPConnection) -> Holder:
    for holder in held(connection):
        if connection.scope["path"].startswith(f"{holder.base}/"):
            return holder
    raise no_seat(connection)
