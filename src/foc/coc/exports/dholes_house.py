"""The Dhole's House, a site that keeps investigators. Every number is a string."""

from collections.abc import Iterator
from typing import Any

from ..counterparts import counterpart
from ..statblock import CHARACTERISTICS, Rating, StatBlock
from ..vocabulary import key
from .values import characteristics, description, filled, number, part, records, text

_DERIVED = {
    "SAN": "Sanity",
    "HP": "HitPts",
    "MP": "MagicPts",
    "DB": "DamageBonus",
    "Build": "Build",
    "Move": "Move",
    "Luck": "Luck",
}


def read(data: dict[str, Any]) -> StatBlock | None:
    sheet = data.get("Investigator")
    if not isinstance(part(sheet, "Characteristics"), dict):
        return None
    values, unread = characteristics({label: text(sheet, "Characteristics", label) for label in CHARACTERISTICS})
    skills = [*_skills(sheet, unread), *_weapons(sheet, unread)]
    dodge = number(sheet, "Combat", "Dodge", "value")
    if dodge is not None and all(skill.name != "Dodge" for skill in skills):
        skills.append(Rating("Dodge", dodge))
    return StatBlock(
        name=text(sheet, "PersonalDetails", "Name") or None,
        description=description(text(sheet, "PersonalDetails", "Age"), text(sheet, "PersonalDetails", "Occupation")),
        characteristics=values,
        derived=filled({label: text(sheet, "Characteristics", name) for label, name in _DERIVED.items()}),
        skills=tuple(skills),
        notes=tuple(_notes(sheet)),
        unread=tuple(unread),
    )


def _skills(sheet: object, unread: list[str]) -> Iterator[Rating]:
    for skill in records(sheet, "Skills", "Skill"):
        name, subskill, percent = text(skill, "name"), text(skill, "subskill"), number(skill, "value")
        written = subskill if key(name) == "misc" else f"{name} ({subskill})" if subskill else name
        if percent is None or not (written or percent <= 1):
            unread.append(f"{written or name} {text(skill, 'value')}".strip())
        elif written and not ("subskill" in skill and not subskill and _is_empty_slot(Rating(written, percent))):
            yield Rating(written, percent)


def _is_empty_slot(rating: Rating) -> bool:
    found = counterpart(rating)
    return rating.percent <= ((found and found.base) or 1)


def _weapons(sheet: object, unread: list[str]) -> Iterator[Rating]:
    for weapon in records(sheet, "Weapons", "weapon"):
        name, percent, damage = text(weapon, "name"), number(weapon, "regular"), text(weapon, "damage")
        if name and percent is not None:
            yield Rating(name, percent, "attack", detail=damage and f"damage {damage}")
        elif name:
            unread.append(f"{name} {text(weapon, 'regular')}".strip())


def _notes(sheet: object) -> Iterator[str]:
    story = part(sheet, "Backstory")
    for topic in story if isinstance(story, dict) else ():
        if told := text(story, topic):
            yield f"{text(topic).capitalize()}: {told}"
    if things := [text(item, "description") for item in records(sheet, "Possessions", "item")]:
        yield f"Possessions: {', '.join(filter(None, things))}"
