"""Saying no: which rule, what is wrong, what would be allowed, and where the book says so."""

from enum import StrEnum
from typing import Any, Self

from .words import Phrase, Translate, english


class Book(StrEnum):
    """Where a rule is written."""

    CORE = "Fate Core"
    CHANGES = "chapter 2"
    CREATION = "chapter 3"
    SANITY = "chapter 4"
    SKILLS = "chapter 5"
    EDUCATION = "chapter 6"
    MAGIC = "chapter 7"


class Refusal(Exception):
    """A broken rule. Checks return refusals as values; a function that cannot go on raises one."""

    def __init__(self, rule: str, template: str, chapter: Book | None = None, /, **facts: Any) -> None:
        super().__init__(rule)
        self.rule = rule
        self.problem = Phrase(template, **facts)
        self.chapter = chapter
        self.allowed: Phrase | None = None
        self.hint: Phrase | None = None
        self.remedy: str | None = None  # a command that gets past it

    def instead(self, template: str, /, **facts: Any) -> Self:
        """Add what would be allowed."""
        self.allowed = Phrase(template, **facts)
        return self

    def typed(self, template: str, /, **facts: Any) -> Self:
        """Add what to type, which is no help to one who has tapped a button."""
        self.hint = Phrase(template, **facts)
        return self

    def say_untyped(self, translate: Translate = english) -> str:
        return " ".join(phrase.say(translate) for phrase in (self.problem, self.allowed) if phrase)

    def say(self, translate: Translate = english) -> str:
        said = self.say_untyped(translate)
        return f"{said} {self.hint.say(translate)}" if self.hint else said

    @property
    def message(self) -> str:
        return self.say()

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rule!r}, {self.message!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and copy, which would otherwise call the constructor with the rule alone."""
        return _blank, (type(self), self.rule), vars(self)


class BadInput(Refusal):
    """Not a matter of rules: what was typed or read could not be understood."""


def _blank(kind: type[Refusal], rule: str) -> Refusal:
    return kind.__new__(kind, rule)


def enforce(*refusals: Refusal | None) -> None:
    """Raise the first refusal, if there is one."""
    for refusal in refusals:
        if refusal:
            raise refusal
