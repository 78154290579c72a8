"""The log: what one command did, and how the pure core asks about earlier ones."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from foc.rules.words import Translate, english

from .effects import Effect
from .events import LOSSES, Event
from .seats import Seat
from .things import Id


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    seat: Seat
    line: str  # as typed; the Keeper's to read
    effects: tuple[Effect, ...] = ()
    events: tuple[Event, ...] = ()
    undoes: tuple[int, ...] = ()  # entries that no longer stand
    restores: tuple[int, ...] = ()  # entries that stand again

    @property
    def is_undo(self) -> bool:
        return bool(self.undoes or self.restores)

    @property
    def loses_work(self) -> bool:
        return any(event.code in LOSSES for event in self.events)

    @property
    def touches(self) -> set[Id]:
        return {effect.id for effect in self.effects}

    def told(self, seat: Seat, translate: Translate = english) -> list[str]:
        """What a seat may know of it, in words."""
        return [sentence(event.phrase(seat).say(translate)) for event in self.events if event.is_for(seat)]


class Answer(Struct, frozen=True):
    """The reply to a question, which changes nothing and is not kept."""

    lines: list[str]


class Record(Struct, frozen=True):
    """An entry in its place in the log."""

    number: int
    time: str
    entry: Entry
    undone_by: int | None = None

    @property
    def undone(self) -> bool:
        return self.undone_by is not None

    @property
    def is_plain(self) -> bool:
        """It stands, and is not itself an undo."""
        return not self.undone and not self.entry.is_undo


class History(Protocol):
    def record(self, number: int) -> Record | None: ...

    def newest_first(self, before: int | None = None) -> Iterator[Record]: ...

    def touching(self, id: Id, after: int) -> Iterator[Record]:
        """Later entries with an effect on this thing, newest first."""

    def picture(self, digest: str) -> bytes | None:
        """Any that an entry has brought, whether or not something still has it."""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] if text.startswith(("the ", "a ", "an ")) else text
