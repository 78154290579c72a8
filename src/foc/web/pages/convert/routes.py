"""What static/convert.js asks for."""

import asyncio

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from foc.web.http.responses import NotFound, answer
from foc.web.live.visit import KeeperVisit

from . import sources

_reading: dict[sources.Ticket, tuple[int, int]] = {}  # how many pages are done, and how many there are


async def read_source(request: Request, visit: KeeperVisit) -> Response:
    ticket, data = sources.ticket_of(visit), await request.body()
    file, pages = visit.query.get("file", ""), visit.query.get("pages", "").strip()

    def advance(done: int, total: int) -> None:
        _reading[ticket] = done, total

    try:
        source = await asyncio.to_thread(sources.read, data, file, pages, visit.state, advance)
    finally:
        _reading.pop(ticket, None)
    sources.keep(visit, source)
    return answer({"names": [block.name for block in source.blocks]})


async def progress(request: Request, visit: KeeperVisit) -> Response:
    done, pages = _reading.get(sources.ticket_of(visit), (0, 0))
    return answer({"done": done, "pages": pages})


async def sheets(request: Request, visit: KeeperVisit) -> Response:
    """The number and the character file of each who is not yet in the campaign."""
    source, house = _required(visit), visit.house

    def files() -> list[tuple[int, str]]:
        pairs = zip(source.blocks, sources.namesakes(source, visit.state), strict=True)
        return [
            (number, sources.as_file(sources.converted(block, visit.query, house).character, house))
            for number, (block, namesake) in enumerate(pairs, 1)
            if namesake is None
        ]

    return answer({"sheets": await asyncio.to_thread(files)})


async def rename(request: Request, visit: KeeperVisit) -> Response:
    """One was added under another name, and the page should know it by that."""
    source = _required(visit)
    blocks, at = list(source.blocks), sources.chosen(source, visit.query) - 1
    blocks[at] = replace(blocks[at], name=" ".join(visit.query.get("name", "").split()) or blocks[at].name)
    sources.keep(visit, replace(source, blocks=tuple(blocks)))
    return answer({})


def _required(visit: KeeperVisit) -> sources.Source:
    if source := sources.find(visit):
        return source
    raise NotFound("no-source", "That source is no longer here.").instead("Paste or drop it again.")
