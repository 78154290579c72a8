"""A Foundry actor's items: its skills, weapons and spells."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ..counterparts import counterpart
from ..statblock import Rating
from ..vocabulary import SKILLS, key
from .values import number, part, records, text

Item = dict[str, Any]

_COSTS = {"magicPoints": "mp", "power": "pow", "sanity": "san", "hitPoints": "hp"}
_UNITS = {"mp": "magic points", "pow": "POW", "san": "Sanity points", "hp": "hit points"}
_COMBAT = {"firearm": "Firearms", "fighting": "Fighting"}


def system_of(record: Item) -> Any:
    return record.get("system") or record.get("data")


def type_of(record: Item) -> str:
    return key(text(record, "type"))


def cost(spell: Item) -> str:
    """As a book would print it. Newer files have a list of costs, and leave the old fields blank."""
    system = system_of(spell)
    listed = list(_listed_costs(system))
    amounts = listed or [(text(system, "costs", name), _UNITS[unit]) for name, unit in _COSTS.items()]
    costs = [f"{amount} {unit}".strip() for amount, unit in amounts if amount not in ("", "0")]
    return "; ".join(filter(None, (*costs, text(system, "costs", "others"))))


def _listed_costs(system: object) -> Iterator[tuple[str, str]]:
    for entry in records(system, "costList"):
        config = entry.get("config")
        if isinstance(config, str):
            try:
                config = json.loads(config)
            except (ValueError, RecursionError):
                yield text(config), ""
        if not (spent := text(config, "modify")):
            continue
        amount, unit = text(config, "value"), _UNITS.get(spent.casefold(), spent)
        if text(entry, "type") != "casterCost":  # what it is for is the Keeper's to see
            yield f"as the spell says ({text(entry, 'type')}) {amount}".strip(), unit
        else:
            yield "variable" if "@" in amount else amount, unit


def ratings(items: list[Item], values: dict[str, int], *, is_creature: bool) -> tuple[list[Rating], list[Item]]:
    """The skills and weapons that have a percentage, and those that have none."""
    rated: list[Rating] = []
    unrated: list[Item] = []
    by_reference: dict[str, Rating] = {}
    for item in (item for item in items if type_of(item) == "skill"):
        if (rating := _skill(item, values)) is None:
            unrated.append(item)
            continue
        rated.append(rating)
        references = (text(item, "_id"), rating.name, text(item, "name"), text(system_of(item), "skillName"))
        by_reference |= dict.fromkeys(filter(None, references), rating)
    for item in (item for item in items if type_of(item) == "weapon"):
        pointers = (text(system_of(item), "skill", one, by) for one in ("main", "alternativ") for by in ("id", "name"))
        if skill := next((found for one in pointers if (found := by_reference.get(one)) and found.percent), None):
            rated.append(_weapon(item, skill, is_creature=is_creature))
        else:
            unrated.append(item)
    return rated, unrated


def damage(weapon: Item) -> str:
    """A shotgun has one for each range."""
    system = system_of(weapon)
    dice = "/".join(filter(None, (text(system, "range", one, "damage") for one in ("normal", "long", "extreme"))))
    bonus = (
        " + half DB" if part(system, "properties", "ahdb") else " + DB" if part(system, "properties", "addb") else ""
    )
    return dice and dice + bonus


def _skill(item: Item, values: dict[str, int]) -> Rating | None:
    system = system_of(item)
    adjustments = part(system, "adjustments")
    points = sum(number(value) or 0 for value in adjustments.values()) if isinstance(adjustments, dict) else 0
    percent = number(system, "value")
    if percent is None and isinstance(system, dict) and "value" in system:  # an older sheet, which adds its base
        base = _base(text(system, "base"), values)
        percent = None if base is None or (not points and text(system, "value") not in ("", "-1")) else base + points
        if percent is not None and not points:
            return Rating(_full_name(item), percent, untrained=True)
    elif percent is None and isinstance(adjustments, dict):
        percent = points
    if percent is None:
        return None
    rating = Rating(_full_name(item), percent)
    if counterpart(rating):
        return rating
    if under := next((skill for flag, skill in _COMBAT.items() if part(system, "properties", flag)), ""):
        return replace(rating, listed_as="attack", under=under)
    # In any language, a standard skill has an id such as `i.skill.spot-hidden`.
    standard = SKILLS.get(text(item, "flags", "CoC7", "cocidFlag", "id").rpartition(".")[2])
    return replace(rating, under=standard or ("Dodge" if "@DEX" in text(system, "base").upper() else ""))


def _full_name(skill: Item) -> str:
    """Older files name only the speciality, and keep `Science` in a field of its own."""
    name, general = text(skill, "name"), text(system_of(skill), "specialization")
    return name if key(general) in key(name) or general not in SKILLS else f"{general} ({name})"


def _base(formula: str, values: dict[str, int]) -> int | None:
    if "@DEX" in formula.upper():
        return values.get("DEX", 0) // 2
    return values.get("EDU", 0) if "@EDU" in formula.upper() else number(formula or "0")


def _weapon(item: Item, skill: Rating, *, is_creature: bool) -> Rating:
    """A weapon has the percentage of the skill that it points to. Nobody is untrained with their own claws."""
    found = counterpart(skill)
    untrained = not is_creature and (skill.untrained or bool(found and found.base and skill.percent <= found.base))
    under = "Firearms" if part(system_of(item), "properties", "rngd") else "Fighting"
    dice = damage(item)
    return Rating(text(item, "name"), skill.percent, "attack", under, dice and f"damage {dice}", untrained)
