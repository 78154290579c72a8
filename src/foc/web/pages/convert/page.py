"""The Convert page: it asks for a source, and then shows one character of it at a time."""

from collections.abc import Mapping
from functools import partial
from urllib.parse import urlencode

from msgspec import Struct

from foc.campaign.state import State
from foc.campaign.things import Id, Person
from foc.coc import Conversion
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later

from ..prepare.placing import Placing, placing
from . import sources

_LONGEST_SHOWN_WHOLE = 4000


class Earlier(Struct, frozen=True, kw_only=True):
    file: str
    names: list[str]
    query: dict[str, str]


class Doubt(Struct, frozen=True, kw_only=True):
    number: int
    guess: str
    hint: str  # what tells it from the others


class Intake(Context, frozen=True, kw_only=True):
    template = "convert/intake.html"
    is_lost: bool  # the address names a source that is no longer kept
    earlier: list[Earlier]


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
    to_add: int  # how many “Add all” takes
    number: int
    lacks_name: bool
    switches: dict[str, str]
    printed: str  # the text that this one was read from; none if it came as data
    result: Conversion
    texts: dict[str, str]  # as the Keeper has changed them
    ranks: dict[str, int | None]  # likewise
    ranks_of: str  # the setting of the switches that those belong to
    namesake: Namesake | None
    doubts: list[Doubt]
    earlier: list[Earlier]
    address: str  # to settle on, if none was asked for


def convert_page(visit: KeeperVisit) -> Intake | Later:
    """With no source asked for, the latest one is taken up again, until all its characters have been added."""
    kept, query, source = sources.kept(visit), visit.query, sources.find(visit)
    if source:
        sources.keep(visit, source)
    elif kept and "source" not in query and None in sources.namesakes(kept[0], visit.state):
        source, query = kept[0], kept[0].last_query
    earlier = [Earlier(file=one.file, names=one.names, query=one.last_query) for one in kept if one is not source]
    if source is None:
        return Intake(is_lost="source" in query, earlier=earlier)
    address = "" if "source" in visit.query else f"?{urlencode(query)}"
    return partial(_converted, source, visit.state, query, earlier, address)


def _converted(
    source: sources.Source, state: State, query: Mapping[str, str], earlier: list[Earlier], address: str
) -> ConvertPage:
    number, namesakes = sources.chosen(source, query), sources.namesakes(source, state)
    block, edits, namesake = source.block(number), source.edits[number - 1], namesakes[number - 1]
    is_whole = block.lines and len(source.blocks) == 1 and 0 < len(source.text) < _LONGEST_SHOWN_WHOLE
    return ConvertPage(
        ticket=query.get("source", ""),
        source=source,
        found=[(name, known is not None) for name, known in zip(source.names, namesakes, strict=True)],
        to_add=len(sources.to_add(source, state)),
        number=number,
        lacks_name=source.lacks_name(number),
        switches={name: query.get(name, "") for name in sources.SWITCHES},
        printed=source.text.strip() if is_whole else "\n".join(block.lines),
        result=sources.converted(block, query, state.house),
        texts=dict(edits.texts),
        ranks=dict(edits.ranks.get(sources.switches_of(query), {})),
        ranks_of=sources.switches_of(query),
        namesake=_namesake(state, namesake) if namesake else None,
        doubts=[
            _doubt(source, at)
            for at, known in enumerate(namesakes, 1)
            if known is None and source.block(at).name_in_doubt
        ],
        earlier=earlier,
        address=address,
    )


def _doubt(source: sources.Source, number: int) -> Doubt:
    block = source.block(number)
    figures = " ".join(f"{label} {value}" for label, value in list(block.characteristics.items())[:3])
    hint = ", ".join(filter(None, (block.description, figures, *(one.written for one in block.skills[:2]))))
    return Doubt(number=number, guess="" if source.lacks_name(number) else block.name or "", hint=hint)


def _namesake(state: State, person: Person) -> Namesake:
    return Namesake(
        id=person.id,
        name=person.name,
        waiting=person.waiting,
        in_tray=person.hidden and person.scene == state.focus,
        placing=placing(state, person) if person.is_npc else None,
    )
