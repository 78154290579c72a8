"""Characters, and what they can carry."""

from enum import StrEnum

from msgspec import Struct

from foc.rules.character import Character
from foc.rules.possessions import Possession

from .placed import Id


class Out(StrEnum):
    TAKEN_OUT = "taken out"
    CONCEDED = "conceded"


class Person(Character, frozen=True, kw_only=True, tag_field="is", tag="character"):
    """A character in a campaign. What they carry is kept as items, not as `possessions`."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
    scene: Id | None = None  # where they are, or stayed behind
    waiting: bool = False  # in the cast, and in no tray
    unmet: bool = False  # a chapter wrote it, and play has yet to touch it
    zone: Id | None = None
    absent: bool = False
    out: Out | None = None
    owed: int = 0  # fate points due when the scene ends
    braced: bool = False  # has had the free attempt before the next Sanity test
    reminded: bool = False  # the Keeper was told in this scene of what is still unnamed
    consents: bool = False  # to lines in handouts that only they see
    succeeds: Id | None = None  # the investigator whose seat this one took over
    insane_minutes: int = 0  # gone of the bout's next day
    faced_by: tuple[Id, ...] = ()  # who has settled the Sanity test of seeing this creature


class Origin(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The person, thing, handout or scene that a clue came from, as its finders then knew it."""

    id: Id
    name: str
    kept_from: tuple[Id, ...] = ()  # who was given the clue later, and knew nothing of its source


class Item(Possession, frozen=True, kw_only=True, tag_field="is", tag="item"):
    """Its parent is its holder. No investigator holds a clue: see `clues.py`."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
    scene: Id | None = None  # where it lies, while nobody holds it
    waiting: bool = False  # in the cast, and in no tray
    unmet: bool = False  # a chapter wrote it, and play has yet to touch it
    faced_by: tuple[Id, ...] = ()  # who has settled the Sanity test of reading this tome
    # A clue's:
    known_by: tuple[Id, ...] = ()  # while it is not the party's
    source: Id | None = None  # the NPC, thing or handout that the Keeper means it to come from
    origin: Origin | None = None
