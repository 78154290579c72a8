"""The texts and files that have been read, and what the page's switches make of their stat blocks."""

import json
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.cast import acquaintances
from foc.campaign.state import State
from foc.campaign.things import Person
from foc.coc import Conversion, Fit, StatBlock, convert
from foc.coc.conversion import UNNAMED, named_apart
from foc.coc.reading import in_edition
from foc.documents.reading import is_pdf
from foc.files import character_to_data
from foc.rules import BadInput, HouseRules
from foc.rules.names import fold
from foc.rules.words import translatable
from foc.web.http.responses import NotFound
from foc.web.live.visit import KeeperVisit

from .edits import Edit, Edits

MOST_BLOCKS = 300
SWITCHES = ("fit", "edition", "mundane")
_MOST_KEPT = 12

Ticket = tuple[str, str]  # the campaign's id, and the page's own word


class Source(Struct, kw_only=True):
    file: str  # its name; none for pasted text
    pages: str
    text: str  # if it was pasted
    is_pdf: bool
    blocks: tuple[StatBlock, ...]  # those whose names are in doubt come first
    edits: list[Edits]  # for each block
    last_query: dict[str, str] = {}  # where the Keeper left it

    @property
    def names(self) -> list[str]:
        return [edits.name or block.name or "" for block, edits in zip(self.blocks, self.edits, strict=True)]

    def block(self, number: int) -> StatBlock:
        """A name that the Keeper has given is no longer in doubt."""
        block, name = self.blocks[number - 1], self.edits[number - 1].name
        return replace(block, name=name, name_in_doubt=False) if name else block

    def lacks_name(self, number: int) -> bool:
        """None is printed, and the Keeper has given none."""
        block = self.block(number)
        return block.name_in_doubt and (block.name or UNNAMED).startswith(UNNAMED)

    def change(self, edit: Edit) -> None:
        if not 1 <= edit.number <= len(self.edits):
            raise gone()
        edits = self.edits[edit.number - 1]
        if isinstance(edit.value, str):
            edits.texts[edit.name] = edit.value
        else:
            edits.ranks.setdefault(edit.switches, {})[edit.name] = edit.value


_kept: dict[Ticket, Source] = {}  # the one that was last looked at comes last


def ticket_of(visit: KeeperVisit) -> Ticket:
    return visit.table.campaign.id, visit.query.get("source", "")


def find(visit: KeeperVisit) -> Source | None:
    return _kept.get(ticket_of(visit))


def kept(visit: KeeperVisit) -> list[Source]:
    """This campaign's, the latest first."""
    return [source for (campaign, _), source in reversed(_kept.items()) if campaign == visit.table.campaign.id]


def keep(visit: KeeperVisit, source: Source) -> None:
    source.last_query = {name: value for name in ("source", "n", *SWITCHES) if (value := visit.query.get(name))}
    _kept.pop(ticket_of(visit), None)
    _kept[ticket_of(visit)] = source
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]


def gone() -> BadInput:
    return NotFound("no-source", "That source is no longer here.").instead("Paste or drop it again.")


def source_of(blocks: list[StatBlock], data: bytes, file: str, pages: str, state: State) -> Source:
    if len(blocks) > MOST_BLOCKS:
        template = translatable("This holds {n} characters, and the page takes {most} at once.")
        raise BadInput("too-large", template, n=len(blocks), most=MOST_BLOCKS).instead("Give a part of it.")
    blocks = named_apart(blocks, [person.name for person in acquaintances(state)])
    return Source(
        file=file,
        pages=pages,
        text="" if file else data.decode(errors="replace"),
        is_pdf=is_pdf(data),
        blocks=tuple(sorted(blocks, key=lambda block: not block.name_in_doubt)),
        edits=[Edits() for _ in blocks],
    )


def chosen(source: Source, query: Mapping[str, str]) -> int:
    """The number, from 1, of the character that is being looked at."""
    return next((number for number in range(1, len(source.blocks) + 1) if str(number) == query.get("n")), 1)


def namesakes(source: Source, state: State) -> list[Person | None]:
    """For each block, whoever in the campaign has its name."""
    by_name = {fold(person.name): person for person in acquaintances(state)}
    return [by_name.get(fold(name)) for name in source.names]


def to_add(source: Source, state: State) -> list[int]:
    """The numbers of those who have a name, and are not yet in the campaign."""
    known = enumerate(namesakes(source, state), 1)
    return [number for number, person in known if person is None and not source.lacks_name(number)]


def converted(block: StatBlock, query: Mapping[str, str], house: HouseRules) -> Conversion:
    edition = query.get("edition")
    block = in_edition(block, 6 if edition == "6" else 7 if edition == "7" else None)
    fit = next((fit for fit in Fit if fit == query.get("fit")), None)
    return convert(block, fit=fit, shock=bool(query.get("mundane")), house=house)


def switches_of(query: Mapping[str, str]) -> str:
    return "-".join(query.get(name, "") for name in SWITCHES)


def as_file(source: Source, number: int, query: Mapping[str, str], house: HouseRules) -> str:
    """The character file, with the Keeper's edits."""
    if source.lacks_name(number):
        raise BadInput("no-name", "It has no name.").instead("Type one first.")
    character = converted(source.block(number), query, house).character
    edited = source.edits[number - 1].applied(character, switches_of(query))
    return json.dumps(character_to_data(edited, house=house), ensure_ascii=False)
