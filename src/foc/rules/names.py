"""Comparing names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from string import ascii_uppercase
from zlib import crc32

from .marks import read_mark
from .refusal import BadInput

MAX_NAME = 200

_MARKS = str.maketrans("‘’‚“”„", "'''\"\"\"")
_ARTICLE = re.compile(r"(?i)^\s*(?:the|an?)\s+(?=\S)")
# Letters that Unicode does not take apart into a plain one and its accent.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("łøđðħıŧ", "loddhit", strict=True)))


def fold(name: str) -> str:
    """A name without its letter case, spacing and typographic quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_MARKS).casefold().split())


def unaccented(name: str) -> str:
    """As it is typed on a keyboard that lacks its letters: `lucja norby`."""
    parted = unicodedata.normalize("NFKD", fold(name))
    return "".join(c for c in parted if not unicodedata.combining(c)).translate(_PLAIN)


@lru_cache(maxsize=4096)
def letters(name: str) -> str:
    """Without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unaccented(name)))


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


def length_refusal(name: str) -> BadInput | None:
    """A mark such as “(hidden)” does not count."""
    if len(" ".join(read_mark(name).text.split())) > MAX_NAME:
        return BadInput("too-long", "A name, an aspect or a question may hold {limit} characters.", limit=MAX_NAME)
    return None


def clipped(name: str) -> str:
    """Within the limit, for a name that nobody typed and so nobody can be asked to shorten."""
    return name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 1].rstrip()}…"


def in_turn(name: str, start: int = 1) -> Iterator[str]:
    """Ghoul, Ghoul 2, Ghoul 3."""
    return (f"{name} {number}" if number > 1 else name for number in count(start))


def numbered(name: str, taken: Iterable[str], *, start: int = 1) -> str:
    """The name itself if it is free, or else `Ghoul 2`."""
    others = set(map(fold, taken))
    return next(free for free in in_turn(name, start) if fold(free) not in others)


def numbered_on(name: str, taken: Iterable[str]) -> str:
    """Likewise, but after `Ghoul 2` comes `Ghoul 3`."""
    others = list(taken)
    return name if numbered(name, others) == name else numbered(stem(name), others, start=number_in(name) + 1)


def number_in(name: str) -> int:
    """2 for `Ghoul 2`, and 1 for `Ghoul`."""
    return int(name.removeprefix(stem(name)) or 1)


def stem(name: str) -> str:
    """`Ghoul`, of `Ghoul 2`."""
    return re.sub(r" [0-9]{1,4}$", "", name)


def lettered(word: str, secret: str = "") -> Iterator[str]:
    """Names that give no subject away: Handout A, Handout B, and after Z, A2.

    For a `secret` they begin at a letter of its own, since a Creature B would betray an A.
    """
    first = crc32(fold(secret).encode()) % len(ascii_uppercase)
    alphabet = ascii_uppercase[first:] + ascii_uppercase[:first]
    return (f"{word} {letter}{rounds if rounds > 1 else ''}" for rounds in count(1) for letter in alphabet)


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The likeliest intention behind a misspelt name."""
    from rapidfuzz import fuzz, process  # loaded only once there is a mistake to explain

    found = process.extractOne(name, list(names), scorer=fuzz.ratio, processor=unaccented, score_cutoff=65)
    return found[0] if found else None


def slip_for(text: str, names: Iterable[str]) -> str | None:
    """The name that is one slip of the finger away. For open lists, where a mere likeness proves nothing."""
    from rapidfuzz.distance import OSA

    return next((name for name in names if OSA.distance(letters(text), letters(name), score_cutoff=1) == 1), None)
