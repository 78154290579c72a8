"""Fate dice as other games and dice bots write them: `3dF+2`."""

import re

from msgspec import Struct

from .ladder import Rank, plain_signs
from .refusal import BadInput

MOST_DICE = 20
_NOTATION = re.compile(r"([0-9]{0,3})df((?:[+-][0-9]{1,3})*)")


class Notation(Struct, frozen=True):
    count: int | None  # none written: as many as the table uses
    plus: Rank


def is_notation(text: str) -> bool:
    return bool(_NOTATION.fullmatch(_plain(text)))


def read_notation(text: str) -> Notation:
    found = _NOTATION.fullmatch(_plain(text))
    if not found or not 1 <= int(found[1] or 1) <= MOST_DICE:
        raise BadInput("dice", "“{text}” is not a throw of the dice.", text=text).instead(
            "Write it as 3dF+2, with at most {n} dice.", n=MOST_DICE
        )
    return Notation(int(found[1]) if found[1] else None, sum(map(int, re.findall(r"[+-][0-9]+", found[2]))))


def _plain(text: str) -> str:
    return re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", plain_signs(text).casefold())
