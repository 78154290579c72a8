"""The notes in the log, as they read now."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from ..events import Event, event
from ..things import Id
from .ids import id_from
from .memory import Memory

NOTE = event("note", "Note: {text}", memorable=True)
NOTE_FOR = event("note.for", "Note, for {who}: {text}", memorable=True)
NOTE_BY = event("note.by", "{who} notes: {text}", memorable=True)
NOTE_ON = event("note.on", "Note on {name}: {text}", memorable=True)
NOTE_ON_BY = event("note.on-by", "{who} notes, on {name}: {text}", memorable=True)
REWORDED = event("note.reworded", "A note now reads: {text}", memorable=True)
STRUCK = event("note.struck", "A note is struck: {text}", memorable=True)
_WRITTEN = (NOTE, NOTE_FOR, NOTE_BY, NOTE_ON, NOTE_ON_BY)


class Jotting(Struct, frozen=True):
    """A note that was written in play, as against the `notes` that a Keeper prepares."""

    entry: int  # that first wrote it
    event: Event  # as it now reads
    by: Id | None
    date: str

    @property
    def text(self) -> str:
        return str(self.event.facts["text"])

    @property
    def page(self) -> Id | None:
        return str(self.event.facts.get("page", "")) or None

    @property
    def is_passed(self) -> bool:
        """The Keeper's word to one player."""
        return self.event.code == NOTE_FOR and bool(self.event.to)

    @property
    def id(self) -> Id:
        return id_from(self.by, self.page, self.event.public, self.text)


def is_of_a_note(happening: Event) -> bool:
    return happening.code.partition(".")[0] == NOTE


@lru_cache(maxsize=16)  # a memory outlasts most commands
def jottings(memory: Memory) -> list[Jotting]:
    """Oldest first."""
    notes: dict[int, Jotting] = {}
    for told in memory.tellings:
        code, facts = told.event.code, told.event.facts
        if code in _WRITTEN:
            notes[told.entry] = Jotting(told.entry, told.event, told.by, told.date)
        elif code in (REWORDED, STRUCK) and isinstance(entry := facts["entry"], int) and (note := notes.get(entry)):
            if code == STRUCK:
                del notes[entry]
            else:
                reworded = note.event.facts | {"text": facts["text"]}
                notes[entry] = replace(note, event=replace(note.event, facts=reworded))
    return list(notes.values())
