"""NPCs, things and handouts: each is one thing in the campaign, which reads as a chapter file would have it."""

from collections.abc import Collection, Iterable
from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import asdict, replace

from foc.rules import chapters as written
from foc.rules.character import Character, Role
from foc.rules.matching import might_mean
from foc.rules.names import fold
from foc.rules.possessions import Possession

from .pictures import file_of
from .state import State
from .things import Handout, Id, Item, KeptChapter, Person

Kept = Person | Item | Handout
Entry = written.Npc | written.Find | written.Handout
KINDS: dict[type[Entry], type[Kept]] = {written.Npc: Person, written.Find: Item, written.Handout: Handout}

_SHEET = Character.__struct_fields__
MARKS_OF_PLAY = ("revealed", *_SHEET[_SHEET.index("in_play") :])
_NOWHERE = "cast"  # no scene has this id
_OF_A_HANDOUT = ("name", "kind", "text", "language", "notes")


def kept(state: State, id: Id | None) -> Kept | None:
    thing = state.things.get(id or "")
    return thing if isinstance(thing, Person | Item | Handout) else None


def cast_of(state: State, chapter: KeptChapter) -> list[Kept]:
    """Oldest first."""
    return sorted(filter(None, (kept(state, id) for id in chapter.cast)), key=lambda one: one.order)


def chapters_with(state: State, id: Id) -> list[KeptChapter]:
    return [chapter for chapter in state.all(KeptChapter) if id in chapter.cast]


def in_the_cast(state: State) -> list[Kept]:
    """All that waits, but for what its NPCs carry."""
    things = (item for item in state.waiting(Item) if not item.parent)
    return [*state.waiting(Person), *things, *state.waiting(Handout)]


def acquaintances(state: State) -> list[Person]:
    """The living, wherever they are, but for those who are only in a chapter as yet."""
    return [one for one in (*state.living(), *state.waiting(Person)) if not one.unmet]


def with_opened(state: State, ids: Collection[str]) -> State:
    """For a view that also has these of the cast, with what they carry, though in no scene."""
    opened = [thing for id in ids if (thing := kept(state, id)) and thing.waiting]
    opened += [item for thing in opened for item in state.children(Item, thing.id)]
    out = {thing.id: replace(thing, waiting=False, scene=_NOWHERE) for thing in opened}
    return state.after(state.things | out, out) if out else state


def with_those_named(state: State, words: str) -> State:
    """For a search, which finds the cast by name. Only the Keeper's view has any of them."""
    named = (one for one in in_the_cast(state) if all(might_mean(word, one.name) for word in words.split()))
    return with_opened(state, [one.id for one in named])


def has_come_out(thing: Kept) -> bool:
    """Whether play has had it, and not only the tray."""
    match thing:
        case Person():
            return not thing.hidden or thing.dead or bool(thing.out or thing.faced_by)
        case Item():
            return not thing.hidden or bool(thing.parent or thing.faced_by or thing.known_by)
        case Handout():
            return bool(thing.holders or thing.on_screen)


def can_come(thing: Kept) -> bool:
    if isinstance(thing, Person):
        return thing.is_npc and not thing.dead
    return not thing.holders if isinstance(thing, Handout) else thing.hidden and not (thing.parent or thing.known_by)


def as_entry(state: State, thing: Kept, key: str = "") -> Entry:
    key, picture = "" if fold(key) == fold(thing.name) else key, file_of(state, thing.id)
    match thing:
        case Person():
            return written.Npc(sheet=plain_sheet(thing, state.children(Item, thing.id)), key=key, picture=picture)
        case Item():
            return written.Find(possession=_possession(thing), key=key, picture=picture)
        case Handout():
            return written.Handout(**_taken(thing, _OF_A_HANDOUT), key=key, picture=picture)


def plain_sheet(person: Person, carried: Iterable[Item]) -> Character:
    return replace(Character(**_taken(person, _SHEET)), possessions=tuple(map(_possession, carried)))


def unhurt(state: State, npc: Person) -> Character:
    """As if play had never met it: alive, in full strength, and no investigator."""
    entry = as_entry(state, npc)
    assert isinstance(entry, written.Npc)
    if npc.unmet:
        return entry.sheet
    strengths = (chapter.cast[npc.id].brought_on for chapter in chapters_with(state, npc.id))
    members, role = max(1, npc.members, *strengths), npc.role if npc.is_npc else Role.SUPPORTING
    return replace(entry.sheet, **_taken(Character(name=""), (*MARKS_OF_PLAY, "player")), members=members, role=role)


def traits_of(entry: Entry) -> dict[str, Any]:
    """What it says of the thing itself, which is the same in every scene."""
    match entry:
        case written.Npc():
            return asdict(entry.sheet) | {"picture": entry.picture}
        case written.Find():
            return asdict(entry.possession) | {"picture": entry.picture}
        case written.Handout():
            return _taken(entry, (*_OF_A_HANDOUT, "picture"))


def with_traits(entry: Entry, traits: dict[str, Any]) -> Entry:
    own = {trait: value for trait, value in traits.items() if trait != "picture"}
    entry = replace(entry, picture=traits.get("picture", entry.picture))
    match entry:
        case written.Npc():
            return replace(entry, sheet=replace(entry.sheet, **own))
        case written.Find():
            return replace(entry, possession=replace(entry.possession, **own))
        case written.Handout():
            return replace(entry, **own)


def blank_traits(entry: Entry) -> dict[str, Any]:
    """Those of one of its kind of which nothing is said."""
    blanks: dict[type, Entry] = {
        written.Npc: written.Npc(sheet=Character(name="")),
        written.Find: written.Find(possession=Possession(name="")),
        written.Handout: written.Handout(name=""),
    }
    return traits_of(blanks[type(entry)])


def checksums(entry: Entry) -> dict[str, int]:
    """Of each trait of which it says anything."""
    blank = blank_traits(entry)
    said = {trait: value for trait, value in traits_of(entry).items() if value != blank[trait]}
    return {trait: checksum(value) for trait, value in said.items()}


def checksum(value: object) -> int:
    return crc32(msgspec.json.encode(value, order="deterministic"))


def _possession(item: Item) -> Possession:
    return Possession(**_taken(item, Possession.__struct_fields__))


def _taken(thing: object, traits: tuple[str, ...]) -> dict[str, Any]:
    return {trait: getattr(thing, trait) for trait in traits}
