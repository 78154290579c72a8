"""A file's shape before it has a meaning: text, lists and mappings, each knowing its line.

Every single value stays text until a field says what it should be, so `No` and `1923` can be names.
"""

from collections.abc import Mapping

from msgspec import Struct

from foc.rules import BadInput

from .faults import unreadable

MOST_DEPTH = 32


class Text(Struct, frozen=True):
    text: str
    line: int = 0
    quoted: bool = False  # in YAML, where quotes mean "exactly this"


class Null(Struct, frozen=True):
    """JSON's `null` and YAML's `~`."""

    line: int = 0


class Items(Struct, frozen=True):
    items: "tuple[Node, ...]"
    line: int = 0


class Pairs(Struct, frozen=True):
    """A mapping as it was written, repeated keys and all."""

    pairs: "tuple[tuple[Text, Node], ...]"
    line: int = 0


Node = Text | Null | Items | Pairs


def is_blank(node: Node) -> bool:
    return isinstance(node, Null) or (isinstance(node, Text) and not node.text)


def too_deep() -> BadInput:
    return BadInput("too-deep", "Lists and mappings are nested more than {n} deep.", n=MOST_DEPTH)


def from_data(data: object, source: str = "", depth: int = 0) -> Node:
    """Plain data (dicts, lists, strings, numbers) as nodes without lines."""
    if depth > MOST_DEPTH:
        raise unreadable(source, too_deep())
    if data is None:
        return Null()
    if isinstance(data, Mapping):
        return Pairs(tuple((Text(str(k).strip()), from_data(v, source, depth + 1)) for k, v in data.items()))
    if isinstance(data, list | tuple):
        return Items(tuple(from_data(item, source, depth + 1) for item in data))
    return Text(str(data).strip())
