"""An address short enough for a TV's remote control. It opens nothing by itself: the Keeper lets the TV in."""

from starlette.requests import Request
from starlette.responses import Response

from .admission import device_of, held, keep_device, show_in
from .answers import NoSeat
from .hall import hall_of
from .pages import plain


async def ask(request: Request) -> Response:
    hall, device = hall_of(request), device_of(request)
    hall.join_requests.spend(request.client.host if request.client else "")
    if hall.table is None:
        raise NoSeat("no-campaign", "No campaign is open.").instead("This page goes on when the Keeper opens one.")
    # In the Keeper's own browser, this is a window on a TV that hangs on a cable.
    is_trusted = any(holder.seat.role != "player" for holder in held(request))
    lobby = hall.table.televisions
    caller = lobby.hear(device)
    token = hall.table.tokens.token("screen") if is_trusted else caller.token if caller else ""
    if holder := hall.holder(token):
        return show_in(request, holder)
    if caller is None or caller.token:  # new, or revoked since
        caller = lobby.make_room_for(device, "screen", hall.limits.knocks)
        hall.stir(keeper_only=True)
    response = plain(request, "television", mark=caller.mark)
    keep_device(request, response, device)
    return response
