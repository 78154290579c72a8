"""Which part of a sheet each of its problems is about."""

from collections.abc import Iterable
from enum import StrEnum

from .character import Character
from .refusal import Book, Refusal


class SheetPart(StrEnum):
    ASPECTS = "aspects"
    SKILLS = "skills"
    FIELDS = "fields"
    SPECIALITIES = "specialities"
    STUNTS = "stunts"
    REFRESH = "refresh"
    OTHER = "other"


_RULES = {
    SheetPart.SKILLS: ("pyramid", "columns", "skill-cap", "negative-skill", "unknown-skill", "nameless-skills"),
    SheetPart.SPECIALITIES: ("not-a-bundle",),
    SheetPart.ASPECTS: ("aspects",),
    SheetPart.STUNTS: ("stunt-prerequisite",),
    SheetPart.REFRESH: ("refresh",),
}


def part_of(problem: Refusal, character: Character) -> SheetPart:
    if problem.chapter is Book.EDUCATION:
        return SheetPart.FIELDS
    if problem.rule == "repeated" and problem.chapter is Book.SKILLS:
        return SheetPart.SPECIALITIES
    if problem.rule == "repeated":
        return SheetPart.STUNTS if character.stunt(problem.problem.facts["name"]) else SheetPart.ASPECTS
    return next((part for part, rules in _RULES.items() if problem.rule in rules), SheetPart.OTHER)


def at_fault(problems: Iterable[Refusal]) -> set[str]:
    """The skills, fields and stunts that they name."""
    named: set[str] = set()
    for facts in (problem.problem.facts for problem in problems):
        named.update(facts.get("names", ()), facts.get("skills", ()))
        named.update(facts[key] for key in ("skill", "field", "stunt", "name") if key in facts)
        if "subdiscipline" in facts:
            named.add(f"{facts['discipline']}/{facts['subdiscipline']}")
    return named
