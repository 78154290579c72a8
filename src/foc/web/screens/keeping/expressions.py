"""Jinja's expressions as Python source. What the table's templates have no use for is refused."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from itertools import count
from typing import Any, NoReturn

from jinja2 import Environment, TemplateAssertionError, Undefined, nodes
from jinja2.runtime import markup_join
from markupsafe import Markup, escape

from ..names import NAMES
from ..registry import HELPERS, needs
from .page import fact, truth

_COMPARISONS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<=", "in": "in", "notin": "not in"}
# Jinja's own ways with these take longer than the rest of a card.
_SIEVES = {"select": "", "selectattr": "", "reject": "not ", "rejectattr": "not "}
_BEHIND_THE_VIEW = ("visit.campaign", "visit.state", "visit.ending")  # what they hold cannot be followed
_NOTHING = Undefined()


@lru_cache(maxsize=4000, typed=True)  # typed, since markup equals the text that only looks like it
def escaped(value: Hashable) -> str:
    return in_ascii(escape(value))


def in_ascii(html: str) -> str:
    """One curly quote doubles the room that Python gives a whole region, and the time to join, compare and send it."""
    return html.encode("ascii", "xmlcharrefreplace").decode()


class Expressions(ABC):
    """No text of a template or a user is ever spliced into the source: constants are reached by name, or by `repr`."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.namespace: dict[str, Any] = {"escaped": escaped, "Markup": Markup, "markup_join": markup_join}
        self._numbers = count()

    @abstractmethod
    def local(self, node: nodes.Node) -> str | None:
        """The source, if this is a variable that a template has set, or a trait of `loop`."""

    @abstractmethod
    def macro_call(self, node: nodes.Node) -> str | None:
        """The source for its HTML, if this is the call of a macro."""

    def new_name(self, stem: str) -> str:
        return f"{stem}_{next(self._numbers)}"

    def constant(self, value: object) -> str:
        self.namespace[name := self.new_name("constant")] = value
        return name

    def refuse(self, node: nodes.Node) -> NoReturn:
        raise TemplateAssertionError(f"A region of the table cannot have {node!r}.", node.lineno)

    def html(self, node: nodes.Node | None) -> str:
        if node is None:
            return "''"
        if (text := self.fixed_html(node)) is not None:
            return repr(text)
        if isinstance(node, nodes.CondExpr):
            return f"({self.html(node.expr1)} if {self.condition(node.test)} else {self.html(node.expr2)})"
        return self.macro_call(node) or f"escaped({self.value(node)})"

    def fixed_html(self, node: nodes.Node) -> str | None:
        if isinstance(node, nodes.TemplateData):
            return in_ascii(node.data)
        fixed = self._fixed(node)
        return None if fixed is None else escaped(fixed.value)

    def _fixed(self, node: nodes.Node) -> nodes.Const | None:
        """A constant, or the translation of one, since each language is compiled apart."""
        match node:
            case nodes.Const():
                return node
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=text)], kwargs=[], dyn_kwargs=None):
                translate: Any = self.environment.globals["_"]
                return nodes.Const(translate(text))
        return None

    def condition(self, node: nodes.Node) -> str:
        """As `value`, but that it may give True for whatever is true."""
        if isinstance(node, nodes.And | nodes.Or):
            return f"({self.condition(node.left)} {node.operator} {self.condition(node.right)})"
        return self._asked(node, truth) or self.value(node)

    def value(self, node: nodes.Node) -> str:
        if fixed := self._fixed(node):
            return repr(fixed.value)
        if call := self.macro_call(node):
            return f"Markup({call})"
        return self.local(node) or self._asked(node) or self._access(node) or self._operation(node)

    def _asked(self, node: nodes.Node, summary: Callable[[Any], Any] | None = None) -> str | None:
        return (path := self._path(node)) and self._ask(node, path, summary)

    def _ask(self, node: nodes.Node, path: str, summary: Callable[[Any], Any] | None = None) -> str:
        if path == "visit" or path.startswith(_BEHIND_THE_VIEW):
            self.refuse(node)
        return f"now.ask({self.constant(fact(path, summary))})"

    def _path(self, node: nodes.Node) -> str | None:
        if isinstance(node, nodes.Getattr):
            return (start := self._path(node.node)) and f"{start}.{node.attr}"
        return node.name if isinstance(node, nodes.Name) and node.name in NAMES and not self.local(node) else None

    def _access(self, node: nodes.Node) -> str | None:
        match node:
            case nodes.Name(name=name) if name in self.environment.globals:
                return self.constant(self.environment.globals[name])
            case nodes.Getattr():
                return f"{self.value(node.node)}.{node.attr}"
            case nodes.Getitem():
                return f"{self.value(node.node)}[{self.value(node.arg)}]"
            case nodes.Slice():
                return ":".join(self.value(end) if end else "" for end in (node.start, node.stop, node.step))
            case nodes.Call():
                return self._call(node)
            case nodes.Filter():
                return self._filter(node)
            case nodes.Test(name=name):
                subject = self._if_there(node.node) if name == "defined" else self.value(node.node)
                return f"{self.constant(self.environment.tests[name])}({self._arguments(node, subject)})"
        return None

    def _operation(self, node: nodes.Node) -> str:
        match node:
            case nodes.And():
                return f"({self.condition(node.left)} and {self.value(node.right)})"
            case nodes.Not():
                return f"(not {self.condition(node.node)})"
            case nodes.BinExpr():
                return f"({self.value(node.left)} {node.operator} {self.value(node.right)})"
            case nodes.UnaryExpr():
                return f"({node.operator}{self.value(node.node)})"
            case nodes.Compare():
                rest = "".join(f" {_COMPARISONS[one.op]} {self.value(one.expr)}" for one in node.ops)
                return f"({self.value(node.expr)}{rest})"
            case nodes.CondExpr():
                otherwise = self.value(node.expr2) if node.expr2 else self.constant(_NOTHING)
                return f"({self.value(node.expr1)} if {self.condition(node.test)} else {otherwise})"
            case nodes.Concat():
                return f"markup_join(({self._series(node.nodes)}))"
            case nodes.Tuple():
                return f"({self._series(node.items)})"
            case nodes.List():
                return f"[{self._series(node.items)}]"
        return self.refuse(node)

    def _series(self, items: Iterable[nodes.Node]) -> str:
        return "".join(f"{self.value(item)}, " for item in items)

    def _arguments(self, node: nodes.Call | nodes.Filter | nodes.Test, *first: str) -> str:
        if node.dyn_args:
            self.refuse(node)
        named = [f"**{{{one.key!r}: {self.value(one.value)}}}" for one in node.kwargs]
        more = [f"**{self.value(node.dyn_kwargs)}"] if node.dyn_kwargs else []
        return ", ".join([*first, *map(self.value, node.args), *named, *more])

    def _call(self, node: nodes.Call) -> str:
        match node.node:
            case nodes.Name(name=name) if name in HELPERS and not self.local(node.node):
                given = [self._ask(node, need) for need in needs(HELPERS[name])]
                return f"{self.constant(HELPERS[name])}({self._arguments(node, *given)})"
            case nodes.Getattr(node=owner, attr=method):  # a method is no fact: it depends on all of its owner
                return f"{self.value(owner)}.{method}({self._arguments(node)})"
        return f"{self.value(node.node)}({self._arguments(node)})"

    def _filter(self, node: nodes.Filter) -> str:
        assert node.node
        if node.name == "length" and (asked := self._asked(node.node, len)):
            return asked
        subject = self._if_there(node.node) if node.name == "default" else self.value(node.node)
        match node.name, node.args, node.kwargs:
            case "list", [], []:
                return f"list({subject})"
            case "map", [], [nodes.Keyword(key="attribute")]:
                return f"(it.{self._trait(node.kwargs[0].value)} for it in {subject})"
            case name, given, [] if name in _SIEVES:
                return self._sieve(name, subject, given)
        function = self.environment.filters[node.name]
        if wanted := getattr(function, "jinja_pass_arg", None):
            context = self.environment.from_string("").new_context()
            function = partial(
                function, {"context": context, "eval_context": context.eval_ctx}.get(wanted.name, self.environment)
            )
        return f"{self.constant(function)}({self._arguments(node, subject)})"

    def _sieve(self, name: str, subject: str, given: list[nodes.Expr]) -> str:
        """The test's arguments are worked out once, and at once, as Jinja does."""
        it, given = (f"it.{self._trait(given[0])}", given[1:]) if name.endswith("attr") else ("it", given)
        if given:
            it = f"{self.constant(self.environment.tests[given[0].as_const()])}({it}, *by)"
        return f"(it for over, by in [({subject}, ({self._series(given[1:])}))] for it in over if {_SIEVES[name]}{it})"

    def _trait(self, node: nodes.Expr) -> str:
        path = str(node.as_const())
        return path if all(map(str.isidentifier, path.split("."))) else self.refuse(node)

    def _if_there(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.Getattr):
            return f"getattr({self.value(node.node)}, {node.attr!r}, {self.constant(_NOTHING)})"
        return self.value(node)
