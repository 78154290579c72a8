"""Verbs. A command function's signature is its grammar, its help and its form."""

import inspect
import types
import typing
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, Literal, TypeVar

from foc.rules.compendium import Compendium

from ..sight import Sight

F = TypeVar("F", bound=Callable[..., None])
# Where a verb acts while the party is split: where those whom it names are, in the Keeper's scene, or before them all.
Reach = Literal["named", "present", "table"]


@dataclass
class Reading:
    """What a word is read against: the seat's own sight, and the arguments so far."""

    sight: Sight
    compendium: Compendium
    arguments: dict[str, Any] = field(default_factory=dict)


class Span(Enum):
    NAME = "name"  # as many words as still mean something
    TEXT = "text"  # any words, up to the next option


@dataclass(frozen=True, eq=False)
class Kind:
    """How one argument is read. `read` raises a Refusal for words that are not of this kind."""

    read: Callable[[str, Reading], Any]
    suggest: Callable[[Reading], Iterable[str]] = lambda reading: ()
    span: Span = Span.NAME
    hint: str = ""  # stands for it in the usage; by default the parameter's name
    is_person: bool = False
    is_own: bool = False  # a player may name only their investigator, and need not
    may_be_empty: bool = False
    names_a_thing: bool = False  # though it is read as text, since the verb looks it up itself
    can_wait: bool = False  # it names something new that can wait in the tray, so even a loose mark hides that


@dataclass(frozen=True)
class Parameter:
    name: str  # in Python
    kind: Kind | None  # none: a flag
    positional: bool
    required: bool
    many: bool
    has_default: bool
    names_a_thing: bool = False  # which a line may give by its id

    @property
    def word(self) -> str:
        return self.name.rstrip("_").replace("_", "-")


@dataclass(frozen=True, eq=False)
class Verb:
    names: tuple[str, ...]
    run: Callable[..., None]
    examples: tuple[str, ...]
    players: bool  # may players use it?
    while_insane: bool  # even while the Keeper plays their investigator?
    keeper_only: tuple[str, ...]  # options that they may not
    bare: tuple[str, ...]  # options that may be written without their dashes
    is_question: bool
    previewed: bool  # front ends show what it would do, and ask
    reach: Reach

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def help(self) -> str:
        return inspect.getdoc(self.run) or ""

    @cached_property
    def parameters(self) -> list[Parameter]:
        hints = typing.get_type_hints(self.run, include_extras=True)
        _table, *rest = inspect.signature(self.run).parameters.values()
        found = [_parameter(one, hints[one.name]) for one in rest if one.kind is not one.VAR_KEYWORD]
        for shared in (hints[one.name] for one in rest if one.kind is one.VAR_KEYWORD):  # **options: Unpack[…]
            for name, hint in typing.get_type_hints(typing.get_args(shared)[0], include_extras=True).items():
                found.append(_parameter(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None), hint))
        return found

    def call(self, table: Any, arguments: dict[str, Any]) -> None:
        """A parameter that may be None need not have a default, so that required ones can follow it."""
        self.run(table, **{one.name: None for one in self.parameters if not one.has_default} | arguments)

    @property
    def takes_text(self) -> bool:
        return any(one.positional and one.kind and one.kind.span is Span.TEXT for one in self.parameters)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *map(self._shown, self.parameters)])

    def _shown(self, parameter: Parameter) -> str:
        value = "" if parameter.kind is None else parameter.kind.hint or parameter.word.upper()
        if parameter.kind and parameter.kind.may_be_empty and not parameter.positional:
            value = f"[{value}]"
        elif parameter.many:
            value += "…"
        if not parameter.positional:
            value = f"{'' if parameter.word in self.bare else '--'}{parameter.word} {value}".strip()
        return value if parameter.required else f"[{value}]"


VERBS: dict[str, Verb] = {}


def verb(
    *names: str,
    examples: Sequence[str],
    players: bool = False,
    while_insane: bool = False,
    keeper_only: str = "",
    bare: str = "",
    question: bool = False,
    previewed: bool = False,
    reach: Reach = "named",
) -> Callable[[F], F]:
    """Offer a function as a command. Its first parameter is the table; its docstring is the Keeper's help."""

    def offer(run: F) -> F:
        made = Verb(
            names=names,
            run=run,
            examples=tuple(examples),
            players=players,
            while_insane=while_insane or question,
            keeper_only=tuple(keeper_only.split()),
            bare=tuple(bare.split()),
            is_question=question,
            previewed=previewed,
            reach=reach,
        )
        for name in names:
            if VERBS.setdefault(name, made) is not made:
                raise ValueError(f"{name} is a verb twice")
        return run

    return offer


def _parameter(parameter: inspect.Parameter, hint: Any) -> Parameter:
    if optional := typing.get_origin(hint) in (typing.Union, types.UnionType):
        [hint] = [choice for choice in typing.get_args(hint) if choice is not type(None)]
    many = typing.get_origin(hint) is Sequence
    if many:
        [hint] = typing.get_args(hint)
    kind = None if hint is bool else hint.__metadata__[0]
    positional = parameter.kind is not parameter.KEYWORD_ONLY
    has_default = parameter.default is not parameter.empty
    required, value = not (has_default or optional), getattr(hint, "__origin__", hint)
    names_a_thing = any(hasattr(one, "id") for one in typing.get_args(value) or [value])
    names_a_thing |= kind is not None and kind.names_a_thing
    return Parameter(parameter.name, kind, positional, required, many, has_default, names_a_thing)
