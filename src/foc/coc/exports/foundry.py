"""Actors of Foundry VTT's CoC7 system, from before Foundry 10 to version 8 of the system."""

from typing import Any

from msgspec.structs import replace

from foc.rules import BadInput
from foc.rules.dice_sums import average

from ..counterparts import counterpart
from ..statblock import CHARACTERISTICS, Rating, StatBlock
from ..vocabulary import key
from .values import characteristics, description, filled, number, part, records, text

_DERIVED = {"SAN": "san", "HP": "hp", "MP": "mp", "DB": "db", "Build": "build", "Move": "mov", "Luck": "lck"}
_COSTS = {"magicPoints": "magic points", "power": "POW", "sanity": "Sanity points"}
_COMBAT = {"firearm": "Firearms", "fighting": "Fighting"}

Item = dict[str, Any]


def read(data: dict[str, Any]) -> StatBlock | None:
    system = _system(data)
    if system and _type(data) in ("container", "vehicle"):
        raise BadInput("not-a-character", "This Foundry actor is a {kind}, not a character.", kind=data["type"])
    stats = part(system, "characteristics")
    if not isinstance(stats, dict):
        return None
    values, unread = characteristics({label: text(stats, label.lower(), "value") for label in CHARACTERISTICS})
    formulas = {label: text(stats, label.lower(), "formula") for label in CHARACTERISTICS if label not in values}
    means = {label: mean for label, formula in formulas.items() if (mean := average(formula))}
    unread += [f"{label} {formula}" for label, formula in formulas.items() if formula and average(formula) is None]
    values |= {label: int(mean) for label, mean in means.items()}
    items = [item for item in records(data, "items") if text(item, "name")]
    spells = {text(item, "name"): _cost(item) for item in items if _type(item) == "spell"}
    things = [text(item, "name") for item in items if _type(item) not in ("skill", "weapon", "spell")]
    armour = text(system, "attribs", "armor", "value")
    return StatBlock(
        name=text(data, "name") or None,
        description=description(
            text(system, "infos", "age"), text(system, "infos", "occupation") or text(system, "infos", "type")
        ),
        characteristics=values,
        rolls={label: formulas[label] for label in means},
        derived=filled({label: text(system, "attribs", name, "value") for label, name in _DERIVED.items()}),
        skills=tuple(_ratings(items, values, unread)),
        sanity_loss=_loss(part(system, "special", "sanLoss")),
        spells=tuple(spells),
        spell_notes=filled(spells),
        armour="" if armour == "0" else armour,
        notes=(f"Possessions: {', '.join(things)}",) if things else (),
        unread=tuple(unread),
    )


def _system(record: Item) -> Any:
    return record.get("system") or record.get("data")


def _type(record: Item) -> str:
    return key(text(record, "type"))


def _loss(loss: object) -> str | None:
    passed, failed = text(loss, "checkPassed"), text(loss, "checkFailled")  # spelt so in the files
    return f"{passed or 0}/{failed}" if failed else None


def _cost(spell: Item) -> str:
    amounts = {unit: text(_system(spell), "costs", name) for name, unit in _COSTS.items()}
    return "; ".join(f"{amount} {unit}" for unit, amount in amounts.items() if amount not in ("", "0"))


def _ratings(items: list[Item], values: dict[str, int], unread: list[str]) -> list[Rating]:
    ratings: list[Rating] = []
    by_reference: dict[str, Rating] = {}
    for item in (item for item in items if _type(item) == "skill"):
        if (rating := _skill(item, values)) is None:
            unread.append(text(item, "name"))
            continue
        ratings.append(rating)
        references = (text(item, "_id"), rating.name, text(_system(item), "skillName"))
        by_reference |= dict.fromkeys(filter(None, references), rating)
    for item in (item for item in items if _type(item) == "weapon"):
        main, damage = part(_system(item), "skill", "main"), text(_system(item), "range", "normal", "damage")
        if skill := by_reference.get(text(main, "id")) or by_reference.get(text(main, "name")):
            ratings.append(_weapon(item, skill, damage))
        else:
            unread.append(f"{text(item, 'name')} {damage}".strip())
    return ratings


def _skill(item: Item, values: dict[str, int]) -> Rating | None:
    system = _system(item)
    adjustments = part(system, "adjustments")
    points = sum(number(value) or 0 for value in adjustments.values()) if isinstance(adjustments, dict) else 0
    percent = number(system, "value")
    if percent is None and isinstance(system, dict) and "value" in system:  # an older sheet, which adds its base
        base = _base(text(system, "base"), values)
        percent = None if base is None or (not points and text(system, "value") not in ("", "-1")) else base + points
        if percent is not None and not points:
            return Rating(text(item, "name"), percent, untrained=True)
    elif percent is None and isinstance(adjustments, dict):
        percent = points
    if percent is None:
        return None
    rating = Rating(text(item, "name"), percent)
    under = next((skill for flag, skill in _COMBAT.items() if part(system, "properties", flag)), "")
    return replace(rating, listed_as="attack", under=under) if under and not counterpart(rating) else rating


def _base(formula: str, values: dict[str, int]) -> int | None:
    if "@DEX" in formula.upper():
        return values.get("DEX", 0) // 2
    return values.get("EDU", 0) if "@EDU" in formula.upper() else number(formula or "0")


def _weapon(item: Item, skill: Rating, damage: str) -> Rating:
    """A weapon has the percentage of the skill that it points to, and is as untrained as that skill."""
    found = counterpart(skill)
    untrained = skill.untrained or bool(found and found.base and skill.percent <= found.base)
    under = "Firearms" if part(_system(item), "properties", "rngd") else "Fighting"
    return Rating(text(item, "name"), skill.percent, "attack", under, damage and f"damage {damage}", untrained)
