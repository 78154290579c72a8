"""A name means the same in every language. What comes with the game is kept under its English name."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from .chapters import Handout
from .character import Character
from .compendium import Compendium
from .education import split_field
from .names import fold, letters
from .possessions import Possession
from .skills import BUNDLES, Skill, read_skill
from .spells import Spell
from .stunts import Stunt

T = TypeVar("T")
P = TypeVar("P", Stunt, Spell)


def listed_speciality(skill: str, typed: str, compendium: Compendium) -> str:
    """`Tyska` is `German`. Any other name stays, also one such as `dagger` that only counts as a listed one."""
    return compendium.named(typed, compendium.specialities_of(skill)) or typed


def listed_in_any_skill(typed: str, compendium: Compendium) -> str:
    names = (listed_speciality(skill, typed, compendium) for skill in BUNDLES)
    return next((name for name in names if name != typed), typed)


def listed_language(typed: str, compendium: Compendium) -> str:
    return listed_speciality(Skill.LANGUAGE, typed, compendium)


def listed_field(typed: str, compendium: Compendium) -> str:
    """Part by part, since a listed discipline may have a subdiscipline of the player's own."""
    if typed in compendium.fields or read_skill(typed):
        return typed
    discipline, part = split_field(typed)
    fields = [split_field(field) for field in compendium.fields]
    if not (listed := compendium.named(discipline, (name for name, below in fields if not below))):
        return typed
    part = compendium.named(part, (below for name, below in fields if name == listed)) or part
    return f"{listed}/{part}" if part else listed


def as_listed(value: T, compendium: Compendium) -> T:
    """A sheet, a tome, a chapter or whatever holds them, with all its listed names. The same object if it has them."""
    changed: Any = value
    if isinstance(value, Stunt):
        named = {trait: listed_field(getattr(value, trait), compendium) for trait in ("skill", "replaces")}
        changed = _shipped(value, compendium.stunts, compendium) or replace(value, **named)
    elif isinstance(value, Spell):
        changed = _shipped(value, compendium.spells, compendium) or value
    elif isinstance(value, tuple):
        changed = tuple(as_listed(item, compendium) for item in value)
    elif isinstance(value, Struct):
        traits = ((name, getattr(value, name)) for name in value.__struct_fields__)
        inner = {name: as_listed(one, compendium) for name, one in traits if one and isinstance(one, Struct | tuple)}
        changed = _with_own_names(replace(value, **inner), compendium)
    return value if changed == value else changed


def _shipped(power: P, shipped: Iterable[P], compendium: Compendium) -> P | None:
    """Only for a bare name in another language. One with a text or a shape is its writer's own."""
    if power != type(power)(name=power.name):
        return None
    by_name = {one.name: one for one in shipped}
    name = compendium.named(power.name, by_name)
    return by_name[name] if name and letters(name) != letters(power.name) else None


def _with_own_names(value: Struct, compendium: Compendium) -> Struct:
    if isinstance(value, Possession | Handout):
        return replace(value, language=listed_language(value.language, compendium))
    if not isinstance(value, Character):
        return value
    return replace(
        value,
        native_language=listed_language(value.native_language, compendium),
        specialities={skill: _specialities(skill, names, compendium) for skill, names in value.specialities.items()},
        education=_fields(value.education, compendium),
        weapons={listed_in_any_skill(name, compendium): rating for name, rating in value.weapons.items()},
    )


def _specialities(skill: str, names: tuple[str, ...], compendium: Compendium) -> tuple[str, ...]:
    """One that is there in two languages takes one place."""
    pairs = ((name, listed_speciality(skill, name, compendium)) for name in names)
    return tuple(listed for name, listed in pairs if fold(listed) == fold(name) or fold(listed) not in map(fold, names))


def _fields(education: Mapping[str, int], compendium: Compendium) -> dict[str, int]:
    """One that is there in two languages keeps its higher rank."""
    fields: dict[str, int] = {}
    for typed, rank in education.items():
        field = listed_field(typed, compendium)
        fields[field] = max(rank, fields.get(field, rank))
    return fields
