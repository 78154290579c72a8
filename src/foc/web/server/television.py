"""An address short enough for a TV's remote control. It opens nothing by itself: the Keeper lets the TV in."""

from starlette.requests import Request
from starlette.responses import Response

from foc.web.http.responses import NoSeat
from foc.web.live.auth import device_of, held, keep_device, show_in
from foc.web.live.host import host_of
from foc.web.pages.plain import Television

from .routes import plain


async def ask(request: Request) -> Response:
    host, device = host_of(request), device_of(request)
    host.join_requests.spend(request.client.host if request.client else "")
    if host.table is None:
        raise NoSeat("no-campaign", "No campaign is open.").instead("This page goes on when the Keeper opens one.")
    # In the Keeper's own browser, this is a window on a TV that hangs on a cable.
    is_trusted = any(holder.seat.role != "player" for holder in held(request))
    waiting_room = host.table.televisions
    caller = waiting_room.hear(device)
    token = host.table.tokens.token("screen") if is_trusted else caller.token if caller else ""
    if holder := host.holder(token):
        return show_in(request, holder)
    if caller is None or caller.token:  # new, or revoked since
        caller = waiting_room.make_room_for(device, "screen", host.limits.knocks)
        host.stir(keeper_only=True)
    response = plain(request, Television(mark=caller.mark))
    keep_device(request, response, device)
    return response
