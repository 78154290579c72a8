"""The notes in the log, as they read now, and which pages they belong on."""

import re
from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.names import fold

from ..events import event
from ..things import Id
from .memory import Memory
from .shapes import Link

NOTE = event("note", "Note: {text}", memorable=True)
NOTE_BY = event("note.by", "{who} notes: {text}", memorable=True)
NOTE_ON = event("note.on", "Note on {name}: {text}", memorable=True)
NOTE_ON_BY = event("note.on-by", "{who} notes, on {name}: {text}", memorable=True)
REWORDED = event("note.reworded", "A note now reads: {text}", memorable=True)
STRUCK = event("note.struck", "A note is struck: {text}", memorable=True)
NOTES = (NOTE, NOTE_BY, NOTE_ON, NOTE_ON_BY)

_WORD = re.compile(r"\w+")


class Jotting(Struct, frozen=True):
    entry: int  # that first wrote it
    text: str
    by: Id | None
    page: Id | None
    public: bool
    readers: tuple[Id, ...]
    date: str

    @property
    def id(self) -> Id:
        """Made of what its readers know, as an entry's number is not."""
        return f"note.{crc32(f'{self.by} {self.page} {self.public} {self.text}'.encode()):08x}"


def jottings(memory: Memory) -> list[Jotting]:
    """Oldest first."""
    notes: dict[object, Jotting] = {}
    for told in memory.tellings:
        code, facts = told.event.code, told.event.facts
        if code in NOTES:
            page = str(facts["page"]) if "page" in facts else None
            note = Jotting(told.entry, str(facts["text"]), told.by, page, told.event.public, told.event.to, told.date)
            notes[told.entry] = note
        elif code == REWORDED and isinstance(entry := facts["entry"], int) and entry in notes:
            notes[entry] = replace(notes[entry], text=str(facts["text"]))
        elif code == STRUCK and isinstance(entry := facts["entry"], int):
            notes.pop(entry, None)
    return list(notes.values())


def by_page(
    notes: Iterable[Jotting], links: Iterable[Link], former: dict[Id, tuple[str, ...]]
) -> dict[Id, list[Jotting]]:
    """A note is on the page that it is about, and on those that it names."""
    called = _callings(links, former)
    longest = max(map(len, called), default=0)
    found: dict[Id, list[Jotting]] = {}
    for note in notes:
        words = _words(note.text)
        runs = (words[start : start + n] for start in range(len(words)) for n in range(1, longest + 1))
        for page in {note.page, *(id for run in runs for id in called.get(run, ()))}:
            if page:
                found.setdefault(page, []).append(note)
    return found


def _callings(links: Iterable[Link], former: dict[Id, tuple[str, ...]]) -> dict[tuple[str, ...], set[Id]]:
    """A whole name, with or without its article; and a person's first name or surname, if it is theirs alone."""
    called: dict[tuple[str, ...], set[Id]] = {}
    parts: set[tuple[str, Id]] = set()
    for link in links:
        for name in (link.name, *former.get(link.id, ())):
            words, written = _words(name), name.split()
            is_common = words[:1] in (("the",), ("a",), ("an",))
            called.setdefault(words[1:] if is_common and words[1:] else words, set()).add(link.id)
            if link.kind == "person" and not is_common and all(one[0].isupper() for one in written[:1] + written[-1:]):
                proper = (one for one in written if one[0].isupper() and not one.endswith("."))
                parts |= {(word, link.id) for one in proper for word in _words(one) if len(word) > 2}
    borne = Counter(word for word, _ in parts)
    for word, id in parts:
        if borne[word] == 1:
            called.setdefault((word,), {id})
    return called


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))
