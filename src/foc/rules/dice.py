"""Fate dice: three of them (chapter 2), from a generator or read off the table."""

import random
import re
from collections import Counter
from itertools import product
from typing import Protocol

from msgspec import Struct

from .ladder import plain_signs
from .refusal import BadInput

FACES = (-1, 0, 1)
_WRITTEN = {"+": 1, "+1": 1, "1": 1, "0": 0, "-": -1, "-1": -1}


class Throw(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the dice showed. Without faces, only their sum was told."""

    total: int
    faces: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join("-0+"[face + 1] for face in self.faces)


class Dice(Protocol):
    def throw(self, count: int) -> Throw: ...


class RandomDice:
    """The system's generator, or a repeatable one when given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def throw(self, count: int) -> Throw:
        faces = tuple(self._random.choice(FACES) for _ in range(count))
        return Throw(sum(faces), faces)


class RealDice:
    """Dice that were thrown on the table and typed in."""

    def __init__(self, text: str) -> None:
        self.text = text

    def throw(self, count: int) -> Throw:
        marks = re.findall(r"[^\s,]+", plain_signs(self.text))
        if len(marks) == 1 and re.fullmatch(r"0|[+-]?[1-9]", marks[0]):
            return self._sum(int(marks[0]), count)
        run_together = len(marks) != count
        if run_together:
            marks = list("".join(marks))
        if wrong := [mark for mark in marks if mark not in _WRITTEN]:
            raise self._refuse(BadInput("dice", "A Fate die has no face “{face}”.", face=wrong[0]), count)
        if len(marks) != count or (run_together and "1" in marks):
            raise self._refuse(BadInput("dice", "“{text}” is not {n:face|faces}.", text=self.text, n=count), count)
        faces = tuple(_WRITTEN[mark] for mark in marks)
        return Throw(sum(faces), faces)

    def _sum(self, total: int, count: int) -> Throw:
        if abs(total) > count:
            raise self._refuse(
                BadInput("dice", "{n:die|dice} cannot show {total:signed}.", n=count, total=total), count
            )
        return Throw(total, (total,) if count == 1 else ())

    @staticmethod
    def _refuse(refusal: BadInput, count: int) -> BadInput:
        return refusal.instead(
            "Give {n:face|faces} from +, 0 and -, such as {example}, or their sum from -{n} to +{n}.",
            n=count,
            example=("+0-" * count)[:count],
        )


def showing(text: str) -> Dice:
    """Real dice: their faces (`+0-`, `+ 0 -`) or just their sum (`-2`)."""
    return RealDice(text)


def ways_to_throw(count: int) -> dict[int, int]:
    """How many of the equally likely throws give each sum (Table 1)."""
    return dict(sorted(Counter(map(sum, product(FACES, repeat=count))).items()))
