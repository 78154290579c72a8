"""A page's picture, a cutting from it, and the way in for a PDF that this computer lacks."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from foc.rules import Refusal
from foc.rules.boxes import box_in
from foc.store.sources import Sources
from foc.web.http.responses import answer, no_page
from foc.web.live.visit import KeeperVisit

from ..parts.queries import number_in
from .drawing import check_opens, cut_picture, drawn, page_picture
from .panel import ZOOMS, source_with


async def page(request: Request, visit: KeeperVisit) -> Response:
    if (longest := ZOOMS.get(visit.query.get("zoom", ""))) is None:
        raise no_page()
    return await _drawn(request, visit, lambda book, number: page_picture(book, number, longest))


async def cutting(request: Request, visit: KeeperVisit) -> Response:
    if (box := box_in(request.path_params["box"])) is None:
        raise no_page()
    return await _drawn(request, visit, lambda book, number: cut_picture(book, number, box))


async def _drawn(request: Request, visit: KeeperVisit, draw: Callable[[Path, int], bytes]) -> Response:
    def picture() -> bytes:
        book, number = visit.host.sources.find(request.path_params["hash"]), number_in(request.path_params["page"])
        if book is None or number is None:
            raise no_page()
        return draw(book, number)

    return await drawn(picture)


async def take_file(request: Request, visit: KeeperVisit) -> Response:
    """The body is the PDF. One that is not the `source` is kept only if it is sent as another `edition`."""
    if (source := source_with(visit.state, visit.query.get("source", ""))) is None:
        raise no_page()
    data = await request.body()

    def take(sources: Sources) -> None:
        if sha256(data).hexdigest() == source.hash:
            sources.keep(data)
            return
        check_opens(data)
        if "edition" not in visit.query:
            raise Refusal(
                "another-file", "This is not the {file} that the chapter was read from.", file=source.file
            ).instead("If it is another edition, it can be used, but its pages may be numbered differently.")
        sources.stand_in(source.hash, data)

    await asyncio.to_thread(take, visit.host.sources)
    visit.host.stir(keeper_only=True)
    return answer({})
