"""A conversion's result, and the working that shows how each part of it came about."""

from enum import StrEnum

from msgspec import Struct

from foc.rules import Character
from foc.rules.words import Phrase

from .statblock import StatBlock


class Basis(StrEnum):
    BOOK = "book"  # a table gives it
    ESTIMATE = "estimate"  # the nearest that a table or a name allows
    SUGGESTION = "suggestion"  # the book leaves it to the Keeper


class Step(Struct, frozen=True):
    what: Phrase
    basis: Basis = Basis.BOOK

    @property
    def phrase(self) -> Phrase:
        if self.basis is Basis.BOOK:
            return self.what
        return Phrase("{what} [{basis:term}]", what=self.what, basis=self.basis)

    def __str__(self) -> str:
        return str(self.phrase)


class Conversion(Struct, frozen=True):
    source: StatBlock
    character: Character
    working: tuple[Step, ...]
    warnings: tuple[Phrase, ...]
