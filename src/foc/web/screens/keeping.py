"""Jinja that renders only what has changed, with nothing asked of the templates.

A region, each statement in it, each turn of its loops and each call of a macro from `parts/` is kept, and is used again
exactly when it would come out the same. That holds as long as rendering has no effect but its HTML.
"""

import contextvars
import operator
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from typing import Any

from jinja2 import Environment, Template, TemplateNotFound, Undefined, meta, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from markupsafe import Markup, escape

from .standins import kept, named

_PARTS = "parts/"
_LISTING = ("list", "sort", "groupby")  # filters whose result can be read more than once
_LATER = "_later"  # a keyword whose value is worked out only if it is wanted
_SITES = count()


class _Names(Context):
    def resolve_or_missing(self, key: str) -> Any:
        return self.vars[key] if key in self.vars else self.parent[key] if key in self.parent else named(key)


def _kept_macro(macro: Callable[..., str]) -> Callable[..., str]:
    def call(*args: Any, **given: Any) -> str:
        if given:
            return kept((macro, *given), partial(macro, *args, **given), (*args, *given.values()))
        return kept(macro, partial(macro, *args), args)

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

    def visit_Keyword(self, node: nodes.Keyword, frame: Frame) -> None:
        self.write("caller=lambda: " if node.key == _LATER else f"{node.key}=")
        self.visit(node.value, frame)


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
        elif isinstance(statement, nodes.Assign) and _is_listing(statement.node):
            statement.node = _piece_call(_loaded(statement), nodes.Keyword(_LATER, statement.node))
    return [part for one in body for part in (_as_piece([one]) if _is_worth_keeping(one) else [one])]


def _is_listing(value: nodes.Node) -> bool:
    return isinstance(value, nodes.Filter) and value.name in _LISTING


def _is_worth_keeping(statement: nodes.Node) -> bool:
    if isinstance(statement, nodes.Output):
        return len(list(statement.find_all((nodes.Call, nodes.Filter)))) > 2
    return isinstance(statement, nodes.For | nodes.Include)


def _as_piece(body: list[nodes.Node]) -> list[nodes.Node]:
    """As if in `{% call piece(site, every, name, in, it) %}`, or as it is if those names cannot be told."""
    whole = nodes.Template(body)
    if not body or whole.find(nodes.NSRef) or (further := _handed_on(whole, body[0].environment)) is None:
        return body
    return [nodes.CallBlock(_piece_call(_loaded(whole) | further), [], [], body).set_lineno(body[0].lineno)]


def _piece_call(names: set[str], *keywords: nodes.Keyword) -> nodes.Call:
    arguments = [nodes.Const(next(_SITES)), *(nodes.Name(name, "load") for name in sorted(names))]
    return nodes.Call(nodes.EnvironmentAttribute("piece"), arguments, list(keywords), None, None)


def _loaded(tree: nodes.Node) -> set[str]:
    return {name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"}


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
    """As Jinja's, but that the commonest values take a short cut."""
    if (kind := type(value)) is str:
        return _escaped_before(value)
    return value if kind is Markup else str(value) if kind is int or kind is Undefined else escape(value)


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
    def piece(site: int, *values: Any, caller: Callable[[], Any]) -> Any:
        return kept(site, caller, values)
