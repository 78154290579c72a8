"""A chapter's lists, in which each thing has an identity of its own."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.chapters import Aspect, Find, Handout, Horror, Npc, Revelation, Scene, Shock, Zone
from foc.rules.names import fold
from foc.rules.timetable import PlannedEvent, PlannedTrack

from .nodes import Node, Null, Text
from .reader import Read, Reader

K = TypeVar("K", Scene, Aspect, Zone, Npc, Horror, Shock, Find, Handout, Revelation, PlannedTrack, PlannedEvent)


def put_off(*keys: str) -> tuple[dict[str, Node], dict[str, Read]]:
    """For keys that refer to each other: the reads only keep their nodes, to be read once all are at hand."""
    later: dict[str, Node] = dict.fromkeys(keys, Null())
    return later, {key: partial(_keep, later, key) for key in keys}


def _keep(nodes: dict[str, Node], name: str, _: Reader, node: Node) -> None:
    nodes[name] = node


def distinct(shape: type[Struct], read: Callable[[Reader, Node], K], reader: Reader, node: Node) -> tuple[K, ...]:
    """A list of things, written as `shape` is, each with an identity of its own."""
    return told_apart(reader, listed(shape, read, reader, node))


def listed(shape: type[Struct], read: Callable[[Reader, Node], K], reader: Reader, node: Node) -> list[tuple[Node, K]]:
    return list(reader.each(reader.items(node, of=shape), lambda item: (item, read(reader, item))))


def told_apart(reader: Reader, items: list[tuple[Node, K]]) -> tuple[K, ...]:
    """A key may not be repeated. A name may, and the second `Ghoul` gets the key `Ghoul 2`."""
    taken = set(reader.keyed([(Text(thing.key, item.line), item) for item, thing in items if thing.key], fold))
    written = {fold(thing.identity) for _, thing in items}
    counts: dict[str, int] = {}
    things = []
    for _, thing in items:
        name = key = thing.identity
        while not thing.key and (fold(key) in taken or (key != name and fold(key) in written)):
            counts[name] = counts.get(name, 1) + 1
            key = f"{name} {counts[name]}"
        taken.add(fold(key))
        things.append(thing if key == name else replace(thing, key=key))
    return tuple(things)
