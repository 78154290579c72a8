"""The Convert page: it asks for a source, and then shows one character of it at a time."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from foc.campaign.state import State
from foc.campaign.things import Id, Person
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later

from ..prepare.placing import Placing, placing
from . import sources

if TYPE_CHECKING:
    from foc.coc import Conversion

_SWITCHES = ("fit", "edition", "mundane")
_LONGEST_SHOWN_WHOLE = 4000


class Intake(Context, frozen=True, kw_only=True):
    template = "convert/intake.html"
    is_lost: bool  # the address names a source that is no longer kept


class Namesake(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    waiting: bool
    in_tray: bool
    placing: Placing | None  # an investigator has none


class ConvertPage(Context, frozen=True, kw_only=True):
    template = "convert/page.html"
    ticket: str
    source: sources.Source
    found: list[tuple[str, bool]]  # each one's name, and whether the campaign has it
    number: int
    switches: dict[str, str]
    printed: str  # the text that this one was read from; none if it came as data
    result: "Conversion"
    file: str  # its character file
    namesake: Namesake | None


def convert_page(visit: KeeperVisit) -> Intake | Later:
    if source := sources.find(visit):
        return partial(_converted, source, visit.state, visit.query)
    return Intake(is_lost="source" in visit.query)


def _converted(source: sources.Source, state: State, query: Mapping[str, str]) -> ConvertPage:
    number, namesakes = sources.chosen(source, query), sources.namesakes(source, state)
    block, namesake = source.blocks[number - 1], namesakes[number - 1]
    result = sources.converted(block, query, state.house)
    is_whole = block.lines and len(source.blocks) == 1 and 0 < len(source.text) < _LONGEST_SHOWN_WHOLE
    return ConvertPage(
        ticket=query.get("source", ""),
        source=source,
        found=[(one.name or "", known is not None) for one, known in zip(source.blocks, namesakes, strict=True)],
        number=number,
        switches={name: query.get(name, "") for name in _SWITCHES},
        printed=source.text.strip() if is_whole else "\n".join(block.lines),
        result=result,
        file=sources.as_file(result.character, state.house),
        namesake=_namesake(state, namesake) if namesake else None,
    )


def _namesake(state: State, person: Person) -> Namesake:
    return Namesake(
        id=person.id,
        name=person.name,
        waiting=person.waiting,
        in_tray=person.hidden and person.scene == state.focus,
        placing=placing(state, person) if person.is_npc else None,
    )
