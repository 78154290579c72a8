"""A character sheet from its node, with what follows from the keys that are there and those that are not."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from foc.rules import BadInput, Character, Role, Skill, refresh
from foc.rules.fate_points import starting_points
from foc.rules.names import fold
from foc.rules.npcs import nameless_tier
from foc.rules.sanity import starting_sanity

from .harm import read_extra_boxes, read_stress
from .nodes import Node, Pairs, Text
from .reader import Read, Reader, read_horror, read_short
from .skills import known_skill, read_education, read_skills, read_specialities
from .spelling import key_of
from .values import choice, number, short_text, text

_FIELDS = Character.__struct_fields__
PLAY_KEYS = _FIELDS[_FIELDS.index("in_play") + 1 :]  # the struct lists what play has done last

_NO_SHEET = Character(name="")
_ALIASES = {
    "concept": "high_concept",
    "other aspects": "aspects",
    "native tongue": "native_language",
    "mother tongue": "native_language",
    "speciality": "specialities",
    "fields": "education",
    "equipment": "possessions",
    "psychosis": "psychoses",
    "mob": "members",
    "mob size": "members",
}
_SOME_NPC = ("npc", "creature", "monster", "mob", "nameless")


def read_sheet(reader: Reader, node: Node) -> Character:
    faults = len(reader.faults)
    with _knowing_its_skills(reader, node):
        given = reader.fields(node, Character, _SPECIAL, _ALIASES)
    given.pop("extra_skills", None)
    written_refresh = given.pop("refresh", None)
    _move_mythos(reader, given)
    if given.get("role") not in tuple(Role):
        given["role"] = evident_role(given)
    given.setdefault("in_play", records_play(given) and not given.get("played"))
    given.setdefault("sanity", starting_sanity(given.get("mythos", 0)))
    character = _with_own_spellings(Character(**given))
    if written_refresh and len(reader.faults) == faults:
        with reader.noting(written_refresh):
            _confirm_refresh(number(written_refresh), refresh(character, reader.house))
    return replace(character, fate_points=given.get("fate_points", starting_points(character, reader.house)))


@contextmanager
def _knowing_its_skills(reader: Reader, node: Node) -> Iterator[None]:
    """A sheet may say which of its skills are a house rule's. Whether they are allowed is for the rules to judge."""
    house = reader.house
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        if key_of(key.text) in ("extraskills", "extraskill"):
            own = [name for name in _names(reader, value) if not known_skill(reader, name)]
            reader.house = replace(house, extra_skills=(*house.extra_skills, *own))
    try:
        yield
    finally:
        reader.house = house


def evident_role(given: dict[str, Any]) -> Role:
    """The role of a sheet that names none, or only a vague one such as `npc`."""
    if given.get("members", 1) != 1 or given.get("role") in ("mob", "nameless"):
        return nameless_tier(given.get("skills", {}).values())
    horrid = any(given.get(key) is not None for key in ("sanity_value", "shock_value"))
    return Role.SUPPORTING if horrid or "role" in given else Role.INVESTIGATOR


def records_play(given: dict[str, Any]) -> bool:
    """An empty list or `dead: no` records nothing, but a count of fate points does, whatever it is."""
    return "fate_points" in given or any(given[key] != getattr(_NO_SHEET, key) for key in PLAY_KEYS if key in given)


def _move_mythos(reader: Reader, given: dict[str, Any]) -> None:
    """Mythos may be listed among the skills or have a key of its own, but not both."""
    keyed = given.pop("mythos", None)
    if Skill.MYTHOS in given.get("skills", {}):
        given["mythos"] = given["skills"].pop(Skill.MYTHOS)
    if keyed:
        with reader.noting(keyed):
            if "mythos" in given:
                raise BadInput("repeated-key", "Mythos is given twice: here, and under `skills`.")
            given["mythos"] = number(keyed)


def _confirm_refresh(written: int, derived: int) -> None:
    if written != derived:
        raise BadInput(
            "refresh", "This sheet's refresh comes to {derived}, not {written}.", derived=derived, written=written
        ).instead("It follows from stunts, specialities and milestones, so the line can be left out.")


def _with_own_spellings(character: Character) -> Character:
    """What refers to a field or an aspect of the sheet is spelt as the sheet spells it."""
    fields, aspects = tuple(character.education), (character.high_concept, character.trouble, *character.aspects)
    return replace(
        character,
        stunts=tuple(
            replace(stunt, skill=_as_in(fields, stunt.skill), replaces=_as_in(fields, stunt.replaces))
            for stunt in character.stunts
        ),
        revealed=tuple(_as_in(aspects, aspect) for aspect in character.revealed),
    )


def _as_in(names: tuple[str, ...], typed: str) -> str:
    return typed if typed in names else next((name for name in names if fold(name) == fold(typed)), typed)


def _role(_: Reader, node: Node) -> str:
    if (word := key_of(text(node))) in _SOME_NPC:
        return word
    return choice(node, {role.value: role for role in Role} | {"pc": Role.INVESTIGATOR})


def _aspects(reader: Reader, node: Node) -> tuple[str, ...]:
    """Each may hold commas of its own."""
    return reader.each(reader.items(node, prose=True), short_text)


def _names(reader: Reader, node: Node) -> tuple[str, ...]:
    return reader.each(reader.items(node), short_text)


def _numbers_by_name(reader: Reader, node: Node) -> dict[str, int]:
    return reader.mapping(reader.pairs(node), number, lambda name: short_text(Text(name)))


_SPECIAL: dict[str, Read] = {
    "role": _role,
    **dict.fromkeys(("player", "true_name", "native_language", "high_concept", "trouble", "extreme"), read_short),
    "extreme_replaced": read_short,
    "aspects": _aspects,
    "revealed": _aspects,
    "sanity_value": read_horror,
    "skills": read_skills,
    "specialities": read_specialities,
    "education": read_education,
    "stress": read_stress,
    "extra_boxes": read_extra_boxes,
    "weapons": _numbers_by_name,
    "studies": _numbers_by_name,
    "tomes_read": _names,
    "extra_skills": lambda _, node: node,  # read before the rest
    # These two are judged once the rest is known. Refresh is derived, but people copy it from a paper sheet.
    "mythos": lambda _, node: node,
    "refresh": lambda _, node: node,
}
