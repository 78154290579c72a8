"""What the Keeper has prepared."""

from msgspec import Struct

from foc.rules.chapters import Aspect, Horror, Rest, Shock, Source, Zone

from .placed import Id, Placed


class Member(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a chapter knows of one of its NPCs, things or handouts."""

    key: str  # by which its file finds it, whatever it is called by now
    loaded: dict[str, int] = {}  # a checksum of each trait as the file last had it; the defaults are left out
    brought_on: int = 0  # how many members it had when this chapter first brought it on
    points_to: tuple[Id, ...] = ()  # the chapter's revelations and scenes that a thing or a handout is a way to


class Mention(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A prepared scene's reference to an NPC, a thing or a handout, and what holds only in that scene."""

    thing: Id
    zone: str = ""  # the name of one of the scene's zones
    hidden: bool = False  # it lurks, even though it has a zone
    reader: str = ""


class KeptChapter(Placed, frozen=True, kw_only=True, tag="chapter"):
    """A prepared chapter. Its children are its scenes and its revelations."""

    title: str
    key: str = ""
    notes: str = ""
    source: Source | None = None
    cast: dict[Id, Member] = {}  # all that its scenes mention, and what is in none of them


class Revelation(Placed, frozen=True, kw_only=True, tag="revelation"):
    """What the investigators are meant to work out. Its parent is its chapter."""

    name: str
    key: str = ""
    notes: str = ""
    settled: bool = False  # they have worked it out, or it no longer matters

    @property
    def identity(self) -> str:
        return self.key or self.name


class KeptScene(Placed, frozen=True, kw_only=True, tag="scene"):
    """Its scenery is written in it, as in a file. The rest is in the campaign, and only mentioned."""

    name: str
    key: str = ""
    place: str = ""
    notes: str = ""
    aspects: tuple[Aspect, ...] = ()
    zones: tuple[Zone, ...] = ()
    horrors: tuple[Horror, ...] = ()
    shocks: tuple[Shock, ...] = ()
    rest: Rest = Rest.BREATHER
    shown_as: str | None = None
    page: int = 0
    npcs: tuple[Mention, ...] = ()
    possessions: tuple[Mention, ...] = ()
    handouts: tuple[Mention, ...] = ()

    @property
    def identity(self) -> str:
        return self.key or self.name
