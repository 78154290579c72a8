"""The NPCs, things and handouts of a chapter or a scene."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from pathlib import PureWindowsPath
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import BadInput, Character
from foc.rules.chapters import Find, Handout, Npc
from foc.rules.marks import read_any_mark, with_notes
from foc.rules.names import fold
from foc.rules.possessions import Possession, PossessionKind

from .lists import distinct, listed, told_apart
from .nodes import Node, Pairs, Text, is_blank
from .reader import Read, Reader, read_horror
from .spelling import key_of
from .values import text

C = TypeVar("C", Npc, Find, Handout)
_ReadZone = Callable[[Node], str]

IMAGE = {"image": "picture"}
SANITY_VALUE = dict.fromkeys(("value", "sanity", "sanity loss", "san"), "sanity_value")
_LISTS = {"tomes": PossessionKind.TOME, "clues": PossessionKind.CLUE, "possessions": None}
_POINTING = {"revelations": "reveals", "leads": "leads_to"}
_PORTRAIT = ("picture", "portrait", "image")

CAST_KEYS = ("npcs", "handouts", *_LISTS)  # which both a chapter and a scene have
CAST_ALIASES = {"creatures": "npcs", "things": "possessions", "items": "possessions"}


class Cast(Struct):
    """What a scene can hold by naming it."""

    own: list[Npc | Find | Handout] = []  # the chapter's
    named: list[Npc | Find | Handout] = []  # those of them that a scene has taken
    earlier: list[Npc] = []  # the NPCs of the scenes so far, the latest first
    pointers: list[tuple[str, Node]] = []  # what its clues name, under which key, to be looked up last

    def take(self, kind: type[C], key: str, name: str) -> C | None:
        """One of the chapter's own."""
        if found := _meant(self.own, kind, key, name):
            self.named.append(found)
        return found


def _meant(among: Iterable[object], kind: type[C], key: str, name: str) -> C | None:
    """One that has a key answers to its name too."""
    alike = [one for one in among if isinstance(one, kind)]
    found = [one for one in alike if fold(one.identity) == fold(key or name)]
    found += [one for one in alike if not key and fold(one.name) == fold(name)]
    return next(iter(found), None)


def read_cast(cast: Cast, zone_at: _ReadZone, reader: Reader, nodes: Mapping[str, Node]) -> dict[str, Any]:
    """The NPCs, possessions and handouts of a chapter or a scene, from the nodes under `CAST_KEYS`."""
    npcs = distinct(Character, partial(_npc, cast, zone_at), reader, nodes["npcs"])
    finds = [
        one
        for key, kind in _LISTS.items()
        for one in listed(Possession, partial(_find, cast, kind), reader, nodes[key])
    ]
    handouts = distinct(Handout, partial(_handout, cast), reader, nodes["handouts"])
    cast.earlier[:0] = npcs
    return {"npcs": npcs, "possessions": told_apart(reader, finds), "handouts": handouts}


def _npc(cast: Cast, zone_at: _ReadZone, reader: Reader, node: Node) -> Npc:
    """A sheet with a `key`, a `zone`, `hidden` and a `picture`. A name alone brings back one who is in the cast."""
    own, pairs = _parted(reader, node, ("key", "zone", "hidden", "secret", *_PORTRAIT))
    picture = "".join(
        reader.each([own[word] for word in _PORTRAIT if word in own][:1], partial(read_picture_name, reader))
    )
    hidden = any(reader.read(own[word], bool) for word in ("hidden", "secret") if word in own)
    key, zone = text(own["key"]) if "key" in own else "", ""
    if "zone" in own:
        with reader.noting(own["zone"]):
            zone = zone_at(own["zone"])
    keys = [key_of(typed.text) for typed, _ in pairs]
    if keys == ["name"]:
        mark = read_any_mark(text(pairs[0][1]))
        if known := cast.take(Npc, key, mark.text):
            hidden = hidden or known.hidden
        if known := known or _meant(cast.earlier, Npc, key, mark.text):
            key = known.key
            sheet = replace(known.sheet, notes=with_notes(known.notes, mark.notes))
            return Npc(sheet=sheet, key=key, zone=zone, hidden=hidden or mark.hidden, picture=picture or known.picture)
    if "role" not in keys:
        pairs.append((Text("role", node.line), Text("npc", node.line)))
    sheet = reader.read(Pairs(tuple(pairs), node.line), Character)
    if not sheet.is_npc:
        raise BadInput("role", "{who} is listed under `npcs`, but has the role of an investigator.", who=sheet.name)
    mark = read_any_mark(sheet.name)
    sheet = replace(sheet, name=mark.text, notes=with_notes(sheet.notes, mark.notes))
    if any(isinstance(one, Npc) and fold(one.identity) == fold(key or sheet.name) for one in cast.own):
        refusal = BadInput(
            "repeated-key", "{who} has one sheet here, and another in the chapter's own `npcs`.", who=sheet.name
        )
        raise refusal.instead("Give only the name here.")
    return Npc(sheet=sheet, key=key, zone=zone, hidden=hidden or mark.hidden, picture=picture)


def _parted(reader: Reader, node: Node, names: Collection[str]) -> tuple[dict[str, Node], list[tuple[Text, Node]]]:
    """The values under these names, and the other pairs. Blank ones are left out."""
    pairs = list(node.pairs) if isinstance(node, Pairs) else [(Text("name", node.line), node)]
    if len(pairs) == 1 and isinstance(under := pairs[0][1], Pairs) and key_of(pairs[0][0].text) != "name":
        pairs = [(Text("name", node.line), pairs[0][0]), *under.pairs]
    pairs = [(key, value) for key, value in pairs if not is_blank(value)]
    own = reader.keyed([pair for pair in pairs if key_of(pair[0].text) in names], key_of)
    return own, [pair for pair in pairs if key_of(pair[0].text) not in names]


def _find(cast: Cast, kind: PossessionKind | None, reader: Reader, node: Node) -> Find:
    special: dict[str, Read] = dict.fromkeys(("key", "reader"), lambda _, node: text(node))
    special |= {"sanity_value": read_horror, "picture": read_picture_name}
    special |= _pointing(cast) | {"source": lambda _, node: _pointer(cast, "source", node)}
    aliases = SANITY_VALUE | IMAGE | _POINTING | {"description": "text", "title": "name", "from": "source"}
    given = reader.fields(node, Possession, special, aliases)
    placing = {name: given.pop(name) for name in Find.__struct_fields__ if name in given}
    if len(given) == 1 and (known := cast.take(Find, placing.get("key", ""), given["name"])):
        return replace(known, **placing)
    given.setdefault("kind", kind or evident_kind(given))
    if "source" in placing and given["kind"] is not PossessionKind.CLUE:
        raise BadInput("unknown-key", "Only a clue has a source.").instead("List it under `clues`.")
    return Find(possession=Possession(**given), **placing)


def _pointing(cast: Cast) -> dict[str, Read]:
    def read(key: str, reader: Reader, node: Node) -> tuple[str, ...]:
        return reader.each([node] if isinstance(node, Text) else reader.items(node), partial(_pointer, cast, key))

    return {key: partial(read, key) for key in ("reveals", "leads_to")}


def _pointer(cast: Cast, key: str, node: Node) -> str:
    typed = text(node)
    cast.pointers.append((key, node))
    return typed


def evident_kind(given: Collection[str]) -> PossessionKind:
    """What is studied, teaches or tests Sanity is a tome."""
    bookish = any(key in given for key in ("study_days", "sanity_value", "mythos", "spells"))
    return PossessionKind.TOME if bookish else PossessionKind.THING


def _handout(cast: Cast, reader: Reader, node: Node) -> Handout:
    handout = Handout(
        **reader.fields(
            node, Handout, {"picture": read_picture_name} | _pointing(cast), IMAGE | _POINTING | {"title": "name"}
        )
    )
    is_only_named = handout == Handout(name=handout.name, key=handout.key)
    return (cast.take(Handout, handout.key, handout.name) if is_only_named else None) or handout


def read_picture_name(_: Reader, node: Node) -> str:
    """A chapter that came from someone else must not hand out the Keeper's other files."""
    path = PureWindowsPath(text(node))  # knows both kinds of slash, and drives
    if path.anchor or any(not part.strip(". ") for part in path.parts):
        refusal = BadInput("picture", "“{name}” is outside the chapter's folder.", name=text(node))
        raise refusal.instead("Put the picture beside the chapter, and give its file's name.")
    return path.as_posix()
