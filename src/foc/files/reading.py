"""Reading characters, spells and house rules from paths, bytes and plain data. All of it raises Unreadable."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import BadInput, Character, Consequence, HouseRules, Psychosis, Severity, Spell, Stunt
from foc.rules.compendium import Compendium
from foc.rules.house import BY_THE_BOOK

from .disk import AnyPath, read_bytes
from .faults import unreadable
from .harm import read_severity, read_wound
from .nodes import Items, Node, Pairs, Text, from_data, is_blank
from .parsing import parse
from .powers import read_spell, read_stunt
from .reader import Read, Reader
from .sheets import read_sheet
from .spelling import key_of, read_number

FORMAT = 1

_READERS: dict[Any, Read] = {
    Character: read_sheet,
    Stunt: read_stunt,
    Spell: read_spell,
    Severity: read_severity,
    Consequence: partial(read_wound, Consequence),
    Psychosis: partial(read_wound, Psychosis),
}


class _SpellFile(Struct, frozen=True):
    spells: tuple[Spell, ...] = ()


def game_reader(
    source: str = "",
    house: HouseRules = BY_THE_BOOK,
    compendium: Compendium | None = None,
    readers: Mapping[Any, Read] | None = None,
) -> Reader:
    """A reader that knows characters, stunts and spells wherever they occur, and any further `readers`."""
    return Reader(source, {**_READERS, **(readers or {})}, house, compendium)


def without_format(node: Node, source: str = "") -> Node:
    """A file's node less its `format`, once that is known to be one that this version reads."""
    if not isinstance(node, Pairs):
        return node
    formats = [value for key, value in node.pairs if key_of(key.text) == "format"]
    if len(formats) > 1:
        raise unreadable(source, BadInput("repeated-key", "“{key}” is given twice.", key="format"), formats[1].line)
    if formats and not is_blank(formats[0]):
        _confirm_format(formats[0], source)
    return Pairs(tuple(pair for pair in node.pairs if key_of(pair[0].text) != "format"), node.line)


def _confirm_format(node: Node, source: str) -> None:
    version = (read_number(node.text) if isinstance(node, Text) else None) or 0
    if version > FORMAT:
        refusal = BadInput("format", "This file has format {n}, from a newer version of foc.", n=version)
        raise unreadable(source, refusal.instead("This one reads format {n}: upgrade it.", n=FORMAT), node.line)
    if version < 1:
        raise unreadable(source, BadInput("format", "`format` must be {n}, or be left out.", n=FORMAT), node.line)


def read_character(
    path: AnyPath, *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Character:
    """A character file, YAML or JSON. Stunts and spells that it only names are copied from the `compendium`."""
    return character_from_bytes(read_bytes(path), str(path), house=house, compendium=compendium)


def character_from_bytes(
    data: bytes, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Character:
    """`source` is what faults call the file."""
    return _character(parse(data, source), game_reader(source, house, compendium))


def character_from_data(
    data: object, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Character:
    """Dicts, lists, strings and numbers, read as leniently as a file."""
    return _character(from_data(data, source), game_reader(source, house, compendium))


def _character(node: Node, reader: Reader) -> Character:
    # A list of one is how some tools export a single record.
    node = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else node
    if not isinstance(node, Pairs):
        refusal = BadInput("shape", "This is not one character.").instead("A sheet has lines such as `name: Linda`.")
        raise unreadable(reader.source, refusal, node.line)
    return reader.whole(without_format(node, reader.source), Character)


def read_spells(
    path: AnyPath, *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> tuple[Spell, ...]:
    """A file of one spell, a list of spells, or such a list under `spells`."""
    return spells_from_bytes(read_bytes(path), str(path), house=house, compendium=compendium)


def spells_from_bytes(
    data: bytes, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> tuple[Spell, ...]:
    node = without_format(parse(data, source), source)
    if not isinstance(node, Items | Pairs):
        refusal = BadInput("shape", "This is not a spell.").instead("A spell has lines such as `name: Grey Door`.")
        raise unreadable(source, refusal, node.line)
    if isinstance(node, Items) or not any(key_of(key.text) in ("spells", "spell") for key, _ in node.pairs):
        node = Pairs(((Text("spells", node.line), node),), node.line)
    return game_reader(source, house, compendium, {_SpellFile: _read_spell_file}).whole(node, _SpellFile).spells


def _read_spell_file(reader: Reader, node: Node) -> _SpellFile:
    spells = reader.fields(node, _SpellFile, {"spells": _distinct_spells}).get("spells")
    if not spells and not reader.faults:
        raise BadInput("empty", "The file holds no spell.")
    return _SpellFile(spells or ())


def _distinct_spells(reader: Reader, node: Node) -> tuple[Spell, ...]:
    named = reader.each(reader.items(node, of=Spell), lambda item: (item, read_spell(reader, item)))
    reader.keyed([(Text(spell.name, item.line), item) for item, spell in named], str)
    return tuple(spell for _, spell in named)


def read_house_rules(settings: Iterable[str], house: HouseRules = BY_THE_BOOK) -> HouseRules:
    """House rules changed by settings such as `dice=4` and `extra_skills=Contacts,Resources`."""
    pairs = []
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not value:
            raise BadInput("house-rule", "“{text}” is not NAME=VALUE.", text=setting).instead("One is dice=4.")
        pairs.append((Text(name), Text(value)))
    changed = Reader(readers={HouseRules: lambda reader, node: replace(house, **reader.fields(node, HouseRules))})
    return changed.whole(Pairs(tuple(pairs)), HouseRules)
