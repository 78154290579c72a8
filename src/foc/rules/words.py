"""Sentences that are worded only when read, so that each reader can have their own language.

A template is its own key in the message catalogue. Its fields take these formats:

    {n:ladder}  Good (+3)       {n:box|boxes}  2 boxes      {items}     a, b, c
    {n:signed}  +3              {word:term}    translated   {items:or}  a, b or c (also `and`, `semicolons`)
    {iso:date}  13 December 1923
"""

import datetime
from collections.abc import Callable
from functools import lru_cache
from string import Formatter
from typing import Any

from .ladder import LADDER, Rank

Translate = Callable[[str], str]
JOINTS = ("and", "or")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def english(text: str) -> str:
    return text


def translatable(text: str) -> str:
    """Marks a message for the catalogues, where it is not written straight into a `Phrase` or a refusal."""
    return text


class Phrase:
    """An English template and the facts that fill it. Facts are never read as templates."""

    __slots__ = ("facts", "template")

    def __init__(self, template: str, /, **facts: Any) -> None:
        self.template = template
        self.facts = facts

    def say(self, translate: Translate = english) -> str:
        return _Wording(translate).fill(translate(self.template), self.facts)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Phrase({self.say()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.facts) == (other.template, other.facts)

    def __hash__(self) -> int:
        return hash(self.template)


def on_ladder(rank: Rank, translate: Translate = english) -> str:
    """`Good (+3)`; a value off the ladder is just its number."""
    return f"{translate(LADDER[rank])} ({rank:+d})" if rank in LADDER else f"{rank:+d}"


@lru_cache(maxsize=100)
def in_words(iso: str, translate: Translate = english) -> str:
    """`13 December 1923`, of a date as it is stored. Any other text, such as none, stays as it is."""
    try:
        day = datetime.date.fromisoformat(iso)
    except ValueError:
        return iso
    return Phrase("{day} {month:term} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year).say(translate)


@lru_cache(maxsize=4096)
def _pieces(template: str) -> list[tuple[str, str, str]]:
    """Its texts, each with the name and format of the field after it."""
    return [(text, name or "", spec or "") for text, name, spec, _ in Formatter().parse(template)]


class _Wording:
    def __init__(self, translate: Translate) -> None:
        self.translate = translate

    def fill(self, template: str, facts: dict[str, Any]) -> str:
        parts = _pieces(template)
        return "".join([text + self.format_field(facts[name], spec) if name else text for text, name, spec in parts])

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            return self._series(value, format_spec)
        if isinstance(value, Phrase):
            return value.say(self.translate)
        if format_spec == "ladder":
            return on_ladder(value, self.translate)
        if format_spec == "signed":
            return f"{value:+d}"
        if format_spec == "date":
            return in_words(value, self.translate)
        if format_spec == "term":
            return self.translate(str(value))
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value} {one if abs(value) == 1 else many}"
        return format(value, format_spec)

    def _series(self, values: list[Any] | tuple[Any, ...], spec: str) -> str:
        if spec == "semicolons":
            return "; ".join(self.format_field(value, "") for value in values)
        each, _, joint = spec.rpartition(" ") if spec.endswith(JOINTS) else (spec, "", "")
        items = [self.format_field(value, each) for value in values]
        if joint and len(items) > 1:
            return f"{', '.join(items[:-1])} {self.translate(joint)} {items[-1]}"
        return ", ".join(items)
