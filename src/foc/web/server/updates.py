"""From a seat and an address to the regions that its page shows."""

import asyncio
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from foc.content import languages
from foc.web.access.tokens import Holder
from foc.web.http.responses import no_page, reading_request
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import readmit
from foc.web.live.host import Host
from foc.web.live.visit import Visit, visit_of
from foc.web.pages.sites import SITES
from foc.web.render.context import Gone, Regions, SeatContext
from foc.web.render.regions import Region, digests, lacking, render_regions


class Place(Struct, frozen=True, kw_only=True):
    """Where a browser is, and what it has of that."""

    page: str = ""
    query: str = ""
    language: str = ""  # the page's, since a browser need not ask for the same one on a socket
    shown: str = ""
    turn: Annotated[int, Meta(ge=0, le=2**53)] = 0  # the browser's own count of its moves


class Update(Struct, frozen=True):
    regions: dict[str, str]
    shown: str
    turn: int


def read_place(given: Any, usual_language: str) -> Place:
    with reading_request():
        place = msgspec.convert(given, Place, strict=False)
    return place if place.language in languages() else msgspec.structs.replace(place, language=usual_language)


def visit_at(host: Host, holder: Holder, place: Place) -> Visit:
    return visit_of(host, holder.seat, place.language, place.page, place.query, is_owner=holder.is_owner)


def contexts_of(visit: Visit) -> Regions:
    try:
        return SITES[visit.seat.role].regions(visit)
    except Gone:
        raise no_page() from None


async def look(host: Host, holder: Holder, place: Place) -> tuple[Visit, dict[str, Region]]:
    def begin() -> tuple[Visit, Regions]:
        visit = visit_at(host, readmit(host, holder), place)
        return visit, contexts_of(visit)

    visit, contexts = await retry_while_busy(begin)
    ready = {name: await asyncio.to_thread(one) if callable(one) else one for name, one in contexts.items()}
    return visit, render_regions(ready, SeatContext.of(visit.view), visit.language)


async def update_for(host: Host, holder: Holder, place: Place) -> Update:
    _, regions = await look(host, holder, place)
    return Update(lacking(regions, place.shown), digests(regions), place.turn)
