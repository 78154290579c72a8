"""A prepared scene from its node, with the short forms that Keepers write its parts in."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from foc.rules import BadInput
from foc.rules.boxes import Box, read_box
from foc.rules.chapters import Aspect, Horror, Rest, Scene, Shock, Zone
from foc.rules.marks import read_any_mark, with_notes
from foc.rules.names import fold

from .cast import CAST_ALIASES, CAST_KEYS, IMAGE, SANITY_VALUE, Cast, read_cast, read_picture_name
from .faults import did_you_mean
from .lists import distinct, put_off, told_apart
from .nodes import Items, Node, Null, Pairs, Text
from .reader import Read, Reader, read_horror, read_short
from .spelling import key_of, read_flag, slip_for
from .values import choice, short_text, text

_SECRET = {"secret": "hidden"}
_NOTES = {"description": "notes", "text": "notes"}
NAME_AND_NOTES = _NOTES | {"title": "name"}
_SEEN_BY = dict.fromkeys(("witnesses", "for", "who"), "seen_by")
_SCENE = {"location": "place", "backdrop": "picture", "map": "plan", "floor_plan": "plan", **IMAGE}


def read_scene(cast: Cast, reader: Reader, node: Node) -> Scene:
    special: dict[str, Read] = {
        "aspects": _aspects,
        "horrors": partial(distinct, Horror, _horror),
        "shocks": partial(distinct, Shock, _shock),
        "rest": _rest,
        "picture": read_picture_name,
        "plan": read_picture_name,
    }
    later, keeping = put_off("zones", *CAST_KEYS)
    given: dict[str, Any] = {"name": ""}
    before = len(reader.faults)
    with reader.noting(node):  # a scene without a name may have further faults
        given = reader.fields(node, Scene, special | keeping, _SCENE | CAST_ALIASES | NAME_AND_NOTES)
    if isinstance(node, Pairs) and any(_leaves_it_nameless(*pair) for pair in node.pairs):
        given["shown_as"] = ""
    faults = len(reader.faults)
    zones = _zones(reader, later["zones"], has_plan="plan" in given or faults > before)
    names = [zone.name for zone in zones] if len(reader.faults) == faults else None
    plain = {name: value for name, value in given.items() if name not in later}
    return Scene(**plain, zones=zones, **read_cast(cast, partial(_zone_among, names), reader, later))


def _leaves_it_nameless(key: Text, value: Node) -> bool:
    """Any other key that is left empty is as good as left out."""
    return key_of(key.text) == key_of("shown_as") and isinstance(value, Text) and not value.text


def _aspects(reader: Reader, node: Node) -> tuple[Aspect, ...]:
    if isinstance(node, Pairs) and any(key_of(key.text) == "name" for key, _ in node.pairs):
        return (_aspect(reader, node),)
    return distinct(Aspect, _aspect, reader, node)


def _aspect(reader: Reader, node: Node) -> Aspect:
    if isinstance(node, Text) or _short_form(node, (*Aspect.__struct_fields__, "name")) or _is_labelled(node):
        return Aspect(**unmarked({"text": short_text(node)}, "text"))
    aliases = {"name": "text", "aspect": "text", **_SECRET}
    return Aspect(**unmarked(reader.fields(node, Aspect, {"text": read_short}, aliases), "text"))


def _is_labelled(node: Node) -> bool:
    """`Hidden: Trapdoor` is an aspect, where `hidden: yes` is a key that has strayed."""
    short = _short_form(node, ())
    return short is not None and key_of(short[0].text) == "hidden" and read_flag(short[1].text) is None


def unmarked(given: dict[str, Any], key: str = "name") -> dict[str, Any]:
    """`Crypt (hidden, Notice 2)` says what the keys `hidden` and `notes` do."""
    if not (mark := read_any_mark(given.get(key, ""))).hidden:
        return given
    return given | {key: mark.text, "hidden": True, "notes": with_notes(given.get("notes", ""), mark.notes)}


def _zones(reader: Reader, node: Node, *, has_plan: bool) -> tuple[Zone, ...]:
    special: dict[str, Read] = {"aspects": _aspects, "borders": lambda _, node: node, "box": partial(_box, has_plan)}
    faults = len(reader.faults)
    items = reader.each(
        reader.items(node, of=Zone), lambda item: (item, unmarked(reader.fields(item, Zone, special, _SECRET)))
    )
    reader.keyed([(Text(given["name"], item.line), item) for item, given in items], str)
    names = [given["name"] for _, given in items] if len(reader.faults) == faults else None
    for _, given in items:
        given["borders"] = reader.each(reader.items(given.get("borders", Null())), partial(_zone_among, names))
    return told_apart(reader, [(item, Zone(**given)) for item, given in items])


def _box(has_plan: bool, _: Reader, node: Node) -> Box | None:
    if isinstance(node, Null):
        return None
    if not has_plan:
        raise BadInput("missing", "A zone has a `box`, but its scene names no picture as its `plan`.")
    return read_box(", ".join(map(text, node.items if isinstance(node, Items) else [node])))


def _zone_among(names: list[str] | None, node: Node) -> str:
    """Where the zones themselves are at fault there are no `names`, and no second fault is made of it."""
    typed = read_any_mark(text(node)).text
    if names is None:
        return typed
    for spelt in (fold, key_of):
        if len(found := [name for name in names if spelt(name) == spelt(typed)]) == 1:
            return found[0]
    refusal = BadInput("unknown-name", "This scene has no zone called “{name}”.", name=typed)
    raise did_you_mean(refusal, typed, names) or refusal.instead("List it under `zones`.")


def _horror(reader: Reader, node: Node) -> Horror:
    special = {"sanity_value": read_horror}
    return Horror(**_valued(reader, node, Horror, "sanity_value", special, SANITY_VALUE))


def _shock(reader: Reader, node: Node) -> Shock:
    aliases = dict.fromkeys(("value", "strength"), "shock_value")
    return Shock(**_valued(reader, node, Shock, "shock_value", {}, aliases))


def _valued(
    reader: Reader, node: Node, kind: type[Struct], value: str, special: Mapping[str, Read], aliases: dict[str, str]
) -> dict[str, Any]:
    """Keys with values, or just `The carvings: 1`."""
    node = spelt_out(node, value, (*kind.__struct_fields__, *aliases))
    return reader.fields(node, kind, special, aliases | _NOTES | _SEEN_BY)


def spelt_out(node: Node, value: str, keys: Collection[str]) -> Node:
    """`The ritual: 6` as a `name` and a `value`."""
    if not (short := _short_form(node, keys)):
        return node
    return Pairs(((Text("name", node.line), short[0]), (Text(value, node.line), short[1])), node.line)


def _short_form(node: Node, keys: Collection[str]) -> tuple[Text, Text] | None:
    """The two halves of `words: words`, unless the first is meant as a key."""
    if not isinstance(node, Pairs) or len(node.pairs) != 1:
        return None
    key, value = node.pairs[0]
    is_key = key_of(key.text) in map(key_of, keys) or slip_for(key.text, ["name"])
    return (key, value) if isinstance(value, Text) and not is_key else None


def _rest(_: Reader, node: Node) -> Rest:
    if (rested := read_flag(text(node))) is not None:
        return Rest.FULL if rested else Rest.NONE
    return choice(node, {rest.value: rest for rest in Rest})
