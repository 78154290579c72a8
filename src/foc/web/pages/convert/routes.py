"""What static/convert.js asks for."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from foc.coc import StatBlock
from foc.coc.reading import required_blocks
from foc.documents.reading import is_pdf, is_typed
from foc.rules import Refusal
from foc.web.http.responses import answer, read_json
from foc.web.live.jobs import Job, Underway
from foc.web.live.visit import KeeperVisit

from . import sources
from .edits import Edit

_POLL_SECONDS = 0.05

_jobs: dict[sources.Ticket, Job[list[StatBlock]]] = {}


async def read_source(request: Request, visit: KeeperVisit) -> Response:
    data, file, pages = await request.body(), visit.query.get("file", ""), visit.query.get("pages", "").strip()
    if is_typed(data):  # mostly read in less time than a process takes to start
        blocks = await asyncio.to_thread(required_blocks, data)
    else:
        blocks = await _read_document(sources.ticket_of(visit), data, pages if is_pdf(data) else "")
    source = await asyncio.to_thread(sources.source_of, blocks, data, file, pages, visit.state)
    sources.keep(visit, source)
    return answer({"names": source.names})


async def _read_document(ticket: sources.Ticket, data: bytes, pages: str) -> list[StatBlock]:
    job = _jobs[ticket] = Job(partial(required_blocks, pages=pages or None), lambda: data)
    try:
        while isinstance(result := job.state, Underway):
            await asyncio.sleep(_POLL_SECONDS)
    finally:  # also when the server stops
        job.cancel()
        _jobs.pop(ticket, None)
    if isinstance(result, Refusal):
        raise result
    return result


async def progress(request: Request, visit: KeeperVisit) -> Response:
    job = _jobs.get(sources.ticket_of(visit))
    done, pages = step if job and isinstance(step := job.state, Underway) else (0, 0)
    return answer({"done": done, "pages": pages})


async def sheets(request: Request, visit: KeeperVisit) -> Response:
    """The character file of the one in sight or, with `all`, of each who can be added."""
    source = _required(visit)
    numbers = sources.to_add(source, visit.state) if "all" in visit.query else [sources.chosen(source, visit.query)]

    def files() -> list[str]:
        return [sources.as_file(source, number, visit.query, visit.house) for number in numbers]

    return answer({"sheets": await asyncio.to_thread(files)})


async def edit(request: Request, visit: KeeperVisit) -> Response:
    source = _required(visit)
    for one in await read_json(request, list[Edit], visit.host.limits.keeper_command_bytes):
        source.change(one)
    return answer({})


def _required(visit: KeeperVisit) -> sources.Source:
    if source := sources.find(visit):
        return source
    raise sources.gone()
