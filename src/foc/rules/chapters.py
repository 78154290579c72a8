"""A chapter as the Keeper prepares it: scenes, and all that waits in them.

Each thing has an `identity`, by which it is known when its chapter is loaded again. A scene's is unique in the
chapter, and a thing's among those of its kind in its scene. NPCs of one identity in several scenes are one NPC.
"""

from enum import StrEnum

from msgspec import Struct

from .boxes import Box
from .character import Character
from .handouts import HandoutKind
from .harm import cleared_by_a_breather
from .house import HouseRules
from .ladder import Rank
from .possessions import Possession
from .timetable import PlannedEvent, PlannedTrack
from .tracks import Track


class Named(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    key: str = ""  # lets the name change, or occur twice

    @property
    def identity(self) -> str:
        return self.key or self.name


class Aspect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    key: str = ""
    hidden: bool = False
    notes: str = ""

    @property
    def name(self) -> str:
        return self.text

    @property
    def identity(self) -> str:
        return self.key or self.text


class Zone(Named, frozen=True, kw_only=True):
    borders: tuple[str, ...] = ()  # names of the scene's other zones
    aspects: tuple[Aspect, ...] = ()
    hidden: bool = False
    notes: str = ""
    box: Box | None = None  # where it is on the scene's plan


class Npc(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    sheet: Character
    key: str = ""
    zone: str = ""  # the name of one of the scene's zones
    hidden: bool = False  # it waits unseen even though it has a zone
    picture: str = ""  # its portrait, named as a handout's picture is

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def notes(self) -> str:
        return self.sheet.notes

    @property
    def identity(self) -> str:
        return self.key or self.name


class Horror(Named, frozen=True, kw_only=True):
    sanity_value: Rank | None  # none for a Sanity loss of 0, which needs no test
    notes: str = ""
    seen_by: tuple[str, ...] = ()  # investigators' names; none named: the whole party
    unsorted: bool = False  # found in a text, and the Keeper has yet to say whether it is Mythos or a shock


class Shock(Named, frozen=True, kw_only=True):
    """A sight that is horrid but mundane: a mental attack against Will."""

    shock_value: Rank
    notes: str = ""
    seen_by: tuple[str, ...] = ()


class Find(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A tome, a clue or another thing that can be carried off."""

    possession: Possession
    key: str = ""
    reader: str = ""  # the investigator who is expected to take it, and to study a tome
    picture: str = ""
    source: str = ""  # a clue's: the identity of the NPC, thing or handout that it comes from
    reveals: tuple[str, ...] = ()  # the identities of revelations
    leads_to: tuple[str, ...] = ()  # and of scenes

    @property
    def name(self) -> str:
        return self.possession.name

    @property
    def notes(self) -> str:
        return self.possession.notes

    @property
    def identity(self) -> str:
        return self.key or self.name


class Handout(Named, frozen=True, kw_only=True):
    kind: HandoutKind = HandoutKind.PLAIN
    text: str = ""
    language: str = ""  # none named: all can read it
    picture: str = ""  # a file in the chapter's folder or below it, with `/` between folders
    notes: str = ""

    reveals: tuple[str, ...] = ()  # as a find does
    leads_to: tuple[str, ...] = ()


class Revelation(Named, frozen=True, kw_only=True):
    """What the investigators are meant to work out."""

    notes: str = ""


class Rest(StrEnum):
    """What follows a scene."""

    BREATHER = "breather"  # as after any scene
    NONE = "none"  # the next scene follows at once, and stress stays (Example IV)
    FULL = "full"  # as between game sessions

    def clears(self, house: HouseRules) -> tuple[Track, ...]:
        return {Rest.BREATHER: cleared_by_a_breather(house), Rest.NONE: (), Rest.FULL: tuple(Track)}[self]


class Scene(Named, frozen=True, kw_only=True):
    place: str = ""
    notes: str = ""
    aspects: tuple[Aspect, ...] = ()
    zones: tuple[Zone, ...] = ()
    npcs: tuple[Npc, ...] = ()
    horrors: tuple[Horror, ...] = ()
    shocks: tuple[Shock, ...] = ()
    possessions: tuple[Find, ...] = ()
    handouts: tuple[Handout, ...] = ()
    rest: Rest = Rest.BREATHER
    picture: str = ""  # its backdrop
    plan: str = ""  # another picture, on which its zones are marked
    shown_as: str | None = None  # to the players, where its name would spoil; if empty, it has none for them
    page: int = 0  # where it starts in the chapter's source


class Source(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The document that a chapter was read from."""

    file: str
    hash: str  # SHA-256
    pages: str = ""  # as they were chosen: 3-20
    edits: str = ""  # the Keeper's review, as JSON, to apply again when the document is read anew
    checksums: str = ""  # of the chapter as it was read, by which the Keeper's later changes are told from the rest


class Chapter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str = ""
    key: str = ""
    notes: str = ""
    scenes: tuple[Scene, ...] = ()
    npcs: tuple[Npc, ...] = ()  # these three are the chapter's, but in none of its scenes
    possessions: tuple[Find, ...] = ()
    handouts: tuple[Handout, ...] = ()
    revelations: tuple[Revelation, ...] = ()
    tracks: tuple[PlannedTrack, ...] = ()
    events: tuple[PlannedEvent, ...] = ()
    source: Source | None = None

    @property
    def identity(self) -> str:
        return self.key or self.title

    @property
    def holders(self) -> "tuple[Scene | Chapter, ...]":
        """All that list NPCs, things and handouts: its scenes, and then itself."""
        return (*self.scenes, self)

    @property
    def cast(self) -> list[Npc | Find | Handout]:
        """Every writing of each. Of two with one identity, a clue comes from the first."""
        return [
            *(npc for holder in self.holders for npc in holder.npcs),
            *(find for holder in self.holders for find in holder.possessions),
            *(handout for holder in self.holders for handout in holder.handouts),
        ]


def is_packed(file: str) -> bool:
    """Whether a chapter that is written under this name takes its pictures along."""
    return file.casefold().endswith(".zip")
