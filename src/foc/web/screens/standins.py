"""Stand-ins for a visit, which note what templates and helpers read of it, so that a `Memo` can keep their work."""

import contextvars
from collections.abc import Callable, Hashable, Iterator, Mapping
from enum import Enum
from functools import cached_property, partial, wraps
from types import FunctionType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from jinja2 import Template, Undefined
from jinja2.environment import TemplateModule
from jinja2.utils import missing
from markupsafe import Markup
from msgspec import Struct

from foc.campaign.memo import Answers, Inquiry, Memo
from foc.campaign.state import State
from foc.campaign.watched import Watched

from ..visit import Visit
from .names import NAMES, cards
from .registry import HELPERS

P = ParamSpec("P")
R = TypeVar("R")


class Pass(Inquiry):
    """One rendering of one visit. Seats are kept apart only so that they do not push out each other's pieces."""

    def __init__(self, visit: Visit, memo: Memo) -> None:
        super().__init__(Answers(visit), memo)
        self.seat = visit.seat.id
        self._tab = NAMES["tab"](visit)

    @cached_property
    def state(self) -> State:
        visit: Visit = self.source
        return visit.campaign.state

    def render(self, template: Template) -> str:
        token = _PASS.set(self)
        try:
            return self.piece((template, self.seat, self._tab), lambda: template.render().strip())
        finally:
            _PASS.reset(token)


_PASS = contextvars.ContextVar[Pass]("pass")


def as_a_whole(function: Callable[Concatenate[Visit, P], R]) -> Callable[Concatenate[Visit, P], R]:
    """What calls this depends on its result alone, and not on all that it reads.

    It is asked again at every rendering, so it must be quick, and take any hashable arguments without failing.
    """

    @wraps(function)
    def asked(visit: Visit, *args: Any) -> Any:
        return _PASS.get().ask(function, *args) if visit is _VISIT else cast(Any, function)(visit, *args)

    return cast(Callable[Concatenate[Visit, P], R], asked)


class _StandIn:
    pass


def _stand_in(reach: Callable[[Visit], Any], **within: Any) -> Any:
    """For what `reach` finds in a visit. Those of its traits that have stand-ins of their own are `within`."""

    def trait(visit: Visit, name: str) -> Any:
        value = getattr(reach(visit), name, missing)
        return value if value is None else within.get(name, value)

    class StandIn(_StandIn):
        def __getattribute__(self, name: str) -> Any:
            if (value := _PASS.get().ask(trait, name)) is missing:
                raise AttributeError(name)
            return value

    return StandIn()


class _Campaign(_StandIn):
    @property
    def state(self) -> State:
        return Watched(partial(_PASS.get().ask, _of_the_state))

    def __getattr__(self, name: str) -> Any:
        now = _PASS.get()
        now.ask(_never_the_same)
        return getattr(now.source.campaign, name)


def _of_the_state(visit: Visit, look_up: Callable[..., Any], *args: Any) -> Any:
    return look_up(_PASS.get().state, *args)


def _never_the_same(visit: Visit) -> object:
    """What else is read from the campaign cannot be followed."""
    return object()


class _Cards(_StandIn, Mapping[str, Any]):
    def __getitem__(self, id: str) -> Any:
        if (card := _PASS.get().ask(_card, id)) is None:
            raise KeyError(id)
        return card

    def __iter__(self) -> Iterator[str]:
        return (card.id for card in self.values())

    def __len__(self) -> int:
        return len(self.values())

    def values(self) -> Any:
        return _PASS.get().ask(_all_cards)


def _all_cards(visit: Visit) -> list[Any]:
    return list(cards(visit.view).values())


def _card(visit: Visit, id: str) -> Any:
    return cards(visit.view).get(id)


_VIEW = _stand_in(
    lambda visit: visit.view,
    conflict=_stand_in(lambda visit: visit.view.conflict),
    keeper=_stand_in(lambda visit: visit.view.keeper),
)
_VISIT = _stand_in(lambda visit: visit, view=_VIEW, campaign=_Campaign())
_STANDING: dict[str, Any] = {"visit": _VISIT, "view": _VIEW, "cards": _Cards()}


def named(name: str) -> Any:
    """What a variable of every template, or a helper, is during a pass."""
    if name in HELPERS and name not in _STANDING:
        _STANDING[name] = partial(HELPERS[name], _VISIT)
    if name in _STANDING:
        return _STANDING[name]
    return _PASS.get().ask(NAMES[name]) if name in NAMES else missing


_BY_VALUE = frozenset({str, int, bool, type(None), Markup})
_STEADY = (Struct, Enum, dict, _StandIn, TemplateModule, FunctionType, partial)


def _token(value: Any) -> object:
    """Shapes are frozen, and one that is unchanged is the same object. The piece keeps it, so its id is not reused."""
    if (kind := type(value)) in _BY_VALUE:
        return value if kind is str else (kind, value)
    if kind is list or kind is tuple:
        return (kind, *map(_token, value))
    if issubclass(kind, _STEADY):
        return id(value)
    return Undefined if issubclass(kind, Undefined) else object()  # such as `loop`, which changes and stays itself


def kept(site: Hashable, make: Callable[[], R], values: tuple[Any, ...]) -> R:
    """What `make` gives, which is to read nothing but these values and the stand-ins."""
    now = _PASS.get()
    return now.piece((site, now.seat, *map(_token, values)), make, held=values)
