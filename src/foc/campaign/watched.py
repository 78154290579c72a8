"""A state that notes what is looked up in it, so that a `Memo` can tell when work on it still stands."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast, get_args

from .memo import Answers
from .state import State, T
from .things import Id, Thing

_KINDS = set(get_args(Thing))
_BY_KIND = (State.find, State.all, State._having)
_MOST_ANSWERS = 2_000


def answers_after(before: Answers | None, state: State) -> Answers:
    """For a new state, starting with what was answered of an earlier one about the kinds that have not changed."""
    answers = Answers(state)
    if before is not None and len(before) < _MOST_ANSWERS:
        old, new = before.source.things, state.things
        same = _KINDS - {type(thing) for id, thing in new.items() if old.get(id) is not thing}
        same -= {type(thing) for id, thing in old.items() if new.get(id) is not thing}
        answers.update(before)
        for question in [one for one in before if one[0] not in _BY_KIND or one[1] not in same]:
            del answers[question]
    return answers


class Watched(State):
    """It holds no things. `ask` takes a function of the real state, and its other arguments."""

    def __init__(self, ask: Callable[..., Any]) -> None:
        self.ask, self.derived = ask, {}
        self.things = cast(dict[Id, Thing], _Things(ask))

    def find(self, kind: type[T], id: Id | None) -> T | None:
        found: T | None = self.ask(State.find, kind, id)
        return found

    def all(self, kind: type[T]) -> list[T]:
        return list(self.ask(State.all, kind))

    def _having(self, kind: type[T], trait: str, value: Id | None) -> list[T]:
        return list(self.ask(State._having, kind, trait, value))


class _Things(Mapping[Id, Thing]):
    def __init__(self, ask: Callable[..., Any]) -> None:
        self._ask = ask

    def __getitem__(self, id: Id) -> Thing:
        found: Thing | None = self._ask(State.find, object, id)
        if found is None:
            raise KeyError(id)
        return found

    def __iter__(self) -> Iterator[Id]:
        yield from self._ask(_ids)

    def __len__(self) -> int:
        return len(self._ask(_ids))


def _ids(state: State) -> list[Id]:
    return list(state.things)
