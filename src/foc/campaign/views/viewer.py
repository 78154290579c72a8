"""A seat's sight together with its language. It notes what each piece of a view reads, so that pieces can be kept."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from foc.rules.words import Translate

from ..events import Secret, said
from ..memo import Pass, Pieces
from ..seats import Seat
from ..sight import Sight
from ..state import State
from ..watched import Watched, changes

P = ParamSpec("P")
R = TypeVar("R")

_MOST_TREES = 200


class Viewer(Watched, Sight):
    def __init__(
        self, seen: State, now: Pass[set[object]], seat: Seat, translate: Translate, *, steadied: bool = False
    ) -> None:
        super().__init__(seen, now, steadied=steadied)
        self.seat, self.is_keeper, self.translate = seat, seat.is_keeper, translate

    @property
    def steady(self) -> "Viewer":
        """For pieces that have no use for the traits that `steady.py` calls fleeting, and so outlast them."""
        return self if self._steadied else Viewer(self._state, self._now, self.seat, self.translate, steadied=True)

    def once(self, find: Callable[["Viewer"], R]) -> R:
        """What many pieces need, worked out once for all who see the same things. It must not depend on the seat."""
        if (key := (find, self._steadied)) not in self._state.derived:
            apart: Pass[set[object]] = Pass({}, set())
            found = find(Viewer(self._state, apart, self.seat, self.translate, steadied=self._steadied))
            self._state.derived[key] = found, apart.reads
        found, reads = self._state.derived[key]
        self._now.reads |= reads
        return found

    def text(self, fact: Any) -> str:
        """A fact of an event, or a phrase, as this seat reads it."""
        if isinstance(fact, Secret):
            fact = fact.keeper if self.is_keeper else fact.others
        return said(fact, self.translate)


def piece(make: Callable[Concatenate[Viewer, P], R]) -> Callable[Concatenate[Viewer, P], R]:
    """Keep what a function makes of a viewer and perhaps a thing, until something that it looked up changes."""

    @wraps(make)
    def kept(viewer: Viewer, *given: Any) -> Any:
        return viewer._now.piece((make, getattr(given[0], "id", None)) if given else make, make, viewer, given)

    return cast(Callable[Concatenate[Viewer, P], R], kept)


class Memo:
    """The pieces of the views that were last built. For one thread at a time."""

    def __init__(self) -> None:
        self._trees: dict[Hashable, tuple[State, Pieces]] = {}

    def build(self, make: Callable[..., R], seen: State, seat: Seat, translate: Translate, *given: Any) -> R:
        """`make(viewer, *given)`, with a viewer of the things that are `seen`."""
        before, pieces = self._trees.get(key := (make, seat, translate)) or (seen, {})
        now = Pass(pieces, changes(before, seen))
        made = make(Viewer(seen, now, seat, translate), *given)
        if len(self._trees) >= _MOST_TREES:
            self._trees.clear()
        self._trees[key] = seen, now.pieces
        return made
