"""A character as plain data, YAML or JSON, which reads back as the same character."""

import io
import json
import sys
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs, to_builtins
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from foc.rules import Character, HouseRules, Skill, Spell, Stunt
from foc.rules.fate_points import starting_points
from foc.rules.house import BY_THE_BOOK
from foc.rules.stunts import written_stunt

from .disk import AnyPath, write_new
from .reading import FORMAT
from .sheets import evident_role, records_play

Notation = Literal["yaml", "json"]

_SHORT_LINE = 72
_CURLY_QUOTES = tuple("“”„‘‚")


def character_to_data(character: Character, *, house: HouseRules = BY_THE_BOOK) -> dict[str, Any]:
    """What a character file holds. A value is left out if a reader under these house rules would supply it."""
    given = _told(character, Character) | {"sanity": character.sanity, "fate_points": character.fate_points}
    if not character.in_play and character.fate_points == starting_points(character, house):
        del given["fate_points"]
    if character.is_npc or evident_role(given) is not character.role:
        given["role"] = character.role
    if records_play(given):
        given["in_play"] = character.in_play
    heading = {"format": FORMAT} | ({"extra_skills": extra} if (extra := _extra_skills(character, house)) else {})
    return heading | {name: as_plain(given[name]) for name in Character.__struct_fields__ if name in given}


def _extra_skills(character: Character, house: HouseRules) -> list[str]:
    """The sheet's skills that the book lacks, so that it can be read without the house rule."""
    spells = (*character.spells, *(spell for one in character.possessions for spell in one.spells))
    named = (
        *character.skills,
        *character.specialities,
        *(skill for spell in spells for skill in (*spell.defence, spell.follow_up)),
        *(skill for one in character.stunts for skill in (one.skill, one.replaces) if skill in house.extra_skills),
    )
    return [skill for skill in dict.fromkeys(named) if skill and skill not in tuple(Skill)]


def character_to_bytes(character: Character, notation: Notation = "yaml", *, house: HouseRules = BY_THE_BOOK) -> bytes:
    return as_bytes(character_to_data(character, house=house), notation)


def as_bytes(data: dict[str, Any], notation: Notation) -> bytes:
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n" if notation == "json" else _as_yaml(data)
    # Both notations have every such character inside double quotes, where this escape is theirs.
    return "".join(f"\\u{ord(c):04x}" if _is_unseen(c) else c for c in text).encode()


def write_character(character: Character, path: AnyPath, *, house: HouseRules = BY_THE_BOOK) -> None:
    """A new file: JSON if its name ends in `.json`, else YAML. An existing file is refused."""
    write_new(path, character_to_bytes(character, notation_of(path), house=house))


def notation_of(path: AnyPath) -> Notation:
    return "json" if Path(path).suffix.casefold() == ".json" else "yaml"


def _told(value: Struct, kind: type[Struct]) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    told = {}
    for field in structs.fields(kind):
        default = field.default_factory() if callable(field.default_factory) else field.default
        if getattr(value, field.name) != default:
            told[field.name] = getattr(value, field.name)
    return told


def as_plain(value: Any) -> Any:
    if isinstance(value, Stunt) and value.text and written_stunt(value.name, value.text) == value:
        return {"name": value.name, "text": value.text}
    if isinstance(value, Struct):
        # Without its effect or kind, a stunt would be read from its wording, and a spell looked up by its name.
        always = "effect" if isinstance(value, Stunt) else "kind" if isinstance(value, Spell) else None
        told = _told(value, type(value))
        return {name: as_plain(getattr(value, name)) for name in value.__struct_fields__ if name in (*told, always)}
    if isinstance(value, dict):
        return {str(key): as_plain(item) for key, item in value.items()}
    return [as_plain(item) for item in value] if isinstance(value, tuple) else to_builtins(value)


def _as_yaml(data: dict[str, Any]) -> str:
    yaml = YAML()
    yaml.width = sys.maxsize
    yaml.indent(mapping=2, sequence=4, offset=2)
    stream = io.StringIO()
    yaml.dump({key: _styled(value) for key, value in data.items()}, stream)
    return stream.getvalue()


def _styled(value: Any) -> Any:
    """Short lists of single words on a line, long text as a block, and quotes wherever a reader might stumble."""
    if isinstance(value, dict):
        return CommentedMap((_quoted(key), _styled(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(_styled, value))
        if all(isinstance(item, str) and item.isalpha() for item in value) and len(str(value)) < _SHORT_LINE:
            items.fa.set_flow_style()
        return items
    if isinstance(value, str) and "\n" in value and not any(map(_is_unseen, value)) and value == value.strip():
        return LiteralScalarString(value)
    return _quoted(value) if isinstance(value, str) else value


def _quoted(text: str) -> str:
    odd = not text.isprintable() or text.startswith(_CURLY_QUOTES) or ":" in text
    return DoubleQuotedScalarString(text) if odd else text


def _is_unseen(character: str) -> bool:
    return character != "\n" and character <= "\uffff" and not character.isprintable()
