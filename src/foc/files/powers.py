"""Stunts and spells: written out, or named and copied from the compendium."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from foc.rules import BadInput, Skill, Spell, Stunt
from foc.rules.education import field_name
from foc.rules.magic import read_drain
from foc.rules.names import fold
from foc.rules.skills import FOLDED_INTO
from foc.rules.stunts import StuntEffect, written_stunt

from .nodes import Node, Pairs, Text
from .reader import Read, Reader
from .skills import known_skill, skill_named
from .spelling import key_of, slip_for
from .values import text

P = TypeVar("P", Stunt, Spell)

_NAME_AND_TEXT = re.compile(r"(.{1,80}?)(?::| [-–—]) (.+)", re.S)
_ALIASES = {"description": "text"}


def read_stunt(reader: Reader, node: Node) -> Stunt:
    # A name has no limit here, since it may be all of the stunt.
    special: dict[str, Read] = {
        "name": lambda _, name: text(name),
        "skill": _skill_or_field,
        "replaces": _skill_or_field,
    }
    given = reader.fields(_parted(node, reader.compendium.stunts), Stunt, special, _ALIASES)
    if list(given) == ["name"]:
        return _shipped(reader, given["name"], reader.compendium.stunts) or _from_one_line(reader, given["name"])
    if "effect" in given:
        return Stunt(**given)
    written = written_stunt(given["name"], given.get("text", ""), reader.compendium.translators)
    return replace(written, **given, **_evident_effect(given))


def read_spell(reader: Reader, node: Node) -> Spell:
    faults = len(reader.faults)
    special = {"defence": _skills, "follow_up": _skill, "cost": lambda _, cost: read_drain(text(cost))}
    given = reader.fields(
        _parted(node, reader.compendium.spells), Spell, special, _ALIASES | {"sanity": "sanity_value"}
    )
    if "cost" in given:
        if "power" in given:
            raise BadInput("repeated-key", "`cost` and `power` both give the drain of {spell}.", spell=given["name"])
        given["power"] = given.pop("cost")
    if list(given) == ["name"]:
        return _shipped(reader, given["name"], reader.compendium.spells) or Spell(**given)
    if "kind" not in given and given.keys() & {"defence", "track"} and len(reader.faults) == faults:
        raise BadInput("missing", "{spell} is defended against, but has no `kind`.", spell=given["name"]).instead(
            "Make it attack or resisted."
        )
    return Spell(**given)


def _parted(node: Node, shipped: Sequence[P]) -> Node:
    """`Name: its text` and `Name - its text`, when they came as one string."""
    if not isinstance(node, Text) or any(fold(one.name) == fold(node.text) for one in shipped):
        return node
    if not (found := _NAME_AND_TEXT.fullmatch(node.text)):
        return node
    named = {"name": found[1].strip(), "text": found[2].strip()}
    return Pairs(tuple((Text(key, node.line), Text(value, node.line)) for key, value in named.items()), node.line)


def _shipped(reader: Reader, name: str, shipped: Sequence[P]) -> P | None:
    listed = reader.compendium.named(name, (one.name for one in shipped)) or name
    if found := next((one for one in shipped if key_of(one.name) == key_of(listed)), None):
        return found
    if meant := slip_for(name, (one.name for one in shipped if one.name in reader.compendium.guarded)):
        raise BadInput("unknown-name", "Nothing called “{name}” comes with the game.", name=name).instead(
            "Did you mean “{meant}”? If it is your own, give it a `text`.", meant=meant
        )
    return None


def _from_one_line(reader: Reader, line: str) -> Stunt:
    """A name alone, unless it is all of a stunt: `+2 to Notice when it is dark`."""
    stunt = written_stunt(line, line, reader.compendium.translators)
    return Stunt(name=line) if stunt.effect is StuntEffect.TEXT else stunt


def _evident_effect(given: dict[str, Any]) -> dict[str, StuntEffect]:
    if "replaces" in given:
        return {"effect": StuntEffect.SWAP}
    return {"effect": StuntEffect.BONUS} if "bonus" in given else {}


def _skill(reader: Reader, node: Node) -> str:
    return skill_named(reader, text(node))


def _skills(reader: Reader, node: Node) -> tuple[str, ...]:
    return reader.each(reader.items(node), lambda item: _skill(reader, item))


def _skill_or_field(reader: Reader, node: Node) -> str:
    """Any name can be an Education field, so only what is plainly meant for a skill is held to be one."""
    typed = text(node)
    if known_skill(reader, typed) or slip_for(typed, Skill) or fold(typed) in map(fold, FOLDED_INTO):
        return skill_named(reader, typed)
    return field_name(typed)
