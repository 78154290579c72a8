"""Rendering only what has changed, with nothing asked of the templates.

A region, a macro from `parts/` and a turn of a region's loop are each a piece of a `Memo`. Templates and helpers reach
the visit only through stand-ins that note what was read, so a piece is used again exactly when it would come out the
same. That holds as long as rendering has no effect but its HTML.
"""

import contextvars
import operator
from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping
from enum import Enum
from functools import partial, wraps
from types import FunctionType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from jinja2 import Environment, Template, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, missing
from markupsafe import Markup
from msgspec import Struct

from foc.campaign.memo import Answers, Inquiry, Memo

from ..visit import Visit
from .names import NAMES, cards
from .registry import HELPERS

P = ParamSpec("P")
R = TypeVar("R")

_PARTS = "parts/"


class Pass(Inquiry):
    """One rendering of one visit. Seats are kept apart only so that they do not push out each other's pieces."""

    def __init__(self, visit: Visit, memo: Memo) -> None:
        super().__init__(Answers(visit), memo)
        self.seat = visit.seat.character or visit.seat.role
        self._tab = NAMES["tab"](visit)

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


# The stand-ins.


class _StandIn:
    pass


def _stand_in(reach: Callable[[Visit], Any], **within: Any) -> Any:
    """For what `reach` finds in a visit. Those of its traits that have stand-ins of their own are `within`."""

    def trait(visit: Visit, name: str) -> Any:
        value = getattr(reach(visit), name, missing)
        return value if value is None else within.get(name, value)

    class StandIn(_StandIn):
        def __getattribute__(self, name: str) -> Any:
            if name == "campaign":
                _PASS.get().ask(_never_the_same)
                return _PASS.get().source.campaign
            if (value := _PASS.get().ask(trait, name)) is missing:
                raise AttributeError(name)
            return value

    return StandIn()


def _never_the_same(visit: Visit) -> object:
    """What is read straight from the campaign cannot be followed."""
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
_VISIT = _stand_in(lambda visit: visit, view=_VIEW)
_STANDING: dict[str, Any] = {"visit": _VISIT, "view": _VIEW, "cards": _Cards()}


class _Names(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if (found := super().resolve_or_missing(key)) is not missing:
            return found
        if key in HELPERS and key not in _STANDING:
            _STANDING[key] = partial(HELPERS[key], _VISIT)
        if key in _STANDING:
            return _STANDING[key]
        return _PASS.get().ask(NAMES[key]) if key in NAMES else missing


# The pieces.

_BY_VALUE = frozenset({str, int, bool, type(None), Markup})
_STEADY = (Struct, Enum, dict, _StandIn, TemplateModule, FunctionType, partial)


def _token(value: Any) -> Hashable:
    """Shapes are frozen, and one that is unchanged is the same object. The piece keeps it, so its id is not reused."""
    if (kind := type(value)) in _BY_VALUE:
        return value if kind is str else (kind, value)
    if kind is list or kind is tuple:
        return (kind, *map(_token, value))
    if issubclass(kind, _STEADY):
        return id(value)
    return Undefined if issubclass(kind, Undefined) else object()  # such as `loop`, which changes and stays itself


def _kept(site: Hashable, make: Callable[[], str], values: tuple[Any, ...]) -> str:
    now = _PASS.get()
    return now.piece((site, now.seat, *map(_token, values)), make, held=values)


def _kept_macro(macro: Callable[..., str]) -> Callable[..., str]:
    def call(*args: Any, **named: Any) -> str:
        if named:
            return _kept((macro, *named), partial(macro, *args, **named), (*args, *named.values()))
        return _kept(macro, partial(macro, *args), args)

    return call


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for statement in node.find_all(nodes.Import):
            # Names are looked up as they are used, so one module serves every visit.
            statement.with_context &= not str(getattr(statement.template, "value", "")).startswith(_PARTS)
        if not str(self.name).startswith(_PARTS):
            for number, loop in enumerate(list(_outer_loops(node))):
                _keep_turns(loop, f"{id(self.environment)} {self.name} {number}", self.environment)
        super().visit_Template(node, frame)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        if keep := str(self.name).startswith(_PARTS) and isinstance(macro_ref.node, nodes.Macro):
            self.write("environment.kept_macro(")
        super().macro_def(macro_ref, frame)
        self.write(")" if keep else "")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja would ask each function whether it wants the context, which takes longer than most calls. None does."""
        self.write("environment.call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


def _outer_loops(node: nodes.Node) -> Iterator[nodes.For]:
    """An include sees variables that its loop does not name, so such a loop is left as it is."""
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.For) and not (child.recursive or child.find((nodes.Include, nodes.NSRef))):
            yield child
        elif not isinstance(child, nodes.Macro):
            yield from _outer_loops(child)


def _keep_turns(loop: nodes.For, site: str, environment: Environment) -> None:
    """Wrap the body as if in `{% call kept_turn(site, every, name, in, it) %}`."""
    names = sorted({name.name for part in loop.body for name in part.find_all(nodes.Name) if name.ctx == "load"})
    arguments = [nodes.Const(site), *(nodes.Name(name, "load") for name in names)]
    call = nodes.Call(nodes.EnvironmentAttribute("kept_turn"), arguments, [], None, None)
    loop.body = [nodes.CallBlock(call, [], [], loop.body).set_lineno(loop.lineno).set_environment(environment)]


class _Template(Template):
    def make_module(self, *args: Any, **options: Any) -> TemplateModule:
        """A module without a context is kept for good, so while it is made there is no visit for it to read."""
        make = partial(super().make_module, *args, **options)
        return make() if args else contextvars.Context().run(make)


class Keeping(Environment):
    """Its templates can be rendered only by a `Pass`."""

    code_generator_class, context_class, template_class = _Generator, _Names, _Template
    call, kept_macro = staticmethod(operator.call), staticmethod(_kept_macro)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return self.globals  # Jinja's chain of maps is slow to copy, and each rendering copies it

    @staticmethod
    def kept_turn(site: str, *values: Any, caller: Callable[[], str]) -> str:
        return _kept(site, caller, values)
