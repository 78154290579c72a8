"""A seat's pages, and the links that lead to them."""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response

from foc.content.fonts import font_files
from foc.web.http.limits import bounded
from foc.web.http.responses import NoSeat, no_page
from foc.web.live.auth import admit, held, keep_token, language_of, no_seat, show_in
from foc.web.live.host import host_of
from foc.web.pages.frame import document
from foc.web.pages.site import Endpoint
from foc.web.pages.sites import SITES
from foc.web.render.context import Context, SeatContext
from foc.web.render.regions import render

from .updates import Place, look, visit_at

LIBRARY = "/keeper/library"


def plain(request: Request, context: Context, status: int = 200) -> Response:
    return HTMLResponse(render(context, SeatContext(role=""), language_of(request)), status)


async def font(request: Request) -> Response:
    if not (file := font_files().get(request.path_params["name"])):
        raise no_page()
    return FileResponse(file, media_type="font/ttf", headers={"Cache-Control": "max-age=604800"})


async def front_door(request: Request) -> Response:
    """`/` leads to any seat that this browser holds, and `/player/` to a player's."""
    for holder in held(request):
        if holder.base.startswith(request.url.path):
            return RedirectResponse(f"{holder.base}/", 303)
    raise no_seat(request)


async def enter(request: Request) -> Response:
    host = host_of(request)
    host.catch_up()
    if holder := host.holder(request.path_params["token"]):
        return show_in(request, holder)
    raise NoSeat("no-seat", "This link has been revoked, or its campaign is not the open one.").instead(
        "Ask the Keeper for a new one."
    )


async def page(request: Request) -> Response:
    host, holder, name = host_of(request), admit(request), request.path_params["page"]
    if host.table is None:
        return RedirectResponse(LIBRARY, 303)
    if holder.is_owner:
        await host.list_library()
    campaign = host.open_table.id
    visit, regions = await look(host, holder, Place(page=name, query=request.url.query, language=language_of(request)))
    response = HTMLResponse(document(SITES[visit.seat.role], visit, regions, campaign=campaign, base=holder.base))
    keep_token(request, response, holder.token)  # so that it lasts as long as the campaign does
    return response


def endpoint(offered: Endpoint[Any]) -> Callable[[Request], Awaitable[Response]]:
    """It is mounted only under the prefix of the seat whose site has it."""

    async def admitted(request: Request) -> Response:
        host = host_of(request)
        if host.table:
            await host.table.at_hand()
        holder = admit(request)
        most = host.limits.keeper_upload_bytes if holder.seat.is_keeper else host.limits.command_bytes
        most = host.limits.campaign_bytes if offered.takes_a_campaign else most
        most = host.limits.picture_bytes if offered.takes_a_picture else most
        visit = visit_at(host, holder, Place(query=request.url.query, language=language_of(request)))
        try:
            return await offered.handler(bounded(request, most), visit)
        finally:
            host.catch_up()

    return admitted
