"""Which of several names a typed one means."""

from collections.abc import Sequence
from functools import lru_cache

from .names import fold, unaccented

_NAMES = 16_384  # more than ten years of play have
folded = lru_cache(maxsize=_NAMES)(fold)  # for names, which come again and are short
_plain = lru_cache(maxsize=_NAMES)(unaccented)
_FORMS = (folded, _plain)


def meant_by(typed: str, names: Sequence[str]) -> list[int]:
    """The places of the names that fit best: the whole name, else its beginning, else the beginning of a word.

    Accents are let go only if nothing fits with them.
    """
    for form in _FORMS:
        wanted = form(typed)
        if not wanted:
            return []
        plain = [form(name) for name in names]
        for fits in (str.__eq__, str.startswith, _has_a_word_beginning):
            if found := [place for place, name in enumerate(plain) if fits(name, wanted)]:
                return found
    return []


def might_mean(typed: str, name: str) -> bool:
    """A quick sieve, which lets through all that `meant_by` could find."""
    return _plain(typed) in _plain(name)


def _has_a_word_beginning(name: str, wanted: str) -> bool:
    return len(wanted) > 2 and (f" {wanted}" in name or f"/{wanted}" in name)
