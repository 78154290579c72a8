"""cochar, a character generator: one flat object."""

from typing import Any

from ..statblock import CHARACTERISTICS, Rating, StatBlock
from .values import characteristics, description, filled, number, part, text

_NAMES = ("strength", "condition", "size", "dexterity", "appearance", "intelligence", "power", "education")
_DERIVED = {
    "SAN": "sanity_points",
    "HP": "hit_points",
    "MP": "magic_points",
    "DB": "damage_bonus",
    "Build": "build",
    "Move": "move_rate",
    "Luck": "luck",
}


def read(data: dict[str, Any]) -> StatBlock | None:
    if "strength" not in data or "condition" not in data:
        return None
    values, unread = characteristics(dict(zip(CHARACTERISTICS, (text(data, name) for name in _NAMES), strict=True)))
    listed = part(data, "skills")
    written = ({"dodge": data["dodge"]} if text(data, "dodge") else {}) | (listed if isinstance(listed, dict) else {})
    percents = {name: number(value) for name, value in written.items() if text(name)}
    unread += [f"{text(name)} {text(written, name)}" for name, percent in percents.items() if percent is None]
    return StatBlock(
        name=f"{text(data, 'first_name')} {text(data, 'last_name')}".strip() or None,
        description=description(text(data, "age"), text(data, "occupation")),
        characteristics=values,
        derived=filled({label: text(data, name) for label, name in _DERIVED.items()}),
        skills=tuple(Rating(text(name), percent) for name, percent in percents.items() if percent is not None),
        unread=tuple(unread),
    )
