"""Characters saved as JSON by other programs: The Dhole's House, Foundry's CoC7 system and cochar."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from foc.rules import BadInput
from foc.rules.words import Phrase

from ..counterparts import counterpart
from ..dice import with_figures
from ..statblock import Rating, StatBlock
from ..vocabulary import SKILLS
from . import cochar, dholes_house, foundry
from .values import part, text

_READERS: dict[str, Callable[[dict[str, Any]], StatBlock | None]] = {
    "The Dhole's House": dholes_house.read,
    "Foundry CoC7": foundry.read,
    "cochar": cochar.read,
}


def exported_blocks(data: object) -> list[StatBlock]:
    """One character, a list of them, or a pack, in which whatever else there is gives a warning."""
    entries = part(data, "actors") or data
    blocks: list[StatBlock] = []
    refused: list[tuple[str, BadInput]] = []
    for entry in _current(entries) if isinstance(entries, list) else [data]:
        try:
            blocks.append(_block(entry))
        except BadInput as refusal:
            refused.append((text(entry, "name") or "?", refusal))
    if refused and not blocks:
        raise refused[0][1]
    if refused:
        left_out = Phrase("Left out, since they are not characters: {names}.", names=[name for name, _ in refused])
        blocks[0] = replace(blocks[0], doubts=(*blocks[0].doubts, left_out))
    return blocks


def _current(entries: list[object]) -> list[object]:
    """A pack is a log: a later line replaces or deletes the one that has its id."""
    latest = {text(entry, "_id") or at: entry for at, entry in enumerate(entries)}
    return [entry for entry in latest.values() if not part(entry, "$$deleted")]


def _block(data: object) -> StatBlock:
    for program, read in _READERS.items():
        if isinstance(data, dict) and (block := read(data)):
            is_empty = not (block.characteristics or block.skills)
            return replace(
                block,
                skills=tuple(replace(one, untrained=_is_untrained(one, block)) for one in block.skills),
                edition=7,
                edition_cues=(Phrase("it is an export of {program}", program=program),),
                name_in_doubt=not block.name,
                doubts=(Phrase("It has no characteristics and no skills."),) * is_empty + block.doubts,
                unread=(*block.unread, *with_figures(block.notes)),
            )
    raise BadInput("unknown-json", "This JSON is not a character in a shape that is known here.").instead(
        "These are read: {programs:and}.", programs=list(_READERS)
    )


def _is_untrained(rating: Rating, block: StatBlock) -> bool:
    if rating.listed_as == "attack" and rating.under and rating.detail:
        return rating.untrained  # a weapon, which is as trained as the skill that it points to
    if SKILLS.get(rating.under or rating.name) == "Dodge":
        return rating.percent <= block.characteristics.get("DEX", 0) // 2
    found = counterpart(rating)
    if found and found.native:
        return False
    return rating.untrained or rating.percent <= (found.base if found and found.base is not None else 1)
