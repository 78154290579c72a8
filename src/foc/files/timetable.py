"""A chapter's tracks and timed events, from their nodes and back into data."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from foc.content import compendium
from foc.rules import BadInput
from foc.rules.chapters import Chapter, Scene
from foc.rules.names import fold
from foc.rules.refusal import enforce
from foc.rules.times import read_when
from foc.rules.timetable import PlannedEvent, PlannedTrack, When, length_refusal, level_refusal, occasion_of

from .faults import did_you_mean
from .lists import distinct
from .nodes import Node, Pairs, Text
from .reader import Read, Reader
from .scenes import NAME_AND_NOTES, spelt_out, unmarked
from .spelling import key_of
from .values import number, text
from .writing import as_plain

_TRACK = dict.fromkeys(("boxes", "size", "points"), "length") | {"secret": "hidden"}
# Keys that are each a part of `when`, in the order in which they are said.
_WHEN = {"on": "{}", "date": "{}", "day": "day {}", "every": "every {}", "after": "after {}", "in": "in {}"}
_WHEN |= {"at": "at {}", "time": "at {}", "track": "{} is full"}


def with_timetable(reader: Reader, chapter: Chapter, nodes: Mapping[str, Node]) -> Chapter:
    """`tracks` and `events` refer to the scenes, and so are read after them."""
    scenes = None if reader.faults else chapter.scenes
    tracks = distinct(PlannedTrack, partial(_track, scenes, []), reader, nodes["tracks"])
    known = None if reader.faults else tracks
    events = distinct(PlannedEvent, partial(_event, scenes, known), reader, nodes["events"])
    return replace(chapter, tracks=tracks, events=events)


def _track(scenes: Sequence[Scene] | None, names: list[str], reader: Reader, node: Node) -> PlannedTrack:
    special: dict[str, Read] = {"length": _length, "scene": partial(_scene, scenes)}
    node = _with_keys(node, "length", (*PlannedTrack.__struct_fields__, *_TRACK, *NAME_AND_NOTES))
    track = PlannedTrack(**unmarked(reader.fields(node, PlannedTrack, special, _TRACK | NAME_AND_NOTES)))
    if fold(track.name) in names:  # events name their track
        raise BadInput("repeated-key", "“{key}” is given twice.", key=track.name)
    names.append(fold(track.name))
    return track


def _length(_: Reader, node: Node) -> int:
    enforce(length_refusal(length := number(node)))
    return length


def _event(
    scenes: Sequence[Scene] | None, tracks: Sequence[PlannedTrack] | None, reader: Reader, node: Node
) -> PlannedEvent:
    special: dict[str, Read] = {"when": partial(_when, tracks), "scene": partial(_scene, scenes)}
    node = _gathered(_with_keys(node, "when", (*PlannedEvent.__struct_fields__, *_WHEN, *NAME_AND_NOTES)))
    given = unmarked(reader.fields(node, PlannedEvent, special, NAME_AND_NOTES))
    given.pop("hidden", None)  # every event is
    return PlannedEvent(**given)


def _with_keys(node: Node, value: str, keys: Sequence[str]) -> Node:
    """`The ritual: 6`, and `The ritual:` with keys under it."""
    if isinstance(node, Pairs) and len(node.pairs) == 1 and isinstance(under := node.pairs[0][1], Pairs):
        return Pairs(((Text("name", node.line), node.pairs[0][0]), *under.pairs), node.line)
    return spelt_out(node, value, keys)


def _gathered(node: Node) -> Node:
    """`day: 3` and `at: dawn` say what `when: day 3 at dawn` does."""
    pairs = node.pairs if isinstance(node, Pairs) else ()
    parts = [(words, key, value) for name, words in _WHEN.items() for key, value in pairs if key_of(key.text) == name]
    if not parts:
        return node
    line, said = parts[0][1].line, " ".join(words.format(text(value)) for words, _, value in parts)
    others = (pair for pair in pairs if key_of(pair[0].text) not in _WHEN)
    return Pairs((*others, (Text("when", line), Text(said, line))), node.line)


def _when(tracks: Sequence[PlannedTrack] | None, _: Reader, node: Node) -> When:
    when = read_when(text(node), compendium())
    if not when.track or tracks is None:
        return when
    names = [one.name for one in tracks]
    refusal = BadInput("unknown-name", "This chapter has no track called “{name}”.", name=when.track)
    track = tracks[_place_of(when.track, names, refusal)]
    enforce(level_refusal(when, track.length))
    return replace(when, track=track.name)


def _scene(scenes: Sequence[Scene] | None, _: Reader, node: Node) -> str:
    """Where what is referred to is at fault itself, no second fault is made of it."""
    if scenes is None:
        return text(node)
    refusal = BadInput("unknown-name", "This chapter has no scene called “{name}”.", name=text(node))
    names = [*(scene.identity for scene in scenes), *(scene.name for scene in scenes)]
    return scenes[_place_of(text(node), names, refusal) % len(scenes)].identity


def _place_of(typed: str, names: list[str], refusal: BadInput) -> int:
    if fold(typed) in (folded := [fold(name) for name in names]):
        return folded.index(fold(typed))
    raise did_you_mean(refusal, typed, names) or refusal


def timetable_data(chapter: Chapter) -> dict[str, Any]:
    events = [as_plain(one) | {"when": occasion_of(one, chapter.tracks).say()} for one in chapter.events]
    return {name: data for name, data in (("tracks", as_plain(chapter.tracks)), ("events", events)) if data}
