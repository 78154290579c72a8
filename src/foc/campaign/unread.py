"""What has come to a seat since it last looked: passed notes, and a player's new handouts and clues."""

from functools import lru_cache

from msgspec import Struct

from .casebook.book import Casebook
from .casebook.memory import Memory
from .passed_notes import threads
from .things import Id

# The entry up to which each topic is read. A topic is a handout, a clue, the notes with someone, or everything.
ReadMarks = dict[str, int]
EVERYTHING = "everything"
FINDS = "finds"  # stands for each handout and clue that is unread


class Unread(Struct, frozen=True):
    pages: frozenset[Id]
    notes: dict[Id, int]  # how many, by investigator

    @property
    def count(self) -> int:
        return len(self.pages) + sum(self.notes.values())


def notes_topic(who: Id) -> str:
    return f"notes.{who}"


def unread(book: Casebook, marks: ReadMarks) -> Unread:
    def read_up_to(topic: str) -> int:
        return max(marks.get(topic, 0), marks.get(EVERYTHING, 0))

    is_keeper, notes = book.seat.is_keeper, {}
    for who, thread in threads(book.memory).items():
        mark = read_up_to(notes_topic(who))
        if count := sum(entry > mark and note.from_keeper != is_keeper for entry, note in thread.items()):
            notes[who] = count
    finds = _new_finds(book.memory, book.state.game.session) if book.seat.character else {}
    pages = frozenset(id for id, entry in finds.items() if entry > read_up_to(id))
    if pages:  # unless they have been taken back
        pages &= {one.id for one in book.view.handouts} | {one.id for one in book.view.items}
    return Unread(pages, notes)


def having_read(book: Casebook, marks: ReadMarks, topic: str, entry: int) -> ReadMarks:
    """The same marks, unless the topic is unread. Those of finds that are no longer new are let go."""
    now = unread(book, marks)
    read = now.pages if topic == FINDS else {topic} & {*now.pages, *map(notes_topic, now.notes)}
    if not read:
        return marks
    needed = {EVERYTHING, *map(notes_topic, threads(book.memory)), *_new_finds(book.memory, book.state.game.session)}
    return {topic: mark for topic, mark in marks.items() if topic in needed} | dict.fromkeys(read, entry)


@lru_cache(maxsize=16)
def _new_finds(memory: Memory, session: int) -> dict[Id, int]:
    """With the entry in which each came. A find is no longer new when the game session after its own is over."""
    firsts = (first for first, *_ in memory.sightings.values() if first.look.kind in ("handout", "clue"))
    return {one.id: one.entry for one in firsts if memory.session_of(one.entry) >= session - 1}
