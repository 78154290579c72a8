"""Keys, numbers and lists in the many ways that they get typed."""

import re
from collections.abc import Iterable
from functools import lru_cache

from foc.content import compendium
from foc.rules import read_rank
from foc.rules.ladder import LADDER, plain_signs
from foc.rules.names import unaccented

_BRITISH = {"specialt": "specialit", "armor": "armour", "defense": "defence", "recogniz": "recognis"}
_AMERICAN = re.compile("|".join(_BRITISH))
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
_NUMBER_FIRST = re.compile(r"([+-]?[0-9]+) *\(?([^\W\d]+)\)?")
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1", "ja"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "off", "0", "nej"), False)


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """What `High Concept`, `high-concept` and `highConcept` have in common; so have `armor` and `armour`."""
    return _AMERICAN.sub(lambda found: _BRITISH[found[0]], re.sub(r"[\W_]+", "", unaccented(text)))


def read_number(text: str) -> int | None:
    """A whole number, or a rank of the ladder; `+3 (Good)` too."""
    plain = plain_signs(text)
    if found := _WHOLE.fullmatch(plain):
        return int(found[1])
    plain = compendium().in_english(plain, LADDER.values())
    if found := _NUMBER_FIRST.fullmatch(plain):
        return read_rank(f"{found[2]} {found[1]}")
    return read_rank(plain)


def read_flag(text: str) -> bool | None:
    return _FLAGS.get(text.casefold())


def slip_for(text: str, names: Iterable[str]) -> str | None:
    """The name that is one slip of the finger away. For open lists, where a mere likeness proves nothing."""
    from rapidfuzz.distance import OSA

    return next((name for name in names if OSA.distance(key_of(text), key_of(name), score_cutoff=1) == 1), None)


def split_list(text: str, *, prose: bool = False) -> list[str]:
    """The items of a list typed as one text: by lines, else semicolons, else commas outside brackets.

    In `prose`, a comma before a small letter belongs to its sentence: "Shoot first, ask later".
    """
    mark = next((mark for mark in "\n;" if mark in text), ",")
    items: list[list[str]] = []
    brackets = 0
    for piece in text.split(mark):
        goes_on = prose and piece.strip()[:1].islower() and text[:1].isupper()
        if items and mark == "," and (brackets > 0 or goes_on):
            items[-1].append(piece)
        else:
            items.append([piece])
        brackets += piece.count("(") - piece.count(")")
    return [item for pieces in items if (item := mark.join(pieces).strip())]
