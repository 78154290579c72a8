"""Marked boxes, consequences and Psychoses."""

from functools import partial

from foc.rules import BadInput, Box, Consequence, Psychosis, Severity, Track
from foc.rules.harm import MOST_BOXES

from .nodes import Node, Pairs, Text
from .reader import Reader, read_short
from .spelling import key_of, read_number
from .values import choice, number, text


def read_severity(_: Reader, node: Node) -> Severity:
    """`mild`, or the 2 shifts that it absorbs."""
    by_shifts = {severity.shifts: severity for severity in Severity}
    return by_shifts.get(read_number(text(node)) or 0) or choice(node, {one.value: one for one in Severity})


def read_wound(kind: type[Consequence | Psychosis], reader: Reader, node: Node) -> Consequence | Psychosis:
    return kind(**reader.fields(node, kind, {"text": read_short}))


def read_stress(reader: Reader, node: Node) -> tuple[Box, ...]:
    """`{physical: [1, 2]}`, `physical 1, mental 2`, or a list of `{track, value}`."""
    return tuple(box for boxes in reader.each(reader.items(node, of=Box), partial(_boxes, reader)) for box in boxes)


def read_extra_boxes(reader: Reader, node: Node) -> dict[Track, int]:
    """`{physical: 1, sanity: -1}` or `physical +1`."""
    tracks = {track.value: track for track in Track}
    extra = reader.mapping(reader.pairs(node), _box_change, lambda name: choice(Text(name), tracks))
    return {Track(track): n for track, n in extra.items() if n}


def _box_change(node: Node) -> int:
    if abs(change := number(node)) > MOST_BOXES:
        raise BadInput("box-count", "A track has at most {most} boxes to gain or lose.", most=MOST_BOXES)
    return change


def _boxes(reader: Reader, node: Node) -> list[Box]:
    if isinstance(node, Pairs) and any(key_of(key.text) in Box.__struct_fields__ for key, _ in node.pairs):
        return [reader.read(node, Box)]
    return [
        Box(reader.read(track, Track), value)
        for track, values in reader.pairs(node)
        for value in reader.read(values, tuple[int, ...])
    ]
