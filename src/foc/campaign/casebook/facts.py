"""What a trail is made of. Each fact has the number of its entry, and stands for as long as that does."""

from typing import Literal, NamedTuple

from msgspec import Struct

from ..events import Event
from ..things import Id


class Setting(NamedTuple):
    """All that happens in one is one stay."""

    scene: Id
    name: str | None  # as the players know it; none: between scenes
    place: str
    session: int  # how many had started


class Presence(Struct, frozen=True, gc=False):
    entry: int
    setting: Setting
    party: tuple[Id, ...]
    backdrop: str
    date: str
    time: str
    prepared: Id | None  # the chapter's scene, which only the Keeper is told


class Look(NamedTuple):
    """How a person, a thing, a clue or a handout appeared to one witness."""

    kind: Literal["person", "thing", "clue", "handout"]
    name: str
    text: str = ""
    picture: str = ""
    aspects: tuple[str, ...] = ()
    dead: bool = False
    holder: Id | None = None
    mob: bool = False


class Sighting(Struct, frozen=True, gc=False):
    entry: int
    id: Id
    look: Look
    setting: Setting | None  # none: it came to the witness's knowledge from elsewhere


class Wound(NamedTuple):
    slot: Literal["physical", "mental", "sanity", "extreme"]
    severity: str
    text: str


class Wounding(Struct, frozen=True, gc=False):
    """An investigator takes a consequence or a Psychosis, or one of theirs is given other words."""

    entry: int
    who: Id
    wound: Wound
    was: Wound | None = None


class Telling(Struct, frozen=True):
    """An event that a casebook retells, or a note."""

    entry: int
    event: Event
    by: Id | None  # the investigator whose player made the entry
    date: str


Fact = Presence | Sighting | Wounding | Telling
