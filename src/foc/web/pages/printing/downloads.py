"""A document as a PDF, or its first page as a picture. Each is made from the sight of the seat that asks."""

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar
from urllib.parse import quote

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.seats import Forbidden
from foc.campaign.things import KeptChapter, Person
from foc.paper.material import DOCUMENTS, Material, document, from_campaign, pictures_wanted, players_sheet
from foc.paper.press import Press
from foc.web.http.responses import no_page
from foc.web.http.retry import retry_while_busy
from foc.web.live.visit import KeeperVisit, Visit

from ..forecast.what_ifs import read_question

T = TypeVar("T")

_ANY_SEATS = ("party", "blank", "summary")
_FILLS_A_PAGE = 12
# One at a time, so that a table of phones that all print cannot take every core from the game.
_PRINTER = ThreadPoolExecutor(1, "printer")


async def any_seats(request: Request, visit: Visit) -> Response:
    if (name := _asked_for(request)) not in _ANY_SEATS:
        raise Forbidden("keeper-only", "Only the Keeper prints that.")
    return await _printed(request, visit, await asyncio.to_thread(_material, name, visit))


async def keepers(request: Request, visit: KeeperVisit) -> Response:
    name = _asked_for(request)
    material = await asyncio.to_thread(_material, name, visit)
    if request.path_params["format"] == "png":
        material = _beginning(name, material)
    if name == "forecast":  # with the what-ifs of the forecast's own page, which links here
        material = replace(material, foresee=lambda _: read_question(visit.state, visit.query).forecast(visit.state))
    return await _printed(request, visit, material)


def _asked_for(request: Request) -> str:
    name: str = request.path_params["name"]
    if name not in DOCUMENTS or request.path_params["format"] not in ("pdf", "png"):
        raise no_page()
    return name


def _material(name: str, visit: Visit) -> Material:
    sight = visit.sight
    chapter = sight.find(KeptChapter, visit.query.get("chapter"))
    material = from_campaign(sight, chapter)
    if not visit.seat.is_keeper:  # whose sight holds no pictures
        material = replace(material, portraits={one.name: one.picture for one in visit.view.investigators})
    if name != "party" or not (who := visit.query.get("who")):
        return material
    person = sight.find(Person, who)
    if person is None or not sight.reads_sheet_of(person):
        raise no_page()
    return replace(material, investigators=(players_sheet(sight, person),))


def _beginning(name: str, material: Material) -> Material:
    """Enough for the first page. A year's cards and handouts would hold the printer for many seconds."""
    if name == "npcs":
        return replace(material, npcs=material.npcs[:_FILLS_A_PAGE])
    if name == "handouts":
        printed = tuple(one for one in material.handouts if one.text or one.picture)
        return replace(material, handouts=printed[:_FILLS_A_PAGE])
    return material


async def fetch_pictures(digests: Iterable[str], fetch: Callable[[str], bytes | None]) -> dict[str, bytes]:
    pictures = {}
    for digest in digests:
        if data := await retry_while_busy(partial(fetch, digest)):
            pictures[digest] = data
        await asyncio.sleep(0)  # the campaign's file is read on the event loop, so play goes on between pictures
    return pictures


async def _printed(request: Request, visit: Visit, material: Material) -> Response:
    press = Press(visit.query.get("paper", "a4"), visit.language)
    wanted = pictures_wanted(material, request.path_params["name"])
    material = replace(material, pictures=await fetch_pictures(wanted, visit.picture))

    def work() -> Response:
        made = document(request.path_params["name"], material)
        if request.path_params["format"] == "png":
            return Response(press.picture(made), media_type="image/png")
        file = re.sub(r"[^\w,'’-]+", " ", press.title(made))[:60].strip() or "print"
        return Response(press.print(made).pdf, media_type="application/pdf", headers=attachment(f"{file}.pdf"))

    return await printing(work)


async def printing(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_PRINTER.submit(work))


def attachment(name: str) -> dict[str, str]:
    """Not inline: some browsers' own PDF viewers do not start under the table's content security policy."""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
