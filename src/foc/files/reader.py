"""Nodes into structs, led by the structs' own annotations.

A new kind of file needs only its struct: `Reader(source).whole(parse(data, source), Chapter)`. A type or a field
that people write in a way of its own gets a `Read` function, which raises BadInput for what it cannot understand.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from msgspec import Struct, structs

from foc.rules import BadInput, Rank
from foc.rules.compendium import Compendium
from foc.rules.conversion import read_sanity_value
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.listed import as_listed
from foc.rules.names import fold
from foc.rules.words import Phrase

from .faults import Fault, Unreadable, did_you_mean
from .nodes import Items, Node, Null, Pairs, Text, is_blank
from .spelling import key_of, read_number, slip_for, split_list
from .values import choice, flag, number, short_text, text

T = TypeVar("T")
Read = Callable[["Reader", Node], Any]

_NO_VALUE = ("none", "null", "n/a", "-", "–", "—")
_UNREAD = object()
_MOST_LISTED = 15


class _Noted(Exception):
    """Something could not be made, for faults that are already noted."""


class Reader:
    """Reads one file, and notes each fault instead of stopping at the first."""

    def __init__(
        self,
        source: str = "",
        readers: Mapping[Any, Read] | None = None,
        house: HouseRules = BY_THE_BOOK,
        compendium: Compendium | None = None,
    ) -> None:
        self.source = source
        self.readers = readers or {}  # by type
        self.house = house
        self.compendium = compendium or Compendium()
        self.faults: list[Fault] = []

    def whole(self, node: Node, kind: type[T]) -> T:
        """Read a whole file's node, or raise Unreadable with all its faults."""
        with self.noting(node):
            value = self.read(node, kind)
        if self.faults:
            raise Unreadable(self.faults)
        # Bare names of stunts and spells are already copied in. What is left is its writer's own, whatever its name.
        return as_listed(value, structs.replace(self.compendium, stunts=(), spells=()))

    @contextmanager
    def noting(self, node: Node) -> Iterator[None]:
        """Note a BadInput at this node's line, and carry on after the block."""
        try:
            yield
        except BadInput as refusal:
            self.faults.append(Fault(self.source, node.line, refusal))
        except _Noted:
            pass

    def read(self, node: Node, kind: type[T]) -> T:
        return cast(T, self.readers[kind](self, node) if kind in self.readers else self._by_shape(node, kind))

    def _by_shape(self, node: Node, kind: Any) -> Any:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            (inner,) = (part for part in parts if part is not NoneType)
            empty_list = get_origin(inner) is tuple and _word(node) == "none"
            return None if _says_nothing(node) and not empty_list else self.read(node, inner)
        if origin is tuple:
            return self.each(self.items(node, of=parts[0]), lambda item: self.read(item, parts[0]))
        if origin is dict:
            return self.mapping(self.pairs(node), lambda value: self.read(value, parts[1]))
        if origin is Literal:
            return choice(node, {str(part): part for part in parts})
        if issubclass(kind, Enum):
            return choice(node, {str(member.value): member for member in kind})
        if issubclass(kind, Struct):
            return kind(**self.fields(node, kind))
        return {str: text, int: number, bool: flag}[kind](node)

    def each(self, nodes: list[Node], read: Callable[[Node], T]) -> tuple[T, ...]:
        values = []
        for node in nodes:
            with self.noting(node):
                values.append(read(node))
        return tuple(values)

    def items(self, node: Node, *, of: Any = str, prose: bool = False) -> list[Node]:
        """What stands where a list is expected: a list, one item, a comma list, or structs under their names."""
        of_structs = isinstance(of, type) and issubclass(of, Struct)
        if isinstance(node, Items):
            return [item for item in node.items if not is_blank(item)]
        if isinstance(node, Pairs):
            if of_structs and any(key_of(key.text) == key_of(_first_field(of)) for key, _ in node.pairs):
                return [node]
            return [Pairs((pair,), pair[0].line) for pair in node.pairs]
        if isinstance(node, Null) or _says_nothing(node):
            return []
        if (prose and node.quoted) or (of_structs and (node.quoted or ": " in node.text)):
            return [node]
        return [Text(item, node.line) for item in split_list(node.text, prose=prose or of_structs)]

    def pairs(self, node: Node) -> list[tuple[Text, Node]]:
        """What stands where a mapping is expected: a mapping, a list of them, or `Will 3, Notice: Fair`."""
        if isinstance(node, Pairs):
            return list(node.pairs)
        return [pair for pairs in self.each(self.items(node), _as_pairs) for pair in pairs]

    def mapping(
        self, pairs: list[tuple[Text, Node]], read: Callable[[Node], T], name: Callable[[str], str] = str
    ) -> dict[str, T]:
        """Values under the `name` that each key means. Blank values are left out."""
        values = {}
        for key, node in self.keyed(pairs, name).items():
            if not is_blank(node):
                with self.noting(node):
                    values[key] = read(node)
        return values

    def keyed(self, pairs: list[tuple[Text, Node]], name: Callable[[str], str]) -> dict[str, Node]:
        """Nodes under the `name` that each key means. A key that means the same as an earlier one is a fault."""
        nodes: dict[str, Node] = {}
        seen: dict[str, Text] = {}
        for key, node in pairs:
            with self.noting(key):
                if not key.text:
                    raise BadInput("missing", "A name is missing before the colon.")
                meant = name(key.text)
                if fold(meant) in seen:
                    raise repeated(key, seen[fold(meant)])
                seen[fold(meant)], nodes[meant] = key, node
        return nodes

    def fields(
        self,
        node: Node,
        kind: type[Struct],
        special: Mapping[str, Read] | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """The values given for a struct's fields. `special` reads some its own way, or adds keys that it lacks."""
        reads = {field.name: _read_of(field) for field in _fields(kind)} | dict(special or {})
        names = {key_of(name): name for name in reads}
        names |= {key_of(alias): name for alias, name in (aliases or {}).items()}
        optional = {field.name for field in _fields(kind) if NoneType in get_args(field.type)}
        values = {}
        for name, value in self.keyed(_spelt_out(node, kind, names), partial(_field_named, names)).items():
            if not is_blank(value) or (isinstance(value, Null) and name in optional):
                values[name] = _UNREAD
                with self.noting(value):
                    values[name] = reads[name](self, value)
        return self._readable(values, kind, node)

    def _readable(self, values: dict[str, Any], kind: type[Struct], node: Node) -> dict[str, Any]:
        required = [field.name for field in _fields(kind) if field.required]
        for name in required:
            if name not in values:
                with self.noting(node):
                    raise BadInput("missing", "`{key}` is missing or empty.", key=name)
        if any(values.get(name, _UNREAD) is _UNREAD for name in required):
            raise _Noted
        return {name: value for name, value in values.items() if value is not _UNREAD}


def repeated(key: Text, earlier: Text) -> BadInput:
    refusal = BadInput("repeated-key", "“{key}” is given twice.", key=key.text)
    if not earlier.line:
        return refusal.instead("It is also there as “{key}”.", key=earlier.text)
    return refusal.instead("It is also on line {n}, as “{key}”.", n=earlier.line, key=earlier.text)


@cache
def _fields(kind: type[Struct]) -> tuple[structs.FieldInfo, ...]:
    return structs.fields(kind)


def _first_field(kind: type[Struct]) -> str:
    return next((field.name for field in _fields(kind) if field.required), _fields(kind)[0].name)


def read_short(_: Reader, node: Node) -> str:
    return short_text(node)


def read_horror(_: Reader, node: Node) -> Rank | None:
    """A Sanity value, which may be given as Call of Cthulhu prints it."""
    if _says_nothing(node):
        return None
    rank = read_number(typed := text(node))
    return read_sanity_value(typed) if rank is None else rank


def _read_of(field: structs.FieldInfo) -> Read:
    return read_short if field.name == "name" else partial(_read_as, field.type)


def _read_as(kind: Any, reader: Reader, node: Node) -> Any:
    return reader.read(node, kind)


def _word(node: Node) -> str:
    return node.text.casefold() if isinstance(node, Text) and not node.quoted else ""


def _says_nothing(node: Node) -> bool:
    return is_blank(node) or _word(node) in _NO_VALUE


def _field_named(names: Mapping[str, str], typed: str) -> str:
    key = key_of(typed)
    if name := names.get(key) or names.get(f"{key}s") or names.get(key.removesuffix("s")):
        return name
    keys = list(dict.fromkeys(names.values()))
    refusal = BadInput("unknown-key", "There is no key “{key}” here.", key=typed)
    if hinted := did_you_mean(refusal, typed, keys):
        raise hinted
    listed = keys if len(keys) <= _MOST_LISTED else [*keys[:_MOST_LISTED], Phrase("and more")]
    if " " in typed:
        raise refusal.instead("The keys are {keys}; inside braces, text with a comma needs quotes.", keys=listed)
    raise refusal.instead("The keys are {keys}.", keys=listed)


def _spelt_out(node: Node, kind: type[Struct], names: Mapping[str, str]) -> list[tuple[Text, Node]]:
    """A struct's keys, also from its short forms: `Lantern`, `Lantern: its text` and `Lantern: {kind: clue}`."""
    first = Text(_first_field(kind), node.line)
    has_short_form = any(field.required for field in _fields(kind))
    if isinstance(node, Text) and has_short_form:
        return [(first, node)]
    if not isinstance(node, Pairs):
        raise BadInput("shape", "Keys with values are expected here, such as `{key}: …`.", key=first.text)
    if len(node.pairs) != 1 or not has_short_form:
        return list(node.pairs)
    key, value = node.pairs[0]
    if key_of(key.text) in names or slip_for(key.text, [first.text]):
        return [(key, value)]
    if isinstance(value, Pairs):
        return [(first, key), *value.pairs]
    return [(first, key), (Text("text", key.line), value)] if "text" in names else [(key, value)]


def _as_pairs(node: Node) -> list[tuple[Text, Node]]:
    if isinstance(node, Pairs):
        return list(node.pairs)
    words = text(node).replace(":", " ").replace("=", " ").split()
    for count in (2, 1):
        if len(words) > count and read_number(value := " ".join(words[-count:])) is not None:
            return [(Text(" ".join(words[:-count]), node.line), Text(value, node.line))]
    raise BadInput("shape", "“{text}” has no value.", text=text(node)).instead("Write it as `name: value`.")
