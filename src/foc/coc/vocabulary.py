"""The words of stat blocks. Each language is one file in `content/coc/languages`."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from foc.content.shipped import read_languages, read_toml

_FILES = list(read_languages("coc/languages").values())
COUNTERPARTS: dict[str, dict[str, Any]] = read_toml("coc/skills.toml")

_DICE = "".join({file.get("die", "D") for file in _FILES})
DIE_LETTERS = _DICE + _DICE.lower()

WORD = re.compile(r"[^\W\d_]+")
_NEXT_WORD = re.compile(r"[ ./'’-]{1,2}([^\W\d_]+)")


@lru_cache(maxsize=1 << 16)
def key(text: str) -> str:
    """Text without its letter case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))))


class Terms:
    """Phrases, each with a meaning, to be recognised in running text."""

    def __init__(self, meanings: Iterable[tuple[str, str]]) -> None:
        self.meanings: dict[str, str] = {}
        self.spellings: set[str] = set()
        self._beginnings: set[str] = set()
        for phrase, meaning in meanings:
            self.meanings.setdefault(key(phrase), meaning)
            self.spellings.add(phrase)
            words = [key(word) for word in WORD.findall(phrase)]
            self._beginnings.update("".join(words[:count]) for count in range(1, len(words)))
        self.meanings.pop("", None)

    def __contains__(self, phrase: str) -> bool:
        return key(phrase) in self.meanings

    def spells(self, word: str) -> bool:
        """For small words, which an accent tells apart: `ar` may be `är`, but `hår` is not `har`."""
        return word in self if word.isascii() else word.lower() in self.spellings

    def get(self, phrase: str) -> str | None:
        return self.meanings.get(key(phrase))

    def at(self, text: str, start: int = 0) -> tuple[str, int] | None:
        """The meaning and the end of the longest phrase that starts here."""
        found, so_far = None, ""
        word = WORD.match(text, start)
        while word:
            so_far += key(word[word.lastindex or 0])
            if so_far in self.meanings:
                found = self.meanings[so_far], word.end()
            word = _NEXT_WORD.match(text, word.end()) if so_far in self._beginnings else None
        return found

    def within(self, text: str) -> Iterator[tuple[str, int, int]]:
        """Every phrase in a text: its meaning, start and end."""
        end = 0
        for word in WORD.finditer(text):
            if word.start() >= end and (found := self.at(text, word.start())):
                meaning, end = found
                yield meaning, word.start(), end

    def occur_in(self, text: str) -> bool:
        return any(self.within(text))


def phrases_in(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for file in _FILES:
        for meaning, phrases in file.get(table, {}).items():
            yield from ((phrase, meaning) for phrase in phrases_in(phrases))


def _with_own_names(names: Iterable[str], table: str) -> Terms:
    return Terms([*((name, name) for name in names), *_entries(table)])


LABELS = Terms(_entries("labels"))
SECTIONS = Terms(_entries("sections"))
SKILLS = _with_own_names(COUNTERPARTS["skills"], "skills")
KINDS = Terms(_entries("kinds"))
COLUMNS = Terms(_entries("columns"))
TONGUES = _with_own_names((name for file in _FILES for name in file["tongues"]), "tongues")


@cache
def words(purpose: str, language: str | None = None) -> Terms:
    """One of the word lists: of every language, or of English and one other.

    Small words must be asked for by language, since one's verb is another's noun.
    """
    return Terms(
        (phrase, purpose)
        for file in _FILES
        if language is None or file["language"] in ("English", language)
        for phrase in phrases_in(file["words"].get(purpose, ""))
    )


def any_of(purpose: str) -> str:
    """A pattern for the words of one list, in every language, as they are spelt there."""
    spellings = sorted(words(purpose).spellings, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, spellings))})"


@cache
def grammar(language: str) -> defaultdict[str, frozenset[str]]:
    """The small words of one language's sentences, by what they do there."""
    lists = next(file for file in _FILES if file["language"] == language).get("sentences", {})
    return defaultdict(frozenset, {part: frozenset(map(key, phrases_in(listed))) for part, listed in lists.items()})


def is_known(name: str) -> bool:
    """Is this the name of a standard skill or a language, with or without a speciality?"""
    head = re.split(r"[(:\[]", name, maxsplit=1)[0]
    return head in SKILLS or head in TONGUES


def takes_subject(name: str) -> bool:
    """Is this a skill that needs completing, as Pilot or Language does?"""
    return "*" in COUNTERPARTS["skills"].get(SKILLS.get(name) or "", {}).values()


@cache
def _telltales() -> dict[str, list[str]]:
    spoken: dict[str, list[str]] = {}
    for file in _FILES:
        lists = [*file["labels"].values(), *file["sections"].values(), *file["skills"].values()]
        lists += [file["words"][purpose] for purpose in ("age", "damage", "knows", "see")]
        lists.append(file["sentences"]["having"])
        if file["language"] == "English":
            lists += COUNTERPARTS["skills"]
        for phrase in {key(phrase) for phrases in lists for phrase in phrases_in(phrases)}:
            spoken.setdefault(phrase, []).append(file["language"])
    return spoken


def language_of(text: str) -> str:
    """The language that most of a block's labels, headings and skills belong to."""
    votes = Counter({"English": 1})
    for word in WORD.findall(text):
        if len(word) > 2 or word.isupper():
            votes.update(_telltales().get(key(word), ()))
    return votes.most_common(1)[0][0]
