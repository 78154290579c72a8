"""Jinja's statements as Python functions: one for each region, macro, and large statement or turn of a loop."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from jinja2 import Environment, nodes

from .expressions import Expressions
from .page import Region

_LARGE = 80  # nodes. Anything smaller is as quick to render as to keep.
_TURNS = 3
_OF_LOOPS = {"index": "({turn} + 1)", "first": "({turn} == 0)", "last": "({turn} == {last})"}


class _Loop(NamedTuple):
    turn: str
    last: str


@dataclass
class _Macro:
    node: nodes.Macro
    scope: "_Scope"
    function: str = ""  # compiled when it is first called for
    size: int = 0  # and likewise measured


# What each name stands for: a variable of the function, a loop, a macro, or an imported template's own scope.
_Scope = dict[str, "str | _Loop | _Macro | _Scope"]


@dataclass
class _Function:
    lines: list[str] = field(default_factory=list)
    depth: int = 1
    own: set[str] = field(default_factory=set)
    free: dict[str, None] = field(default_factory=dict)  # the variables that it takes from around it


class Compiler(Expressions):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self._scope: _Scope = {}
        self._outer: _Scope = {}  # what lies outside the block in hand
        self._function = _Function()
        self._imported: dict[str, _Scope] = {}
        self._source = ""  # the template or macro in hand, for tracebacks and profiles

    def region(self, template: str) -> Region:
        with self._block({}), self._within(template):
            name, _ = self._define(lambda: self._statements(self._parse(template)), "''.join(html).strip()")
        region: Region = self.namespace[name]
        return region

    def local(self, node: nodes.Node) -> str | None:
        if isinstance(node, nodes.Name) and isinstance(variable := self._scope.get(node.name), str):
            return self._use(variable)
        if isinstance(node, nodes.Getattr) and isinstance(loop := self._meant(node.node), _Loop):
            last = self._use(loop.last) if node.attr == "last" else ""
            return _OF_LOOPS[node.attr].format(turn=self._use(loop.turn), last=last)
        return None

    def macro_call(self, node: nodes.Node) -> str | None:
        if not (isinstance(node, nodes.Call) and isinstance(macro := self._meant(node.node), _Macro)):
            return None
        names = [parameter.name for parameter in macro.node.args]
        given = dict(zip(reversed(names), reversed(macro.node.defaults), strict=False))
        if node.dyn_args or node.dyn_kwargs or not all(self.fixed_html(one) is not None for one in given.values()):
            self.refuse(node)
        given |= dict(zip(names[: len(node.args)], node.args, strict=True)) | {k.key: k.value for k in node.kwargs}
        values = [self.value(given.pop(name)) for name in names]
        if _reads(macro.node, "kwargs"):
            values.append(f"{{{', '.join(f'{key!r}: {self.value(one)}' for key, one in given.items())}}}")
        macro.function = macro.function or self._macro(macro)
        return self._call_of(macro.function, values, kept=self._size_of(macro) > _LARGE)

    def _meant(self, node: nodes.Node) -> object:
        if isinstance(node, nodes.Getattr) and isinstance(scope := self._meant(node.node), dict):
            return scope.get(node.attr)
        return self._scope.get(node.name) if isinstance(node, nodes.Name) else None

    def _is_large(self, body: list[nodes.Node]) -> bool:
        return self._size(body, self._scope) > _LARGE

    def _size_of(self, macro: _Macro) -> int:
        macro.size = macro.size or self._size(macro.node.body, macro.scope)
        return macro.size

    def _size(self, body: list[nodes.Node], scope: _Scope) -> int:
        """With the macros that it calls, and a guess at how often its loops turn."""
        with self._block(scope):
            every = list(nodes.Template(body).find_all(nodes.Node))
            called = [self._meant(node.node) for node in every if isinstance(node, nodes.Call)]
        inner = sum(self._size_of(one) for one in called if isinstance(one, _Macro))
        again = sum((_TURNS - 1) * self._size(node.body, scope) for node in every if isinstance(node, nodes.For))
        return len(every) + inner + again

    def _call_of(self, function: str, values: Iterable[str], *, kept: bool, key: str = "") -> str:
        given = "".join(f"{value}, " for value in values)
        if not kept:
            return f"{function}(now, {given})"
        return f"now.piece({key or repr(self.new_name('at'))}, {function}, now, ({given}))"

    def _macro(self, macro: _Macro) -> str:
        names = [parameter.name for parameter in macro.node.args] + ["kwargs"] * _reads(macro.node, "kwargs")
        scope: _Scope = {name: what for name, what in macro.scope.items() if not isinstance(what, str)}
        with self._block(scope), self._within(macro.node.name):
            parameters = [self._bind(name) for name in names]
            return self._define(lambda: self._statements(macro.node.body), parameters=parameters)[0]

    def _define(
        self, write: Callable[[], None], result: str = "''.join(html)", parameters: list[str] | None = None
    ) -> tuple[str, list[str]]:
        """Gives the function's name, and what to call it with unless its parameters were named."""
        outer, self._function = self._function, _Function()
        try:
            write()
        finally:
            function, self._function = self._function, outer
        name, taken = self.new_name("part"), list(function.free) if parameters is None else parameters
        source = [f"def {name}({', '.join(['now', *taken])}):", " html = []", *function.lines, f" return {result}"]
        exec(compile("\n".join(source), f"<{self._source}>", "exec"), self.namespace)
        return name, [self._use(variable) for variable in taken] if parameters is None else []

    def _write(self, write: Callable[[], None], *, kept: bool, key: str = "") -> None:
        """As a piece if it is to be kept, and else in place."""
        if kept:
            self._line(f"html.append({self._call_of(*self._define(write), kept=True, key=key)})")
        else:
            write()

    def _statements(self, body: Iterable[nodes.Node]) -> None:
        for node in body:
            match node:
                case nodes.Output():
                    self._write(partial(self._output, node.nodes), kept=_stands_apart(node))
                case nodes.If():
                    self._write(partial(self._if, node), kept=_stands_apart(node))
                case nodes.For(recursive=False):
                    self._write(partial(self._for, node), kept=self._is_large([node]))
                case nodes.Assign():
                    value = self.value(node.node)
                    self._line(f"{self._target(node.target, self._set)} = {value}")
                case nodes.AssignBlock() if not node.filter:
                    value = self._call_of(*self._define(partial(self._scoped, node.body)), kept=False)
                    self._line(f"{self._target(node.target, self._set)} = Markup({value})")
                case nodes.Include():
                    body = self._parse(node.template.as_const())
                    with self._within(node.template.as_const()):
                        self._write(partial(self._scoped, body), kept=True)
                case nodes.Import():
                    self._scope[node.target] = self._import(node.template.as_const())
                case nodes.Macro():
                    self._scope[node.name] = _Macro(node, self._scope)
                case _:
                    self.refuse(node)

    def _scoped(self, body: list[nodes.Node]) -> None:
        with self._block(self._scope):
            self._statements(body)

    def _output(self, parts: list[nodes.Expr]) -> None:
        texts, sources = [""], []
        for part in parts:
            if (text := self.fixed_html(part)) is None:
                sources += [repr(texts.pop()), self.html(part)]
                texts.append("")
            else:
                texts[-1] += text
        self._line(f"html += ({''.join(f'{one}, ' for one in (*sources, repr(texts[0])) if one != repr(''))})")

    def _if(self, node: nodes.If) -> None:
        for branch in (node, *node.elif_):
            with self._under(f"{'if' if branch is node else 'elif'} {self.condition(branch.test)}"):
                self._statements(branch.body)
        with self._under("else"):
            self._statements(node.else_)

    def _for(self, node: nodes.For) -> None:
        source = self.value(node.iter)
        items, loop = self._variable("items"), _Loop(self._variable("turn"), self._variable("last"))
        with self._block(self._scope):
            target = self._target(node.target, self._bind)
            test = f" if {self.condition(node.test)}" if node.test else ""
            self._line(f"{items} = [{target} for {target} in {source}{test}]")
            self._line(f"{loop.last} = len({items}) - 1")
            self._scope["loop"] = loop
            with self._under(f"for {loop.turn}, {target} in enumerate({items})"):
                key = f"getattr({target}, 'id', {loop.turn})"
                self._write(partial(self._statements, node.body), kept=self._is_large(node.body), key=key)
        with self._under(f"if not {items}"):
            self._scoped(node.else_)

    def _target(self, node: nodes.Node, bind: Callable[[str], str]) -> str:
        if isinstance(node, nodes.Tuple):
            return f"({''.join(f'{self._target(item, bind)}, ' for item in node.items)})"
        return bind(node.name) if isinstance(node, nodes.Name) else self.refuse(node)

    def _set(self, name: str) -> str:
        """Set again within its block, as in the branches of an `if`, a variable stays the same one."""
        variable = self._scope.get(name)
        if isinstance(variable, str) and variable == self._outer.get(name):
            self.refuse(nodes.Name(name, "store", lineno=0))  # Jinja would give it back its value after the block
        if isinstance(variable, str):
            return self._use(variable)
        variable = self._bind(name)
        if self._function.depth > 1:  # a piece is handed it even where the branch was not taken
            self._function.lines.insert(0, f" {variable} = {self.constant(self.environment.undefined(name=name))}")
        return variable

    def _bind(self, name: str) -> str:
        variable = self._scope[name] = self._variable(name)
        return variable

    def _variable(self, stem: str) -> str:
        self._function.own.add(variable := self.new_name(stem))
        return variable

    def _use(self, variable: str) -> str:
        if variable not in self._function.own:
            self._function.free[variable] = None
        return variable

    def _import(self, template: str) -> _Scope:
        if template not in self._imported:
            with self._block({}):
                self._statements(one for one in self._parse(template) if isinstance(one, nodes.Import | nodes.Macro))
                self._imported[template] = self._scope
        return self._imported[template]

    def _parse(self, template: str) -> list[nodes.Node]:
        assert self.environment.loader
        return self.environment.parse(self.environment.loader.get_source(self.environment, template)[0], template).body

    def _line(self, source: str) -> None:
        self._function.lines.append(" " * self._function.depth + source)

    @contextmanager
    def _under(self, heading: str) -> Iterator[None]:
        self._line(f"{heading}:")
        self._function.depth += 1
        self._line("pass")
        yield
        self._function.depth -= 1

    @contextmanager
    def _within(self, source: str) -> Iterator[None]:
        outer, self._source = self._source, source
        yield
        self._source = outer

    @contextmanager
    def _block(self, scope: _Scope) -> Iterator[None]:
        around, self._outer, self._scope = (self._outer, self._scope), scope, dict(scope)
        try:
            yield
        finally:
            self._outer, self._scope = around


def _stands_apart(node: nodes.Node) -> bool:
    """Whether it is large in itself, and sets no variable that what follows might read."""
    every = list(node.find_all(nodes.Node))
    return len(every) > _LARGE and not any(isinstance(one, nodes.Assign | nodes.AssignBlock) for one in every)


def _reads(node: nodes.Node, name: str) -> bool:
    return any(one.name == name for one in node.find_all(nodes.Name))
