"""What comes with the game as data: stunts, spells, Education fields and specialities."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.spells import BOOK_SPELLS
from foc.rules.stunts import MYTHOS_STUNTS

from .translations import languages, translator

__all__ = ["compendium", "languages", "translator"]


@cache
def compendium() -> Compendium:
    """The shipped suggestions, with the book's own stunts and spells."""
    listed = convert(
        {
            "stunts": [{"skill": skill, **stunt} for skill, stunts in _read("stunts").items() for stunt in stunts],
            "specialities": [
                {"skill": skill, "name": name, **facts}
                for skill, names in _read("specialities").items()
                for name, facts in names.items()
            ],
            "fields": [
                field
                for discipline, parts in _read("fields").items()
                for field in (discipline, *(f"{discipline}/{part}" for part in parts))
            ],
        },
        Compendium,
    )
    stunts = sorted((*listed.stunts, *MYTHOS_STUNTS), key=lambda stunt: stunt.skill)
    return replace(listed, stunts=tuple(stunts), spells=BOOK_SPELLS)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
