"""Every route, and how a request ends when it is refused."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from foc.content import translator
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase
from foc.web.access import proof
from foc.web.http.responses import discreet, no_page, refuse, status_of
from foc.web.live.auth import language_of
from foc.web.live.host import Host
from foc.web.live.jobs import fault
from foc.web.pages.plain import Message
from foc.web.pages.site import Site
from foc.web.pages.sites import KEEPER, PLAYER, SCREEN

from . import actions, api, join, library, routes, socket, television
from .guard import Guard

BASES: dict[str, Site[Any]] = {"/keeper": KEEPER, "/screen": SCREEN, "/player/{door}": PLAYER}
_HEADINGS = {401: Phrase("No seat"), 404: Phrase("Not found"), 429: Phrase("One moment")}


def application(host: Host) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await host.list_library()
        watches = (host.watch, host.watch_network, host.watch_session, host.watch_backups)
        watching = [asyncio.create_task(watch()) for watch in watches]
        yield
        await host.copy_backups()
        for task in watching:
            task.cancel()

    # Python asks the Windows registry, which often calls a script plain text. Browsers would then not run it.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app = Starlette(
        routes=list(all_routes()),
        middleware=[Middleware(GZipMiddleware, minimum_size=1_000, compresslevel=6)],
        exception_handlers=dict.fromkeys((Refusal, HTTPException, ClientDisconnect, OSError, 500), _explain),
        lifespan=lifespan,
    )
    app.state.host = host
    return Guard(app, host.reach)


def all_routes() -> Iterator[BaseRoute]:
    for base in BASES:  # first, since routes are tried in turn and these are the busiest
        yield Route(f"{base}/do", api.command, methods=["POST"])
    yield Route("/", routes.front_door)
    yield Route("/player/", routes.front_door)
    yield Route("/enter/{token}", routes.enter)
    yield Route("/join/{code}", join.offer)
    yield Route("/join/{code}", join.choose, methods=["POST"])
    yield Route("/join/{code}/waiting", join.wait)
    yield Route("/tv", television.ask)
    yield Route("/api/schema", api.schema)
    yield Route(proof.PATH, library.prove)
    yield Route("/api/view", api.view)
    yield Route("/api/commands", api.command, methods=["POST"])
    yield Route("/api/log", api.log)
    yield Route("/api/complete", api.complete)
    yield Route("/api/table", actions.act, methods=["POST"])
    yield Route("/static/fonts/{name}.ttf", routes.font)
    yield Mount("/static", StaticFiles(directory=Path(__file__).parents[1] / "static"))
    yield Route(routes.LIBRARY, library.welcome)
    yield Route(routes.LIBRARY, library.choose, methods=["POST"])
    yield Route(f"{routes.LIBRARY}/import", library.import_, methods=["POST"])
    yield Route(f"{routes.LIBRARY}/scenario/{{way}}", library.begin_with_scenario, methods=["POST"])
    yield Route(f"{routes.LIBRARY}/second-folder", library.folders, methods=["GET", "POST"])
    for base, site in BASES.items():
        yield WebSocketRoute(f"{base}/live", socket.live)
        yield Route(f"{base}/regions", socket.regions)
        yield Route(f"{base}/complete", api.complete)
        yield Route(f"{base}/table", actions.act, methods=["POST"])
        for one in site.endpoints:
            yield Route(f"{base}/{one.path}", routes.endpoint(one), methods=[one.method])
        yield Route(f"{base}/{{page:path}}", routes.page)


async def _explain(request: Request, error: Exception) -> Response:
    """A page for someone who navigated here, and JSON for a program."""
    refusal, status = _as_refusal(error)
    holder = getattr(request.state, "holder", None)
    refusal = refusal if holder and holder.seat.is_keeper else discreet(refusal)
    translate = translator(language_of(request))
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return refuse(refusal, translate, status)
    heading = _HEADINGS.get(status, Phrase("That did not work"))
    message = Message(heading=heading, text=refusal.say(translate), waits=status == 401)
    return routes.plain(request, message, status)


def _as_refusal(error: Exception) -> tuple[Refusal, int]:
    match error:
        case Refusal():
            return error, status_of(error)
        case HTTPException(status_code=404):
            return no_page(), 404
        case HTTPException():
            return BadInput("request", "{cause}.", cause=error.detail), error.status_code
        case ClientDisconnect():
            return BadInput("request", "The request was cut short."), 400
        case OSError():
            return Refusal("system", "The Keeper's computer says: {cause}.", cause=error.strerror), 503
    return fault(Phrase("Fate of Cthulhu met a fault of its own.")), 500
