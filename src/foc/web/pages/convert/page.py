"""The Keeper's page for Call of Cthulhu stat blocks.

A source is read once, off the event loop, and lies on the desk under a ticket that the page chose. The ticket and the
switches are the page's query. A sheet reaches the campaign as any character file does, by `import`.
"""

import asyncio
import json
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.views.shapes import Card
from foc.files import character_to_data
from foc.rules import BadInput, Character, HouseRules
from foc.rules.names import fold
from foc.web.http.responses import NotFound, answer, keeper_only
from foc.web.live.visit import Visit

from .registry import helper, route

if TYPE_CHECKING:  # the reader's word lists take a while to load, so it waits for the first source
    from foc.coc import Conversion, StatBlock

MOST_BLOCKS = 300
_KEPT = 12


@dataclass
class Source:
    file: str  # its name; none for pasted text
    pages: str
    text: str = ""
    is_pdf: bool = False
    progress: tuple[int, int] = (0, 0)
    blocks: "list[StatBlock]" = field(default_factory=list)

    def read(self, data: bytes, taken: list[str]) -> None:
        from foc.coc.conversion import named_apart
        from foc.coc.reading import is_pdf, no_block, read_stat_blocks

        self.is_pdf = is_pdf(data)
        blocks = read_stat_blocks(data, pages=(self.is_pdf and self.pages) or None, progress=self._advance)
        if not blocks:
            raise no_block()
        if len(blocks) > MOST_BLOCKS:
            template = "This holds {n} characters, and the page takes {most} at once."
            raise BadInput("too-large", template, n=len(blocks), most=MOST_BLOCKS).instead("Give a part of it.")
        self.text = "" if self.file else data.decode(errors="replace")
        self.blocks = named_apart(blocks, taken)

    def _advance(self, done: int, pages: int) -> None:
        self.progress = done, pages


_DESK: OrderedDict[tuple[str, str], Source] = OrderedDict()


@dataclass(frozen=True)
class Converting:
    """A source under the page's switches, and the character in it that is being looked at."""

    visit: Visit
    source: Source
    house: HouseRules

    @cached_property
    def number(self) -> int:
        numbers = range(1, len(self.source.blocks) + 1)
        return next((number for number in numbers if str(number) == self.visit.query.get("n")), 1)

    @cached_property
    def result(self) -> "Conversion":
        return self.convert(self.source.blocks[self.number - 1])

    def convert(self, block: "StatBlock") -> "Conversion":
        from foc.coc import Fit, convert
        from foc.coc.reading import in_edition

        query = self.visit.query
        edition = query.get("edition")
        block = in_edition(block, 6 if edition == "6" else 7 if edition == "7" else None)
        fit = next((fit for fit in Fit if fit == query.get("fit")), None)
        return convert(block, fit=fit, shock=bool(query.get("mundane")), house=self.house)

    def file(self, character: Character) -> str:
        return json.dumps(character_to_data(character, house=self.house), ensure_ascii=False)

    def namesake(self, block: "StatBlock") -> Card | None:
        return self._by_name.get(fold(block.name or ""))

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return {fold(card.name): card for card in _cast(self.visit)}

    @property
    def waiting(self) -> "dict[int, StatBlock]":
        """Those not yet in the campaign, by number."""
        return {number: block for number, block in enumerate(self.source.blocks, 1) if not self.namesake(block)}


def _cast(visit: Visit) -> list[Card]:
    return [*visit.view.investigators, *visit.view.npcs]


def _place(visit: Visit) -> tuple[str, str]:
    if not visit.seat.is_keeper:
        raise keeper_only()
    return visit.campaign.id, visit.query.get("source", "")


@helper
def converting(visit: Visit) -> Converting | None:
    source = _DESK.get(_place(visit))
    return Converting(visit, source, visit.state.house) if source and source.blocks else None


@route("/convert/source", "POST")
async def read_source(request: Request, visit: Visit) -> Response:
    place, source = _place(visit), Source(visit.query.get("file", ""), visit.query.get("pages", "").strip())
    data = await request.body()
    _DESK[place] = source
    try:
        await asyncio.to_thread(source.read, data, [card.name for card in _cast(visit)])
    except BaseException:
        _DESK.pop(place, None)
        raise
    while len(_DESK) > _KEPT:
        _DESK.popitem(last=False)
    return answer({"names": [block.name for block in source.blocks]})


@route("/convert/progress")
async def progress(request: Request, visit: Visit) -> Response:
    source = _DESK.get(_place(visit))
    return answer(dict(zip(("done", "pages"), source.progress if source else (0, 0), strict=True)))


@route("/convert/sheets")
async def sheets(request: Request, visit: Visit) -> Response:
    """The number and the character file of each who is not yet in the campaign."""
    desk = _require(visit)
    files = ((number, desk.file(desk.convert(block).character)) for number, block in desk.waiting.items())
    return answer({"sheets": await asyncio.to_thread(list, files)})


@route("/convert/name", "POST")
async def rename(request: Request, visit: Visit) -> Response:
    """One was added under another name, and the page should know it by that."""
    desk = _require(visit)
    blocks, index = desk.source.blocks, desk.number - 1
    blocks[index] = replace(blocks[index], name=" ".join(visit.query.get("name", "").split()) or blocks[index].name)
    return answer({})


def _require(visit: Visit) -> Converting:
    if desk := converting(visit):
        return desk
    raise NotFound("no-source", "That source is no longer here.").instead("Paste or drop it again.")
