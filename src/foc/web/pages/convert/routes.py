"""What static/convert.js asks for."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from foc.rules import BadInput
from foc.web.http.responses import answer
from foc.web.live.visit import KeeperVisit

from . import sources
from .edits import Edit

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
    return answer({"names": source.names})


async def progress(request: Request, visit: KeeperVisit) -> Response:
    done, pages = _reading.get(sources.ticket_of(visit), (0, 0))
    return answer({"done": done, "pages": pages})


async def sheets(request: Request, visit: KeeperVisit) -> Response:
    """The character file of the one in sight or, with `all`, of each who is not yet in the campaign."""
    source = _required(visit)
    numbers = [sources.chosen(source, visit.query)]
    if "all" in visit.query:
        numbers = [number for number, known in enumerate(sources.namesakes(source, visit.state), 1) if known is None]

    def files() -> list[str]:
        return [sources.as_file(source, number, visit.query, visit.house) for number in numbers]

    return answer({"sheets": await asyncio.to_thread(files)})


async def edit(request: Request, visit: KeeperVisit) -> Response:
    source = _required(visit)
    try:
        edits = msgspec.json.decode(await request.body(), type=list[Edit])
    except msgspec.DecodeError as error:
        raise BadInput("json", "These changes cannot be read: {why}.", why=str(error)) from None
    for one in edits:
        source.change(one)
    return answer({})


def _required(visit: KeeperVisit) -> sources.Source:
    if source := sources.find(visit):
        return source
    raise sources.gone()
