"""Alphabetical order, which each language has its own of: å, ä and ö come last in Swedish."""

from collections.abc import Callable
from functools import lru_cache

from .names import fold, unaccented
from .words import Phrase, Translate, english

ALPHABET = "abcdefghijklmnopqrstuvwxyz"  # a message like any other, so a catalogue brings its own


@lru_cache(maxsize=16)
def alphabetical(translate: Translate) -> Callable[[str], tuple[tuple[bool, int], ...]]:
    """A key that sorts the game's English names as this reader sees them. A foreign letter counts as its plain one."""
    places = {letter: place for place, letter in enumerate(translate(ALPHABET))}

    @lru_cache(maxsize=2048)
    def key(name: str) -> tuple[tuple[bool, int], ...]:
        plain = "".join(c if c in places or c == " " else unaccented(c) for c in fold(translate(name)))
        return tuple((c.isalpha(), places.get(c, len(places) + ord(c))) for c in plain)

    return key


class InOrder(Phrase):
    """A phrase whose lists of names are sorted for each reader."""

    def __init__(self, phrase: Phrase) -> None:
        self.template, self.facts = phrase.template, phrase.facts

    def say(self, translate: Translate = english) -> str:
        key = alphabetical(translate)
        lists = {name: sorted(fact, key=key) for name, fact in self.facts.items() if isinstance(fact, list)}
        return Phrase(self.template, **self.facts | lists).say(translate)
