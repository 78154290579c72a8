"""The PDFs, for whoever may have them. Each is made from the sight of the seat that asks."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from urllib.parse import quote

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.seats import Forbidden
from foc.campaign.sight import Sight
from foc.campaign.things import Person
from foc.content import languages
from foc.paper.material import DOCUMENTS, Material, document, from_campaign, lack, players_sheet, with_pictures
from foc.paper.press import Document, Press
from foc.rules.words import Phrase
from foc.web.http.responses import no_page
from foc.web.http.retry import retry_while_busy
from foc.web.live.visit import Visit

from .forecasting import asked_forecast
from .registry import helper, route

T = TypeVar("T")

_ANY_SEATS = ("party", "blank", "summary")
# One at a time, so that a table of phones that all print cannot take every core from the game.
_PRINTER = ThreadPoolExecutor(1, "printer")


@helper
def unprintable(visit: Visit) -> dict[str, Phrase | None]:
    """For each document, why it cannot be printed yet."""
    material = from_campaign(Sight(visit.campaign.state, visit.seat))
    return {name: lack(name, material) for name in DOCUMENTS}


@route("/print/{name}.pdf")
async def pdf(request: Request, visit: Visit) -> Response:
    title, data = await _made(request, visit, lambda press, made: (press.title(made), press.print(made).pdf))
    file = quote(re.sub(r"[^\w,'’-]+", " ", title)[:60].strip() or "print")
    # Not inline: some browsers' own PDF viewers do not start under the table's content security policy.
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{file}.pdf"}
    return Response(data, media_type="application/pdf", headers=headers)


@route("/print/{name}.png")
async def picture(request: Request, visit: Visit) -> Response:
    return Response(await _made(request, visit, Press.picture), media_type="image/png")


async def _made(request: Request, visit: Visit, make: Callable[[Press, Document], T]) -> T:
    name = request.path_params["name"]
    if name not in DOCUMENTS:
        raise no_page()
    if name not in _ANY_SEATS and not visit.seat.is_keeper:
        raise Forbidden("keeper-only", "Only the Keeper prints that.")
    press = Press(visit.query.get("paper", "a4"), visit.language if visit.language in languages() else "en")
    material = await retry_while_busy(lambda: _material(name, visit))
    return await asyncio.wrap_future(_PRINTER.submit(lambda: make(press, document(name, material))))


def _material(name: str, visit: Visit) -> Material:
    sight = Sight(visit.campaign.state, visit.seat)
    material = from_campaign(sight)
    if name == "forecast":  # with the what-ifs of the forecast's own page, which links here
        return replace(material, foresee=lambda _: asked_forecast(sight, visit.query))
    if name == "handouts":
        return with_pictures(material, visit.campaign.picture)
    if name != "party" or not (who := visit.query.get("who")):
        return material
    person = sight.find(Person, who)
    if person is None or not sight.reads_sheet_of(person):
        raise no_page()
    return replace(material, investigators=(players_sheet(sight, person),))
