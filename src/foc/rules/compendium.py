"""Suggestions that come with the game. None of the lists is closed."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec import Struct

from .lexicon import Lexicon
from .names import letters
from .spells import BOOK_SPELLS, Spell
from .strangers import Strangers
from .stunts import MYTHOS_STUNTS, Stunt
from .words import Translate, english


class Speciality(Struct, frozen=True, kw_only=True):
    """A language, vehicle, craft or weapon. Two that share a family are related."""

    skill: str
    name: str
    families: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other words for it, in any language
    rating: int = 0  # as a weapon, under that house rule


class Compendium(Struct, frozen=True, kw_only=True):
    specialities: tuple[Speciality, ...] = ()
    fields: tuple[str, ...] = ()  # `Medicine`, `Medicine/Surgery`
    stunts: tuple[Stunt, ...] = MYTHOS_STUNTS
    spells: tuple[Spell, ...] = BOOK_SPELLS
    guarded: frozenset[str] = frozenset(one.name for one in (*MYTHOS_STUNTS, *BOOK_SPELLS))  # a slip for one is refused
    translators: tuple[Translate, ...] = ()  # one for each language that a name may be typed in, besides English
    lexicon: Callable[[], Lexicon] = Lexicon  # read only when it is wanted, since few commands do
    strangers: Callable[[], Strangers] = Strangers  # likewise

    def specialities_of(self, skill: str) -> list[str]:
        return [one.name for one in self.specialities if one.skill == skill]

    def spellings(self, name: str) -> list[str]:
        """A name in every language, English first."""
        return [name, *(translate(name) for translate in self.translators)]

    def named(self, typed: str, names: Iterable[str]) -> str | None:
        """Which of these English names was typed in full, in any language. English comes first."""
        return _by_spelling(tuple(names), self.translators).get(letters(typed))

    def in_english(self, text: str, words: Iterable[str]) -> str:
        """A text with each of these words put into English: `3 veckor` is `3 weeks`."""
        words = tuple(words)
        return re.sub(r"[^\W\d_]+", lambda word: self.named(word[0], words) or word[0], text)


@lru_cache(maxsize=256)
def _by_spelling(names: tuple[str, ...], translators: tuple[Translate, ...]) -> dict[str, str]:
    spelt = [(letters(translate(name)), name) for translate in (english, *translators) for name in names]
    return {spelling: name for spelling, name in reversed(spelt) if spelling}
