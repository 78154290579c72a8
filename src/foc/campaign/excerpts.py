"""Showing where in a text some words were found."""

from typing import NamedTuple

from foc.rules.names import unaccented

_BEFORE, _LENGTH = 6, 24  # words


class Word(NamedTuple):
    text: str
    is_sought: bool = False


def marked(text: str, words: str) -> list[Word]:
    wanted = unaccented(words).split()
    return [Word(word, any(one in unaccented(word) for one in wanted)) for word in text.split()]


def excerpt(whole: list[Word]) -> list[Word]:
    """The part round the first word that was sought, or else the beginning."""
    first = next((at for at, word in enumerate(whole) if word.is_sought), 0)
    start = max(0, min(first - _BEFORE, len(whole) - _LENGTH))
    end, gap = start + _LENGTH, [Word("…")]
    return gap * (start > 0) + whole[start:end] + gap * (end < len(whole))
