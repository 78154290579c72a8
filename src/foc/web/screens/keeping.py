"""Rendering only what has changed, with nothing asked of the templates.

A region, a macro from `parts/` and a turn of a region's loop are each a piece of a `Memo`. Templates and helpers reach
the visit only through stand-ins that note what was read, so a piece is used again exactly when it would come out the
same. That holds as long as rendering has no effect but its HTML.
"""

import contextvars
import operator
from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from enum import Enum
from functools import cached_property, lru_cache, partial, wraps
from itertools import count
from types import FunctionType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from jinja2 import Environment, Template, TemplateNotFound, Undefined, meta, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import Markup, escape
from msgspec import Struct

from foc.campaign.memo import Answers, Inquiry, Memo
from foc.campaign.state import State
from foc.campaign.watched import Watched

from ..visit import Visit
from .names import NAMES, cards
from .registry import HELPERS

P = ParamSpec("P")
R = TypeVar("R")

_PARTS = "parts/"
_SITES = count()


class Pass(Inquiry):
    """One rendering of one visit. Seats are kept apart only so that they do not push out each other's pieces."""

    def __init__(self, visit: Visit, memo: Memo) -> None:
        super().__init__(Answers(visit), memo)
        self.seat = visit.seat.character or visit.seat.role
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


def _token(value: Any) -> object:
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
            statement.with_context &= not _imports_a_part(statement)
        if not str(self.name).startswith(_PARTS):
            node.body = _in_pieces(node.body)
            node.set_environment(self.environment)
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")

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


def _imports_a_part(link: nodes.Node) -> bool:
    return isinstance(link, nodes.Import) and str(getattr(link.template, "value", "")).startswith(_PARTS)


def _in_pieces(body: list[nodes.Node]) -> list[nodes.Node]:
    """Each statement is a piece, and so is each turn of an outermost loop. An `if` is not: its variables outlast it."""
    for statement in body:
        if isinstance(statement, nodes.For) and not statement.recursive:
            statement.body = _as_piece(statement.body)
        elif isinstance(statement, nodes.If):
            for branch in (statement, *statement.elif_):
                branch.body = _in_pieces(branch.body)
            statement.else_ = _in_pieces(statement.else_)
        elif isinstance(statement, nodes.AssignBlock):
            statement.body = _in_pieces(statement.body)
    return [part for one in body for part in (_as_piece([one]) if _is_worth_keeping(one) else [one])]


def _is_worth_keeping(statement: nodes.Node) -> bool:
    if isinstance(statement, nodes.Output):
        return len(list(statement.find_all((nodes.Call, nodes.Filter)))) > 2
    return isinstance(statement, nodes.For | nodes.Include)


def _as_piece(body: list[nodes.Node]) -> list[nodes.Node]:
    """As if in `{% call piece(site, every, name, in, it) %}`, or as it is if those names cannot be told."""
    whole = nodes.Template(body)
    names = {name.name for name in whole.find_all(nodes.Name) if name.ctx == "load"}
    if not body or whole.find(nodes.NSRef) or (further := _handed_on(whole, body[0].environment)) is None:
        return body
    arguments = [nodes.Const(next(_SITES)), *(nodes.Name(name, "load") for name in sorted(names | further))]
    call = nodes.Call(nodes.EnvironmentAttribute("piece"), arguments, [], None, None)
    return [nodes.CallBlock(call, [], [], body).set_lineno(body[0].lineno)]


def _handed_on(tree: nodes.Template, environment: Any) -> set[str] | None:
    """The variables that included and imported templates take from this one."""
    names: set[str] = set()
    links: Iterator[Any] = tree.find_all((nodes.Include, nodes.Import, nodes.FromImport))
    for link in links:
        if not isinstance(other := getattr(link.template, "value", None), str):
            return None
        if _imports_a_part(link):
            continue
        with suppress(TemplateNotFound):
            inner = environment.parse(environment.loader.get_source(environment, other)[0])
            if (further := _handed_on(inner, environment)) is None or inner.find(nodes.NSRef):
                return None
            names |= meta.find_undeclared_variables(inner) | further
    return names


def _escaped(value: Any) -> str:
    kind = type(value)
    return value if kind is Markup else _escaped_before(value) if kind is str else escape(value)


_escaped_before = lru_cache(maxsize=4000)(escape)


class _Template(Template):
    def make_module(self, *args: Any, **options: Any) -> TemplateModule:
        """A module without a context is kept for good, so while it is made there is no visit for it to read."""
        make = partial(super().make_module, *args, **options)
        return make() if args else contextvars.Context().run(make)


class Keeping(Environment):
    """Its templates can be rendered only by a `Pass`."""

    code_generator_class, context_class, template_class = _Generator, _Names, _Template
    call: Any = operator.call
    escape, kept_macro = staticmethod(_escaped), staticmethod(_kept_macro)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return self.globals  # Jinja's chain of maps is slow to copy, and each rendering copies it

    @staticmethod
    def piece(site: int, *values: Any, caller: Callable[[], str]) -> str:
        return _kept(site, caller, values)
