"""Suggestions that come with the game. None of the lists is closed."""

from msgspec import Struct

from .spells import BOOK_SPELLS, Spell
from .stunts import MYTHOS_STUNTS, Stunt


class Speciality(Struct, frozen=True, kw_only=True):
    """A language, vehicle, craft or weapon. Two that share a family are related."""

    skill: str
    name: str
    families: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other words for it
    rating: int = 0  # as a weapon, under that house rule


class Compendium(Struct, frozen=True, kw_only=True):
    specialities: tuple[Speciality, ...] = ()
    fields: tuple[str, ...] = ()  # `Medicine`, `Medicine/Surgery`
    stunts: tuple[Stunt, ...] = MYTHOS_STUNTS
    spells: tuple[Spell, ...] = BOOK_SPELLS
