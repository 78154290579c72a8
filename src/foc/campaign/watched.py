"""A state that notes what is looked up in it, and which of those look-ups a later state would answer otherwise."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, cast, get_args

from .memo import Pass
from .state import Link, State, T, differing
from .steady import steady
from .things import Id, Person, Thing

_ANYTHING, _STEADY, _MARK = object(), object(), object()
_LINKS = get_args(Link)


def changes(before: State, after: State) -> set[object]:
    mark = before.derived.setdefault(_MARK, object())  # stands for it without keeping it alive
    if mark not in after.derived:
        after.derived[mark] = {read for was, now in differing(before, after) for read in _upset(was, now)}
    found: set[object] = after.derived[mark]
    return found


def _upset(was: Thing | None, now: Thing | None) -> Iterator[Hashable]:
    is_steady = isinstance(was, Person) and isinstance(now, Person) and steady(was) is steady(now)
    for thing in filter(None, (was, now)):
        kind = type(thing)
        yield from (_ANYTHING, thing.id, kind, *[(kind, link, getattr(thing, link, None)) for link in _LINKS])
        if not is_steady:
            yield from ((_STEADY, thing.id), (_STEADY, kind))


class Watched(State):
    """It holds no things of its own. If it is `steadied`, it shows people without their fleeting traits."""

    def __init__(self, state: State, now: Pass[set[object]], *, steadied: bool = False) -> None:
        self._state, self._now, self._steadied = state, now, steadied

    @property
    def things(self) -> dict[Id, Thing]:  # type: ignore[override]
        return cast(dict[Id, Thing], _Things(self))

    def find(self, kind: type[T], id: Id | None) -> T | None:
        self._now.reads.add((_STEADY, id) if self._steadied else id)
        found: Any = self._state.find(kind, id)
        return steady(found) if self._steadied and type(found) is Person else found  # type: ignore[return-value]

    def all(self, kind: type[T]) -> list[T]:
        self._now.reads.add((_STEADY, kind) if self._steadied else kind)
        found: list[Any] = self._state.all(kind)
        return list(map(steady, found)) if self._steadied and kind is Person else found  # type: ignore[arg-type]

    def _having(self, kind: type[T], link: Link, value: Id | None) -> list[T]:
        self._now.reads.add((kind, link, value))
        return self._state._having(kind, link, value)


class _Things(Mapping[Id, Thing]):
    def __init__(self, watched: Watched) -> None:
        self._watched = watched

    def __getitem__(self, id: Id) -> Thing:
        found: Thing | None = self._watched.find(cast(Any, object), id)
        if found is None:
            raise KeyError(id)
        return found

    def __iter__(self) -> Iterator[Id]:
        self._watched._now.reads.add(_ANYTHING)
        return iter(self._watched._state.things)

    def __len__(self) -> int:
        return len(list(iter(self)))
