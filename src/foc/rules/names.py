"""Comparing names as people type them."""

import unicodedata
from collections.abc import Iterable

from .refusal import BadInput

MAX_NAME = 200

_MARKS = str.maketrans("‘’‚“”„", "'''\"\"\"")


def fold(name: str) -> str:
    """A name without its letter case, spacing and typographic quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_MARKS).casefold().split())


def unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", fold(name)) if not unicodedata.combining(c))


def length_refusal(name: str) -> BadInput | None:
    if len(" ".join(name.split())) > MAX_NAME:
        return BadInput("too-long", "A name or an aspect may hold {limit} characters.", limit=MAX_NAME)
    return None


def clipped(name: str) -> str:
    """Within the limit, for a name that nobody typed and so nobody can be asked to shorten."""
    return name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 1].rstrip()}…"


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The likeliest intention behind a misspelt name."""
    from rapidfuzz import fuzz, process  # loaded only once there is a mistake to explain

    found = process.extractOne(name, list(names), scorer=fuzz.ratio, processor=unaccented, score_cutoff=65)
    return found[0] if found else None
