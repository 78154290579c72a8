"""What static/intake.js and static/scenario.js ask for. The query names the source, as it does for the page."""

import asyncio
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.language.lexer import quote
from foc.documents.model import Picture
from foc.files.pictures import clean_picture
from foc.rules import Refusal
from foc.scenarios.accepting import accepted, for_campaign
from foc.scenarios.edits import edited
from foc.scenarios.proposal import AnyEdit, ShowAs
from foc.store import Receipt
from foc.store.shelf import ReadyShelf
from foc.web.http.responses import Stale, answer, no_page, read_json
from foc.web.http.retry import retry_while_busy
from foc.web.live.visit import KeeperVisit

from ..book.drawing import drawn, page_picture
from ..parts.queries import number_in
from .desk import Desk, address
from .lists import scenes_in
from .ways import sent_source

_THUMBNAIL = 640  # pixels


class Choice(Struct, frozen=True):
    pages: str | None = None  # none: those that the address has
    title: str = ""


class Change(Struct, frozen=True):
    edit: AnyEdit


class Acceptance(Struct, frozen=True):
    id: str
    agreed: bool = False


async def take(way: str, request: Request, visit: KeeperVisit) -> Response:
    source, data = await sent_source(way, request)
    desk = Desk(visit, source.hash)
    desk.read(replace(desk.review, file=source.file), lambda: data)
    return _go(address(source.hash))


def _go(query: str) -> Response:
    return answer({"go": f"scenario{query}"})


async def read(request: Request, visit: KeeperVisit) -> Response:
    """Some pages of a book, or the same again after a failure."""
    choice = await read_json(request, Choice, visit.host.limits.form_bytes)
    desk = Desk(visit, pages=choice.pages)
    if not desk.reading or isinstance(desk.reading.state, Refusal):
        desk.read(replace(desk.review, title=desk.review.title or choice.title))
    return _go(address(desk.hash, desk.pages))


async def cancel(request: Request, visit: KeeperVisit) -> Response:
    if reading := Desk(visit).reading:
        reading.cancel()
    return answer({})


async def forget(request: Request, visit: KeeperVisit) -> Response:
    Desk(visit).forget()
    return _stirred(visit)


async def edit(request: Request, visit: KeeperVisit) -> Response:
    change = await read_json(request, Change, visit.host.limits.form_bytes)
    desk = Desk(visit)
    desk.save(edited(desk.draft().proposal, change.edit))
    return _stirred(visit)


async def show_names(request: Request, visit: KeeperVisit) -> Response:
    desk = Desk(visit)
    proposal = desk.draft().proposal
    desk.save(reduce(edited, (ShowAs(one.key, one.name) for one in scenes_in(proposal) if not one.shown_as), proposal))
    return _stirred(visit)


async def step_back(request: Request, visit: KeeperVisit) -> Response:
    desk = Desk(visit)
    proposal = desk.draft().proposal
    desk.save(replace(proposal, edits=proposal.edits[:-1]))
    return _stirred(visit)


async def keep_apart(request: Request, visit: KeeperVisit) -> Response:
    desk = Desk(visit)
    desk.reviews.save(replace(desk.draft().review, apart=True))
    return _stirred(visit)


def _stirred(visit: KeeperVisit) -> Response:
    visit.host.stir(keeper_only=True)
    return answer({})


async def accept(request: Request, visit: KeeperVisit) -> Response:
    asked = await read_json(request, Acceptance, visit.host.limits.form_bytes)
    desk, campaign = Desk(visit), visit.table.campaign
    draft = desk.draft()
    proposal = draft.proposal
    data = await asyncio.to_thread(desk.load)
    await asyncio.to_thread(visit.host.sources.keep, data)
    chapter, pictures = await asyncio.to_thread(accepted, proposal, data, draft.source, visit.house)

    def load() -> Receipt:
        if visit.host.table is not visit.table:
            raise Stale("stale", "That has changed since you saw it, so nothing was done.")
        state = campaign.state  # as it is now that the pictures are cut
        shelf = ReadyShelf(for_campaign(chapter, proposal, state, draft.earlier_in(state)), pictures)
        line = f"chapter load {quote(draft.review.file or chapter.title)}"
        return campaign.do(line, visit.seat, id=asked.id, shelf=shelf, translate=visit.translate, ask=not asked.agreed)

    return answer(await retry_while_busy(load))


async def picture(request: Request, visit: KeeperVisit) -> Response:
    desk, at = Desk(visit), number_in(visit.query.get("at"))
    blocks = desk.draft().read.proposal.document.blocks
    if at is None or not 0 <= at < len(blocks) or not isinstance(block := blocks[at], Picture):
        raise no_page()

    def thumbnail() -> bytes:
        if block.page and block.area:
            return page_picture(desk.path, block.page, _THUMBNAIL, block.area)
        return clean_picture(block.data, "")

    return await drawn(thumbnail)
