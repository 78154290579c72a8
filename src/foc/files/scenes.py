"""A prepared scene from its node, with the short forms that Keepers write its parts in."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import PureWindowsPath
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import BadInput, Character
from foc.rules.chapters import Aspect, Find, Handout, Horror, Npc, Rest, Scene, Shock, Zone
from foc.rules.marks import read_any_mark, with_notes
from foc.rules.names import fold, nearest
from foc.rules.possessions import Possession, PossessionKind

from .nodes import Node, Null, Pairs, Text, is_blank
from .reader import Read, Reader, read_horror, read_short
from .spelling import key_of, read_flag, slip_for
from .values import choice, short_text, text

K = TypeVar("K", Scene, Aspect, Zone, Npc, Horror, Shock, Find, Handout)
C = TypeVar("C", Npc, Find, Handout)

_SECRET = {"secret": "hidden"}
_NOTES = {"description": "notes", "text": "notes"}
_SEEN_BY = dict.fromkeys(("witnesses", "for", "who"), "seen_by")
_VALUE = dict.fromkeys(("value", "sanity", "sanity loss", "san"), "sanity_value")
_IMAGE = {"image": "picture"}
_SCENE = {"title": "name", "location": "place", "backdrop": "picture", **_IMAGE}
_LISTS = {"tomes": PossessionKind.TOME, "clues": PossessionKind.CLUE, "possessions": None}
_PORTRAIT = ("picture", "portrait", "image")

CAST_KEYS = ("npcs", "handouts", *_LISTS)  # which both a chapter and a scene have
CAST_ALIASES = {"creatures": "npcs", "things": "possessions", "items": "possessions"}


class Cast(Struct):
    """What a scene can hold by naming it, by folded identity: the chapter's own, and the NPCs of earlier scenes."""

    npcs: dict[str, Npc] = {}
    finds: dict[str, Find] = {}
    handouts: dict[str, Handout] = {}
    own: list[Npc | Find | Handout] = []  # the chapter's
    named: list[Npc | Find | Handout] = []  # those that a scene has taken


def read_cast(cast: Cast, zones: list[str] | None, reader: Reader, nodes: Mapping[str, Node]) -> dict[str, Any]:
    """The NPCs, possessions and handouts of a chapter or a scene, from the nodes under `CAST_KEYS`."""
    npcs = distinct(Character, partial(_npc, cast, zones), reader, nodes["npcs"])
    cast.npcs |= {fold(npc.identity): npc for npc in npcs}
    finds = [
        one
        for key, kind in _LISTS.items()
        for one in _listed(Possession, partial(_find, cast, kind), reader, nodes[key])
    ]
    handouts = distinct(Handout, partial(_handout, cast), reader, nodes["handouts"])
    return {"npcs": npcs, "possessions": _told_apart(reader, finds), "handouts": handouts}


def put_off(*keys: str) -> tuple[dict[str, Node], dict[str, Read]]:
    """For keys that refer to each other: the reads only keep their nodes, to be read once all are at hand."""
    later: dict[str, Node] = dict.fromkeys(keys, Null())
    return later, {key: partial(_keep, later, key) for key in keys}


def read_scene(cast: Cast, reader: Reader, node: Node) -> Scene:
    special: dict[str, Read] = {
        "aspects": _aspects,
        "horrors": partial(distinct, Horror, _horror),
        "shocks": partial(distinct, Shock, _shock),
        "rest": _rest,
        "picture": _picture,
    }
    later, keeping = put_off("zones", *CAST_KEYS)
    given: dict[str, Any] = {"name": ""}
    with reader.noting(node):  # a scene without a name may have further faults
        given = reader.fields(node, Scene, special | keeping, _SCENE | CAST_ALIASES | _NOTES)
    faults = len(reader.faults)
    zones = _zones(reader, later["zones"])
    names = [zone.name for zone in zones] if len(reader.faults) == faults else None
    plain = {name: value for name, value in given.items() if name not in later}
    return Scene(**plain, zones=zones, **read_cast(cast, names, reader, later))


def _keep(nodes: dict[str, Node], name: str, _: Reader, node: Node) -> None:
    nodes[name] = node


def distinct(shape: type[Struct], read: Callable[[Reader, Node], K], reader: Reader, node: Node) -> tuple[K, ...]:
    """A list of things, written as `shape` is, each with an identity of its own."""
    return _told_apart(reader, _listed(shape, read, reader, node))


def _listed(shape: type[Struct], read: Callable[[Reader, Node], K], reader: Reader, node: Node) -> list[tuple[Node, K]]:
    return list(reader.each(reader.items(node, of=shape), lambda item: (item, read(reader, item))))


def _told_apart(reader: Reader, listed: list[tuple[Node, K]]) -> tuple[K, ...]:
    """A key may not be repeated. A name may, and the second `Ghoul` gets the key `Ghoul 2`."""
    taken = set(reader.keyed([(Text(thing.key, item.line), item) for item, thing in listed if thing.key], fold))
    written = {fold(thing.identity) for _, thing in listed}
    counts: dict[str, int] = {}
    things = []
    for _, thing in listed:
        name = key = thing.identity
        while not thing.key and (fold(key) in taken or (key != name and fold(key) in written)):
            counts[name] = counts.get(name, 1) + 1
            key = f"{name} {counts[name]}"
        taken.add(fold(key))
        things.append(thing if key == name else replace(thing, key=key))
    return tuple(things)


def _aspects(reader: Reader, node: Node) -> tuple[Aspect, ...]:
    if isinstance(node, Pairs) and any(key_of(key.text) == "name" for key, _ in node.pairs):
        return (_aspect(reader, node),)
    return distinct(Aspect, _aspect, reader, node)


def _aspect(reader: Reader, node: Node) -> Aspect:
    if isinstance(node, Text) or _short_form(node, (*Aspect.__struct_fields__, "name")) or _is_labelled(node):
        return Aspect(**_unmarked({"text": short_text(node)}, "text"))
    aliases = {"name": "text", "aspect": "text", **_SECRET}
    return Aspect(**_unmarked(reader.fields(node, Aspect, {"text": read_short}, aliases), "text"))


def _is_labelled(node: Node) -> bool:
    """`Hidden: Trapdoor` is an aspect, where `hidden: yes` is a key that has strayed."""
    short = _short_form(node, ())
    return short is not None and key_of(short[0].text) == "hidden" and read_flag(short[1].text) is None


def _unmarked(given: dict[str, Any], key: str = "name") -> dict[str, Any]:
    """`Crypt (hidden, Notice 2)` says what the keys `hidden` and `notes` do."""
    if not (mark := read_any_mark(given.get(key, ""))).hidden:
        return given
    return given | {key: mark.text, "hidden": True, "notes": with_notes(given.get("notes", ""), mark.notes)}


def _zones(reader: Reader, node: Node) -> tuple[Zone, ...]:
    special = {"aspects": _aspects, "borders": lambda _, node: node}
    faults = len(reader.faults)
    listed = reader.each(
        reader.items(node, of=Zone), lambda item: (item, _unmarked(reader.fields(item, Zone, special, _SECRET)))
    )
    reader.keyed([(Text(given["name"], item.line), item) for item, given in listed], str)
    names = [given["name"] for _, given in listed] if len(reader.faults) == faults else None
    for _, given in listed:
        given["borders"] = reader.each(reader.items(given.get("borders", Null())), partial(_zone_among, names))
    return _told_apart(reader, [(item, Zone(**given)) for item, given in listed])


def _zone_among(names: list[str] | None, node: Node) -> str:
    """Where the zones themselves are at fault there are no `names`, and no second fault is made of it."""
    typed = read_any_mark(text(node)).text
    if names is None:
        return typed
    for spelt in (fold, key_of):
        if len(found := [name for name in names if spelt(name) == spelt(typed)]) == 1:
            return found[0]
    refusal = BadInput("unknown-name", "This scene has no zone called “{name}”.", name=typed)
    if meant := nearest(typed, names):
        raise refusal.instead("Did you mean {meant}?", meant=meant)
    raise refusal.instead("List it under `zones`.")


def _npc(cast: Cast, zones: list[str] | None, reader: Reader, node: Node) -> Npc:
    """A sheet with a `key`, a `zone`, `hidden` and a `picture`. A name alone brings back one who is in the cast."""
    own, pairs = _parted(reader, node, ("key", "zone", "hidden", "secret", *_PORTRAIT))
    picture = "".join(reader.each([own[word] for word in _PORTRAIT if word in own][:1], partial(_picture, reader)))
    hidden = any(reader.read(own[word], bool) for word in ("hidden", "secret") if word in own)
    key, zone = text(own["key"]) if "key" in own else "", ""
    if "zone" in own:
        with reader.noting(own["zone"]):
            zone = _zone_among(zones, own["zone"])
    keys = [key_of(typed.text) for typed, _ in pairs]
    if keys == ["name"]:
        mark = read_any_mark(text(pairs[0][1]))
        if known := _known(cast, cast.npcs, key, mark.text):
            sheet = replace(known.sheet, notes=with_notes(known.notes, mark.notes))
            hidden = hidden or mark.hidden
            if known in cast.own:
                key, hidden = key or known.key, hidden or known.hidden
            return Npc(sheet=sheet, key=key, zone=zone, hidden=hidden, picture=picture or known.picture)
    if "role" not in keys:
        pairs.append((Text("role", node.line), Text("npc", node.line)))
    sheet = reader.read(Pairs(tuple(pairs), node.line), Character)
    if not sheet.is_npc:
        raise BadInput("role", "{who} is listed under `npcs`, but has the role of an investigator.", who=sheet.name)
    mark = read_any_mark(sheet.name)
    sheet = replace(sheet, name=mark.text, notes=with_notes(sheet.notes, mark.notes))
    return Npc(sheet=sheet, key=key, zone=zone, hidden=hidden or mark.hidden, picture=picture)


def _known(cast: Cast, among: Mapping[str, C], key: str, name: str) -> C | None:
    """One of the chapter's own that has a key answers to its name too."""
    namesakes = (one for one in among.values() if not key and fold(one.name) == fold(name) and one in cast.own)
    if known := among.get(fold(key or name)) or next(namesakes, None):
        cast.named.append(known)
    return known


def _parted(reader: Reader, node: Node, names: Collection[str]) -> tuple[dict[str, Node], list[tuple[Text, Node]]]:
    """The values under these names, and the other pairs. Blank ones are left out."""
    pairs = list(node.pairs) if isinstance(node, Pairs) else [(Text("name", node.line), node)]
    if len(pairs) == 1 and isinstance(under := pairs[0][1], Pairs) and key_of(pairs[0][0].text) != "name":
        pairs = [(Text("name", node.line), pairs[0][0]), *under.pairs]
    pairs = [(key, value) for key, value in pairs if not is_blank(value)]
    own = reader.keyed([pair for pair in pairs if key_of(pair[0].text) in names], key_of)
    return own, [pair for pair in pairs if key_of(pair[0].text) not in names]


def _horror(reader: Reader, node: Node) -> Horror:
    special = {"sanity_value": read_horror}
    return Horror(**_valued(reader, node, Horror, "sanity_value", special, _VALUE))


def _shock(reader: Reader, node: Node) -> Shock:
    aliases = dict.fromkeys(("value", "strength"), "shock_value")
    return Shock(**_valued(reader, node, Shock, "shock_value", {}, aliases))


def _valued(
    reader: Reader, node: Node, kind: type[Struct], value: str, special: Mapping[str, Read], aliases: dict[str, str]
) -> dict[str, Any]:
    """Keys with values, or just `The carvings: 1`."""
    if short := _short_form(node, (*kind.__struct_fields__, *aliases)):
        node = Pairs(((Text("name", node.line), short[0]), (Text(value, node.line), short[1])), node.line)
    return reader.fields(node, kind, special, aliases | _NOTES | _SEEN_BY)


def _short_form(node: Node, keys: Collection[str]) -> tuple[Text, Text] | None:
    """The two halves of `words: words`, unless the first is meant as a key."""
    if not isinstance(node, Pairs) or len(node.pairs) != 1:
        return None
    key, value = node.pairs[0]
    is_key = key_of(key.text) in map(key_of, keys) or slip_for(key.text, ["name"])
    return (key, value) if isinstance(value, Text) and not is_key else None


def _find(cast: Cast, kind: PossessionKind | None, reader: Reader, node: Node) -> Find:
    special: dict[str, Read] = dict.fromkeys(("key", "reader"), lambda _, node: text(node))
    special |= {"sanity_value": read_horror, "picture": _picture}
    given = reader.fields(node, Possession, special, _VALUE | _IMAGE | {"description": "text", "title": "name"})
    placing = {name: given.pop(name) for name in ("key", "reader", "picture") if name in given}
    if len(given) == 1 and (known := _known(cast, cast.finds, placing.get("key", ""), given["name"])):
        return replace(known, **placing)
    given.setdefault("kind", kind or evident_kind(given))
    return Find(possession=Possession(**given), **placing)


def evident_kind(given: Collection[str]) -> PossessionKind:
    """What is studied, teaches or tests Sanity is a tome."""
    bookish = any(key in given for key in ("study_days", "sanity_value", "mythos", "spells"))
    return PossessionKind.TOME if bookish else PossessionKind.THING


def _handout(cast: Cast, reader: Reader, node: Node) -> Handout:
    handout = Handout(**reader.fields(node, Handout, {"picture": _picture}, _IMAGE | {"title": "name"}))
    is_only_named = handout == Handout(name=handout.name, key=handout.key)
    return (_known(cast, cast.handouts, handout.key, handout.name) if is_only_named else None) or handout


def _picture(_: Reader, node: Node) -> str:
    """A chapter that came from someone else must not hand out the Keeper's other files."""
    path = PureWindowsPath(text(node))  # knows both kinds of slash, and drives
    if path.anchor or any(not part.strip(". ") for part in path.parts):
        refusal = BadInput("picture", "“{name}” is outside the chapter's folder.", name=text(node))
        raise refusal.instead("Put the picture beside the chapter, and give its file's name.")
    return path.as_posix()


def _rest(_: Reader, node: Node) -> Rest:
    if (rested := read_flag(text(node))) is not None:
        return Rest.FULL if rested else Rest.NONE
    return choice(node, {rest.value: rest for rest in Rest})
