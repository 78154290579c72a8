"""Which notes name a page. Names and notes are compared as folded words, with one space between each two."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from foc.rules.names import fold, without_article

from ..things import Id
from .jottings import Jotting, jottings
from .memory import Memory


class NoteIndex:
    def __init__(self, notes: list[Jotting]) -> None:
        self._notes, self._texts = notes, [f" {_words(note.text)} " for note in notes]
        self._about: dict[Id | None, list[int]] = {}
        self._with: dict[str, list[int]] = {}
        for place, note in enumerate(notes):
            self._about.setdefault(note.page, []).append(place)
            for word in set(self._texts[place].split()):
                self._with.setdefault(word, []).append(place)

    def on(self, page: Id, called: Iterable[str]) -> list[Jotting]:
        """Oldest first."""
        found = set(self._about.get(page, ()))
        for name in called:
            found |= {one for one in self._with.get(name.rpartition(" ")[2], ()) if f" {name} " in self._texts[one]}
        return [self._notes[place] for place in sorted(found)]


@lru_cache(maxsize=16)
def note_index(memory: Memory) -> NoteIndex:
    return NoteIndex(jottings(memory))


def callings(names: Iterable[str]) -> list[str]:
    """A whole name, with or without its article."""
    return [without_article(_words(name)) for name in names]


def own_names(people: Mapping[Id, Iterable[str]]) -> dict[Id, list[str]]:
    """The first names and surnames that only one person has."""
    parts = {id: {word for name in names for word in _proper(name)} for id, names in people.items()}
    borne = Counter(word for words in parts.values() for word in words)
    return {id: [word for word in words if borne[word] == 1] for id, words in parts.items()}


@lru_cache(maxsize=4096)
def _proper(name: str) -> list[str]:
    """“The Night Porter” and “Woman in grey” have none, and “Dr.” is none."""
    written = name.split()
    if without_article(name) != name or not all(word[0].isupper() for word in written[:1] + written[-1:]):
        return []
    return [_words(word) for word in written if word[0].isupper() and not word.endswith(".") and len(word) > 2]


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))
