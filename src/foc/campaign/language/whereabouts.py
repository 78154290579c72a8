"""Which scene a command is meant for, while several are running."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from foc.rules.refusal import Refusal

from ..sight import Sight
from ..state import State, is_lasting
from ..things import Handout, Id, Person, Thing

Arguments = dict[str, Any]


def in_another_scene(name: object) -> Refusal:
    return Refusal("apart", "{name} is in another scene.", name=name)


def read_where_meant(read: Callable[[Sight], Arguments], sight: Sight) -> tuple[Arguments, Id | None]:
    """The Keeper's line is read in the scene of those whom it names. With people of several scenes it has none."""
    if not sight.seat.is_keeper:
        arguments = read(sight)
        if away := [one for one in _named(arguments) if not is_lasting(one) and _is_away(sight, one)]:
            raise in_another_scene(_name(sight, away[0]))
        return arguments, sight.focus
    if not sight.is_split:
        return read(sight), sight.focus
    try:
        arguments = read(sight)
    except Refusal:
        for scene in sight.running_scenes():
            with suppress(Refusal):
                if scene.id in _scenes(sight, arguments := read(Sight(sight, sight.seat, scene.id))):
                    return _in_one_scene(sight, arguments)
        raise
    if (first := next(iter(_scenes(sight, arguments)), sight.focus)) != sight.focus:
        arguments = read(Sight(sight, sight.seat, first))
    return _in_one_scene(sight, arguments)


def _in_one_scene(sight: Sight, arguments: Arguments) -> tuple[Arguments, Id | None]:
    first, *others = _scenes(sight, arguments) or [sight.focus]
    if others and not all(isinstance(one, Person | Handout) for one in _named(arguments)):
        raise in_another_scene(_name(sight, next(one for one in _named(arguments) if sight.where(one) == others[0])))
    return arguments, None if others else first


def _named(arguments: Arguments) -> list[Thing]:
    values = (one for value in arguments.values() for one in (value if isinstance(value, list) else [value]))
    return [one for one in values if isinstance(one, Thing)]


def _scenes(state: State, arguments: Arguments) -> list[Id]:
    """A handout can be given to anyone, wherever it lay."""
    placed = (one for one in _named(arguments) if not isinstance(one, Handout) and not is_lasting(one))
    return list(dict.fromkeys(state.where(one) or "" for one in placed if state.is_onstage(one)))


def _is_away(sight: Sight, thing: Thing) -> bool:
    bearer = sight.bearer(thing)
    return isinstance(bearer, Person) and not bearer.dead and bearer.scene != sight.focus


def _name(state: State, thing: Thing) -> str:
    bearer = state.bearer(thing)
    return str(getattr(bearer, "name", None) or getattr(bearer, "text", None) or f"@{bearer.id}")
