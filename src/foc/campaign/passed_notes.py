"""Notes between the Keeper and one player. They are read from the log, so undo and old campaigns need nothing."""

from functools import lru_cache

from msgspec import Struct

from .casebook.jottings import NOTE_FOR
from .casebook.memory import Memory
from .events import event
from .things import Id

REPLIED = event("note.reply", "{who} passes the Keeper a note: {text}", memorable=True)


class PassedNote(Struct, frozen=True):
    text: str
    from_keeper: bool
    session: int


def thread(memory: Memory, who: Id) -> list[PassedNote]:
    """With one investigator, oldest first."""
    return list(threads(memory).get(who, {}).values())


@lru_cache(maxsize=16)  # a memory outlasts most commands, and every push asks what is unread
def threads(memory: Memory) -> dict[Id, dict[int, PassedNote]]:
    """By investigator and entry."""
    found: dict[Id, dict[int, PassedNote]] = {}
    for told in memory.tellings:
        if (said := told.event).code in (NOTE_FOR, REPLIED) and len(said.to) == 1:
            note = PassedNote(str(said.facts["text"]), said.code == NOTE_FOR, memory.session_of(told.entry))
            found.setdefault(said.to[0], {})[told.entry] = note
    return found
