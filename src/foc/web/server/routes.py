"""A seat's pages, the links that lead to them, and the list of campaigns."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from foc.web.http.limits import bounded
from foc.web.http.responses import NoSeat, no_page, read_form
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import admit, held, keep_token, language_of, no_seat, readmit, require_owner, show_in
from foc.web.live.host import Handler, host_of

from .actions import switch

LIBRARY = "/keeper/library"


def plain(request: Request, template: str, status: int = 200, **facts: Any) -> Response:
    return HTMLResponse(host_of(request).screens.plain(template, language_of(request), **facts), status)


async def front_door(request: Request) -> Response:
    """`/` leads to any seat that this browser holds, and `/player/` to a player's."""
    for holder in held(request):
        if holder.base.startswith(request.url.path):
            return RedirectResponse(f"{holder.base}/", 303)
    raise no_seat()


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

    def render() -> str:
        visit = host.visit(readmit(host, holder), language_of(request), name, request.query_params)
        try:
            return host.screens.page(visit)
        except LookupError:
            raise no_page() from None

    response = HTMLResponse(await retry_while_busy(render))
    keep_token(request, response, holder.token)  # so that it lasts as long as the campaign does
    return response


async def library(request: Request) -> Response:
    host, holder = host_of(request), admit(request)
    require_owner(holder)
    if request.method != "POST":
        await host.list_library()
        wrecks = await asyncio.to_thread(host.library.wrecks)
        return plain(request, "library", campaigns=host.campaigns(), wrecks=wrecks, action=LIBRARY)
    form = await read_form(request, host.limits.form_bytes)
    if "demo" in form:
        await switch(host, holder, "create-demo", "")
    elif "mend" in form:
        async with host.switching:
            await asyncio.to_thread(host.library.mend, form["mend"])
        await switch(host, holder, "open", form["mend"])
    elif "open" in form:
        await switch(host, holder, "open", form["open"])
    else:
        await switch(host, holder, "create", form.get("create", ""))
    return RedirectResponse(f"{holder.base}/", 303)


def behind_the_checks(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    """For a route of the screens' own."""

    async def endpoint(request: Request) -> Response:
        host, holder = host_of(request), admit(request)
        most = host.limits.keeper_upload_bytes if holder.seat.is_keeper else host.limits.command_bytes
        visit = host.visit(holder, language_of(request), query=request.query_params)
        try:
            return await handler(bounded(request, most), visit)
        finally:
            host.catch_up()

    return endpoint
