"""Actors of Foundry VTT's CoC7 system, from before Foundry 10 to version 8 of the system."""

from collections.abc import Iterator

from foc.rules import BadInput, Skill
from foc.rules.dice_sums import average
from foc.rules.words import Phrase

from ..counterparts import counterpart
from ..statblock import CHARACTERISTICS, Rating, StatBlock
from .foundry_items import Item, cost, damage, ratings, system_of, type_of
from .foundry_texts import strays, told
from .values import characteristics, description, filled, part, records, text

_DERIVED = {"SAN": "san", "HP": "hp", "MP": "mp", "DB": "db", "Build": "build", "Move": "mov", "Luck": "lck"}
# What items of these types are listed as in the notes. Those of any other are possessions.
_LISTED_AS = {
    "talent": "Talents",
    "archetype": "Archetype",
    "experiencepackage": "Experience",
    "status": "Phobias and manias",
    "book": "Books",
}
_NOT_LISTED = ("skill", "weapon", "spell", "occupation", "setup")


def read(data: Item) -> StatBlock | None:
    system, kind = system_of(data), type_of(data)
    if system and kind in ("container", "vehicle"):
        raise BadInput("not-a-character", "This Foundry actor is a {kind}, not a character.", kind=data["type"])
    if not isinstance(part(system, "characteristics"), dict) and not (
        kind in ("character", "npc", "creature") and "items" in data
    ):
        return None
    values, rolls, unread = _characteristics(part(system, "characteristics"))
    items = [item for item in records(data, "items") if text(item, "name")]
    skills, unrated = ratings(items, values, is_creature=kind == "creature")
    spells = {text(item, "name"): cost(item) for item in items if type_of(item) == "spell"}
    loss, armour = _loss(part(system, "special", "sanLoss")), text(system, "attribs", "armor", "value")
    occupation = next((text(item, "name") for item in items if type_of(item) == "occupation"), "")
    return StatBlock(
        name=text(data, "name") or None,
        description=description(
            text(system, "infos", "age"),
            text(system, "infos", "occupation") or occupation or text(system, "infos", "type"),
        ),
        characteristics=values,
        rolls=rolls,
        derived=_derived(system, values, is_horror=bool(loss) and kind != "character"),
        skills=tuple(skills),
        sanity_loss=loss,
        spells=tuple(spells),
        spell_notes=filled(spells),
        armour="; ".join(filter(None, ("" if armour == "0" else armour, text(system, "attribs", "armor", "notes")))),
        notes=(*_lists(items), *_attacks_a_round(system), *dict.fromkeys(told(data, items))),
        doubts=(
            *(_no_value(item) for item in unrated if type_of(item) == "weapon"),
            *(_lacks(skills, loss) if kind == "creature" else ()),
        ),
        unread=(*unread, *(f"{text(item, 'name')} {damage(item)}".strip() for item in unrated), *strays(data)),
    )


def _characteristics(stats: object) -> tuple[dict[str, int], dict[str, str], list[str]]:
    """The values, the dice of those that are averages, and what is neither. A 0 is a field that was never filled."""
    values, unread = characteristics({label: text(stats, label.lower(), "value") for label in CHARACTERISTICS})
    values = {label: value for label, value in values.items() if value}
    formulas = {label: text(stats, label.lower(), "formula") for label in CHARACTERISTICS if label not in values}
    means = {label: int(mean) for label, formula in formulas.items() if (mean := average(formula))}
    unread += [f"{label} {formula}" for label, formula in formulas.items() if formula and average(formula) is None]
    return values | means, {label: formulas[label] for label in means}, unread


def _derived(system: object, values: dict[str, int], *, is_horror: bool) -> dict[str, str]:
    """Foundry has a SAN field for everyone, and writes 0 where it has nothing to work a value out from."""
    derived = filled({label: text(system, "attribs", name, "value") for label, name in _DERIVED.items()})
    meant = {"DB", "Build", "SAN"} if "POW" in values else set()
    return {
        label: value
        for label, value in derived.items()
        if (value != "0" or label in meant) and not (label == "SAN" and is_horror)
    }


def _loss(loss: object) -> str | None:
    passed, failed = text(loss, "checkPassed"), text(loss, "checkFailled")  # spelt so in the files
    if "/" in (whole := failed or passed):
        return whole
    return f"{passed or 0}/{failed or passed}" if whole.strip("0") else None


def _lists(items: list[Item]) -> Iterator[str]:
    lists: dict[str, list[str]] = {}
    for item in items:
        if type_of(item) not in _NOT_LISTED:
            lists.setdefault(_LISTED_AS.get(type_of(item), "Possessions"), []).append(text(item, "name"))
    return (f"{heading}: {', '.join(names)}" for heading, names in lists.items())


def _attacks_a_round(system: object) -> Iterator[str]:
    if (attacks := text(system, "special", "attacksPerRound")) not in ("", "0", "1"):
        yield f"Attacks per round: {attacks}"


def _no_value(weapon: Item) -> Phrase:
    return Phrase("{weapon} has no percentage, and is only in the notes.", weapon=text(weapon, "name"))


def _lacks(skills: list[Rating], loss: str | None) -> Iterator[Phrase]:
    if not loss:
        yield Phrase("This creature has no Sanity loss.")
    trained = (counterpart(one) for one in skills if one.percent and not one.untrained)
    if not any(found and found.skill in (Skill.FIGHT, Skill.SHOOT) for found in trained):
        yield Phrase("This creature has no attack.")
