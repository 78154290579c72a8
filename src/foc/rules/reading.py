"""How much of a foreign text an investigator makes out."""

import re
from enum import StrEnum
from hashlib import blake2b
from itertools import groupby

from msgspec.structs import replace

from .handouts import GAP, Cell, Line, Run, joined, words_of
from .specialities import Training

_ONE_WORD_IN = 3


class Grasp(StrEnum):
    WHOLE = "whole"
    FRAGMENTS = "fragments"
    NONE = "none"


def grasp_of(trained: Training) -> Grasp:
    """Those who have the language read it all, and those with a related one fragments."""
    if trained is Training.UNTRAINED:
        return Grasp.NONE
    return Grasp.FRAGMENTS if trained is Training.RELATED else Grasp.WHOLE


def fragments(line: Line, key: str) -> Line:
    """About a third of the words, always the same ones for the same `key`. A gap does not tell how much it hides.

    A word is known or not wherever and however it stands, as it would be, so mending a text shows no more of the rest.
    """
    return replace(line, cells=tuple(_made_out(cell, key) for cell in line.cells))


def _made_out(cell: Cell, key: str) -> Cell:
    stretches = groupby(words_of(cell), lambda word: _is_known(word, key))
    return joined(word for is_known, words in stretches for word in (words if is_known else [(Run(GAP, gap=True),)]))


def _is_known(word: Cell, key: str) -> bool:
    plain = re.sub(r"\W", "", "".join(run.text for run in word).casefold())
    return int.from_bytes(blake2b(f"{key} {plain}".encode(), digest_size=4).digest()) % _ONE_WORD_IN == 0
