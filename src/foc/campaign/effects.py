"""The six ways in which a campaign changes. Stored entries hold these, and opening a campaign applies them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from .things import COUNTERS, Id, Thing, kind_of


class Add(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag="add"):
    thing: Thing

    @property
    def id(self) -> Id:
        return self.thing.id


class Remove(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag="remove"):
    thing: Thing

    @property
    def id(self) -> Id:
        return self.thing.id


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"):
    """A change to one trait of one thing. Values are plain JSON."""

    kind: str
    id: Id
    trait: str


class Set(Change, frozen=True, tag="set"):
    """Compare and set. With a key it is one line of a table, such as a skill, and null is no line."""

    before: Any
    after: Any
    key: str | None = None


class Count(Change, frozen=True, tag="count"):
    by: int


class Gain(Change, frozen=True, tag="gain"):
    """One more in a list, such as a stunt or a marked box."""

    item: Any
    at: int


class Lose(Change, frozen=True, tag="lose"):
    item: Any
    at: int


Effect = Add | Remove | Set | Count | Gain | Lose


class Misfit(Exception):
    """An effect met a thing that is not as it expected."""

    def __init__(self, effect: Effect) -> None:
        super().__init__(f"{effect} does not fit")
        self.effect = effect


class UnknownTrait(Misfit):
    """The thing is there, but has no such trait in this version."""


def reverse(effect: Effect) -> Effect:
    match effect:
        case Add():
            return Remove(effect.thing)
        case Remove():
            return Add(effect.thing)
        case Set():
            return replace(effect, before=effect.after, after=effect.before)
        case Count():
            return replace(effect, by=-effect.by)
        case Gain():
            return Lose(effect.kind, effect.id, effect.trait, effect.item, effect.at)
        case Lose():
            return Gain(effect.kind, effect.id, effect.trait, effect.item, effect.at)


def apply(things: dict[Id, Thing], effects: Iterable[Effect]) -> None:
    """Change `things` in place. No rule runs here, so mending a rule never rewrites a stored game."""
    for effect in effects:
        thing = things.get(effect.id)
        if isinstance(effect, Add) and thing is None:
            things[effect.id] = effect.thing
        elif isinstance(effect, Remove) and thing == effect.thing:
            del things[effect.id]
        elif isinstance(effect, Change) and thing is not None:
            if effect.trait not in _traits(type(thing)):
                raise (UnknownTrait if effect.kind == kind_of(thing) else Misfit)(effect)
            things[effect.id] = replace(thing, **{effect.trait: _changed(thing, effect)})
        else:
            raise Misfit(effect)


def _changed(thing: Thing, effect: Set | Count | Gain | Lose) -> Any:
    value, kind = getattr(thing, effect.trait), _traits(type(thing))[effect.trait]
    if isinstance(effect, Count):
        return value + effect.by
    if isinstance(effect, Set):
        return _set(value, kind, effect)
    items, [item] = list(value), msgspec.convert([effect.item], kind)
    if isinstance(effect, Gain):
        items.insert(effect.at, item)
    elif item in items:
        del items[effect.at if items[effect.at : effect.at + 1] == [item] else items.index(item)]
    else:
        raise Misfit(effect)
    return tuple(items)


def _set(value: Any, kind: Any, effect: Set) -> Any:
    if effect.key is None:
        if value != msgspec.convert(effect.before, kind):
            raise Misfit(effect)
        return msgspec.convert(effect.after, kind)
    before, after = (
        msgspec.convert({} if plain is None else {effect.key: plain}, kind) for plain in (effect.before, effect.after)
    )
    if value.get(effect.key) != before.get(effect.key):
        raise Misfit(effect)
    return {key: line for key, line in (value | after).items() if key != effect.key or after}


def difference(before: Mapping[Id, Thing], after: Mapping[Id, Thing]) -> Iterator[Effect]:
    """The effects that lead from one state to the other."""
    for id, old in before.items():
        new = after.get(id)
        if new is None:
            yield Remove(old)
        elif new is not old:
            for trait, was, now in zip(old.__struct_fields__, astuple(old), astuple(new), strict=True):
                if was != now:
                    yield from _changes(kind_of(old), id, trait, was, now)
    # Through JSON and back, so that the state in memory is exactly what reopening the file will give.
    yield from (Add(msgspec.convert(_plain(new), type(new))) for id, new in after.items() if id not in before)


def _changes(kind: str, id: Id, trait: str, old: Any, new: Any) -> Iterator[Effect]:
    if trait in COUNTERS:
        yield Count(kind, id, trait, new - old)
    elif isinstance(old, dict):
        for key in old | new:
            if old.get(key) != new.get(key):
                yield Set(kind, id, trait, _plain(old.get(key)), _plain(new.get(key)), str(key))
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _list_changes(kind, id, trait, list(old), new)
    else:
        yield Set(kind, id, trait, _plain(old), _plain(new))


def _list_changes(kind: str, id: Id, trait: str, items: list[Any], wanted: tuple[Any, ...]) -> Iterator[Effect]:
    for at, item in enumerate(wanted):
        while at < len(items) and items[at] != item and (item in items[at:] or items[at] not in wanted[at:]):
            yield Lose(kind, id, trait, _plain(items.pop(at)), at)
        if items[at : at + 1] != [item]:
            items.insert(at, item)
            yield Gain(kind, id, trait, _plain(item), at)
    while len(items) > len(wanted):
        yield Lose(kind, id, trait, _plain(items.pop()), len(items))


def _plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def _traits(kind: type[Thing]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}
