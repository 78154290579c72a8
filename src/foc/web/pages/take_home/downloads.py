"""A casebook as a file. It is made off the event loop, so that play goes on."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.casebook.book import Casebook
from foc.campaign.seats import KEEPER, SCREEN, player
from foc.campaign.things import Person
from foc.paper.casebook.book import Book
from foc.paper.casebook.compiling import compile_book
from foc.paper.casebook.markdown import as_folder, source_of
from foc.paper.saving import zipped
from foc.web.http.responses import no_page
from foc.web.live.pdf_process import casebook_pdf
from foc.web.live.visit import KeeperVisit, Visit

from ..parts.file_names import file_name
from ..printing.downloads import attachment, fetch_pictures, printing

Fetch = Callable[[str], bytes | None]

# A seat keeps its casebook until the next entry, so an impatient second tap waits for the first.
_under_way: WeakValueDictionary[Casebook, asyncio.Task[tuple[Book, bytes]]] = WeakValueDictionary()


async def own_pdf(request: Request, visit: Visit) -> Response:
    return await _pdf(visit.casebook, visit.language, visit.picture)


async def any_pdf(request: Request, visit: KeeperVisit) -> Response:
    return await _pdf(_asked_for(visit), visit.language, visit.table.campaign.picture)


async def any_folder(request: Request, visit: KeeperVisit) -> Response:
    casebook, campaign = _asked_for(visit), visit.table.campaign
    book, pictures = await _gathered(casebook, campaign.picture)
    # Unpacking replaces files unasked, so no two zips have the same folder. It is short, for Windows' sake.
    name = file_name(f"{book.title[:24]} {datetime.now():%Y-%m-%d %H%M%S}", "zip")
    source, folder = source_of(campaign.id, casebook.seat), name.removesuffix(".zip")
    packed = await printing(lambda: zipped(as_folder(book, pictures, visit.translate), source, folder))
    return Response(packed, media_type="application/zip", headers=attachment(name))


def _asked_for(visit: KeeperVisit) -> Casebook:
    seats = [KEEPER, SCREEN, *(player(one.id) for one in visit.state.all(Person) if not one.is_npc)]
    if (seat := next((one for one in seats if one.id == visit.query.get("as", KEEPER.id)), None)) is None:
        raise no_page()
    return visit.table.casebook(seat, visit.translate)


async def _gathered(casebook: Casebook, fetch: Fetch) -> tuple[Book, dict[str, bytes]]:
    book = await printing(lambda: compile_book(casebook))
    return book, await fetch_pictures(book.pictures, fetch)


async def _pdf(casebook: Casebook, language: str, fetch: Fetch) -> Response:
    async def made() -> tuple[Book, bytes]:
        book, pictures = await _gathered(casebook, fetch)
        return book, await casebook_pdf(book, pictures, language)

    if (task := _under_way.get(casebook)) is None or task.done():
        task = _under_way[casebook] = asyncio.create_task(made())
    book, pdf = await asyncio.shield(task)
    whose = book.whose if isinstance(book.whose, str) else book.whose.say(casebook.translate)
    headers = attachment(file_name(f"{book.title[:40]} {whose[:40]} {casebook.view.session or ''}", "pdf"))
    return Response(pdf, media_type="application/pdf", headers=headers)
