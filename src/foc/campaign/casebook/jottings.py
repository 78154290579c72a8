"""The notes in the log, as they read now, and which pages they belong on."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.names import fold

from ..events import Event, event
from ..things import Id
from .ids import id_from
from .memory import Memory
from .shapes import Link

NOTE = event("note", "Note: {text}", memorable=True)
NOTE_FOR = event("note.for", "Note, for {who}: {text}", memorable=True)
NOTE_BY = event("note.by", "{who} notes: {text}", memorable=True)
NOTE_ON = event("note.on", "Note on {name}: {text}", memorable=True)
NOTE_ON_BY = event("note.on-by", "{who} notes, on {name}: {text}", memorable=True)
REWORDED = event("note.reworded", "A note now reads: {text}", memorable=True)
STRUCK = event("note.struck", "A note is struck: {text}", memorable=True)
_WRITTEN = (NOTE, NOTE_FOR, NOTE_BY, NOTE_ON, NOTE_ON_BY)

_WORD = re.compile(r"\w+")


class Jotting(Struct, frozen=True):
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
