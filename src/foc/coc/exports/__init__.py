"""Characters saved as JSON by other programs: The Dhole's House, Foundry's CoC7 system and cochar."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from foc.rules import BadInput
from foc.rules.words import Phrase

from ..counterparts import counterpart
from ..statblock import Rating, StatBlock
from ..vocabulary import SKILLS
from . import cochar, dholes_house, foundry

_READERS: dict[str, Callable[[dict[str, Any]], StatBlock | None]] = {
    "The Dhole's House": dholes_house.read,
    "Foundry CoC7": foundry.read,
    "cochar": cochar.read,
}


def exported_blocks(data: object) -> list[StatBlock]:
    """One character, or a list of them."""
    return [_block(one) for one in (data if isinstance(data, list) else [data])]


def _block(data: object) -> StatBlock:
    for program, read in _READERS.items():
        if isinstance(data, dict) and (block := read(data)):
            skills = tuple(replace(one, untrained=_is_untrained(one, block)) for one in block.skills)
            return replace(
                block, skills=skills, edition=7, edition_cues=(Phrase("it is an export of {program}", program=program),)
            )
    raise BadInput("unknown-json", "This JSON is not a character in a shape that is known here.").instead(
        "These are read: {programs:and}.", programs=list(_READERS)
    )


def _is_untrained(rating: Rating, block: StatBlock) -> bool:
    if SKILLS.get(rating.name) == "Dodge":
        return rating.percent <= block.characteristics.get("DEX", 0) // 2
    found = counterpart(rating)
    if found and found.native:
        return False
    return rating.untrained or rating.percent <= (found.base if found and found.base is not None else 1)
