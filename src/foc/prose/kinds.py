"""Which kind of thing a handout seems to be. It is a suggestion, and the Keeper's own word goes before it."""

import re
from collections.abc import Iterable
from functools import cache

from foc.rules.handouts import HandoutKind
from foc.rules.lexicon import Lexicon
from foc.rules.names import unaccented


def suggested_kind(name: str, text: str, lexicon: Lexicon, around: Iterable[str] = ()) -> HandoutKind:
    """By its name, or else by how it is written, or else by what is said `around` it. A bare picture stays plain."""
    if not text.strip():
        return HandoutKind.PLAIN
    found = _named(name, lexicon) or _written_as(text, lexicon)
    return found or next(filter(None, (_named(words, lexicon) for words in around)), HandoutKind.PLAIN)


def _named(words: str, lexicon: Lexicon) -> HandoutKind | None:
    """The first that is named, as in “A letter to the Gazette”. Of two that begin together, the longer."""
    plain = _plain(words)
    found = ((match, kind) for kind in HandoutKind if (match := _pattern(lexicon, kind).search(plain)))
    return min(found, key=lambda one: (one[0].start(), -one[0].end()), default=(None, None))[1]


def _written_as(text: str, lexicon: Lexicon) -> HandoutKind | None:
    capitals = " ".join(word for word in text.split() if word.isupper())
    if len(_pattern(lexicon, "stop").findall(_plain(capitals))) > 1:
        return HandoutKind.TELEGRAM
    opening = [line for line in text.splitlines() if line.strip()][:4]  # a place and a date may come first
    greets = (_pattern(lexicon, "greeting").match(_plain(line)) and re.match(r".{1,40}[,:!]", line) for line in opening)
    return HandoutKind.LETTER if any(greets) else None


def _plain(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unaccented(words)))


@cache
def _pattern(lexicon: Lexicon, meaning: str) -> re.Pattern[str]:
    phrases = {_plain(phrase) for language in lexicon.languages for phrase in language.handouts.get(meaning, ())}
    return re.compile(rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True)) or '(?!)'})\b")
