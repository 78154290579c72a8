"""A language's word lists, arranged for looking up."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, takewhile
from operator import eq

from foc.rules.lexicon import Lexicon, WordList
from foc.rules.names import letters

Tags = dict[str, str]
NAMES = frozenset(("characteristic", "name", "tongue", "kind", "own"))

_PART = re.compile(r"[^\W_]+|[/&]")
_SHORTEST_STEM = 3
_OF_NAMES = ("everyday", "topics", "unmistakable")
_UNTAGGED = ("abbreviations", "number_sign", "remains", "creature")  # their words stay words like any other
_COMPOUNDING = ("roll", "points", "lose")  # as in idéslag and Stabilitätspunkte


class Phrases:
    def __init__(self) -> None:
        self.tags: dict[tuple[str, ...], Tags] = {}
        self.first_words: set[str] = set()
        self._beginnings: set[tuple[str, ...]] = set()

    def add(self, words: tuple[str, ...], tag: str, meaning: str = "") -> None:
        self.tags.setdefault(words, {}).setdefault(tag, meaning)
        self.first_words.update(words[:1])
        self._beginnings.update(words[:count] for count in range(1, len(words)))

    def longest(self, words: Sequence[str], at: int) -> tuple[int, Tags]:
        """How many words the longest phrase from here has, and its tags."""
        found: tuple[int, Tags] = (0, {})
        for end in range(at + 1, len(words) + 1):
            phrase = tuple(words[at:end])
            if phrase in self.tags:
                found = end - at, self.tags[phrase]
            if phrase not in self._beginnings:
                break
        return found


class Language:
    """Cues are known as they are spelt, and names by their stems. English names turn up in every language."""

    def __init__(self, words: WordList, lexicon: Lexicon) -> None:
        self.words, self.lexicon = words, lexicon
        self.is_english = words is lexicon.languages[0]
        self.abbreviations, self.number_signs = self._with_english("abbreviations"), self._with_english("number_sign")
        self.sights = Phrases()
        for purpose in ("remains", "creature"):
            for phrase in words.cues[purpose]:
                self.sights.add(parts(phrase), purpose)
        self._endings = sorted({letters(ending) for ending in words.endings}, key=len, reverse=True)
        self.stem = lru_cache(maxsize=1 << 14)(self._stem)
        self.cues, self.names = Phrases(), Phrases()
        self.tails = tuple(word for cue in _COMPOUNDING for word in words.cues[cue] if words.endings and len(word) > 3)
        for source in dict.fromkeys((words, lexicon.languages[0])):
            self._add_names(source)
        for purpose, phrases in words.cues.items():
            for phrase in phrases:
                if purpose in _OF_NAMES:
                    self.names.add(self._stems(phrase), purpose)
                elif purpose not in _UNTAGGED:
                    self.cues.add(parts(phrase), purpose)
        for phrase, rank in words.ladder.items():
            self.cues.add(parts(phrase), "rank", str(rank))
        self._last_words = {phrase[-1] for phrase in self.names.tags}

    def _with_english(self, purpose: str) -> frozenset[str]:
        return frozenset((*self.words.cues.get(purpose, ()), *self.lexicon.languages[0].cues[purpose]))

    def _add_names(self, source: WordList) -> None:
        native = set(self.names.tags)
        lists = {
            "characteristic": source.characteristics,
            "name": source.skills,
            "tongue": source.tongues,
            "kind": {phrase: kind for phrase, kind in source.kinds.items() if kind != "Natural"},
            "own": source.own,
        }
        spelt_out = {self._stems(phrase) for phrase in source.characteristics if not phrase.isupper()}
        for tag, meanings in lists.items():
            for phrase, meaning in meanings.items():
                if (stems := self._stems(phrase)) not in native:
                    self.names.add(stems, tag, meaning)
                    if source is not self.words:
                        self.names.add(stems, "foreign")
                    if phrase.isupper() and len(phrase) <= 3 and stems not in spelt_out:
                        self.names.add(stems, "abbreviation")

    def _stems(self, phrase: str) -> tuple[str, ...]:
        return tuple(map(self.stem, parts(phrase)))

    def _stem(self, word: str) -> str:
        plain = letters(word) or word
        fitting = (one for one in self._endings if plain.endswith(one) and len(plain) - len(one) >= _SHORTEST_STEM)
        return plain.removesuffix(next(fitting, ""))

    def joint(self, word: str) -> int:
        """Where a compound of a name and a cue parts, or 0."""
        if word.endswith(self.tails) and (word,) not in self.cues.tags:
            for head in (word.removesuffix(tail) for tail in self.tails if word.endswith(tail)):
                if self.stem(head) in self._last_words or "sanity" in self.cues.tags.get((head,), ()):
                    return len(head)
        return 0


def parts(phrase: str) -> tuple[str, ...]:
    return tuple(_PART.findall(phrase.lower()))


def shared_start(one: str, other: str) -> int:
    """In letters."""
    return sum(takewhile(bool, map(eq, one, other)))


@lru_cache(maxsize=16)
def language(words: WordList, lexicon: Lexicon) -> Language:
    return Language(words, lexicon)


@lru_cache(maxsize=16)
def telltales(words: WordList) -> frozenset[str]:
    """Every word that a language's lists have."""
    phrases: Iterable[str] = chain(words.skills, words.characteristics, words.own, words.ladder, *words.cues.values())
    return frozenset(word for phrase in phrases for word in parts(phrase) if not word.isdigit())
