"""Buttons and forms that give commands. Each is built from its verb's signature, so a slip fails when it is drawn.

    <button {{ do("resist", who=side.who, box=box) }}>

    {% set form = do("hit", whom=card.id) %}
    <form {{ form }}>{{ f.number(form.shifts, _("Shifts")) }}

static/lines.js adds a form's fields to its line.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from foc.campaign.language.lexer import quote
from foc.campaign.language.parser import FLAGS
from foc.campaign.language.verbs import VERBS, Parameter, Verb
from foc.campaign.table import is_id

_OF_EVERY_VERB = {name: Parameter(name, None, False, False, False, True) for name in FLAGS.values()}


@dataclass(frozen=True)
class Field:
    """One of a verb's parameters, for a form to ask for."""

    parameter: Parameter

    @property
    def name(self) -> str:
        return self.parameter.word

    @property
    def required(self) -> bool:
        return self.parameter.required

    @property
    def many(self) -> bool:
        return self.parameter.many

    def value(self, given: object) -> str:
        """As the line would have it, but for its quotes."""
        if isinstance(given, bool):
            return "on" if given else "off"
        return f"@{given}" if self.parameter.names_a_thing and is_id(str(given)) else str(given)


@dataclass(frozen=True)
class Control:
    """In a tag it gives the attributes, and as text the line. `control.NAME` is the Field for that parameter."""

    _verb: Verb
    _line: str

    def __html__(self) -> Markup:
        return Markup('data-do="{}" data-preview' if self._verb.previewed else 'data-do="{}"').format(self._line)

    def __str__(self) -> str:
        return self._line

    def __getitem__(self, name: str) -> Field:
        return Field(_parameter(self._verb, name))


def do(verb: str, /, **arguments: Any) -> Control:
    """Things are given by their ids. None leaves an argument out, and a Field stands for what the form has there."""
    found = VERBS[verb]
    words = (word for name, given in arguments.items() for word in _option(Field(_parameter(found, name)), given))
    return Control(found, " ".join([verb, *words]))


def _parameter(verb: Verb, name: str) -> Parameter:
    for parameter in (*verb.parameters, *_OF_EVERY_VERB.values()):
        if parameter.name == name:
            return parameter
    raise ValueError(f"“{verb.name}” has no parameter {name}")


def _option(field: Field, given: Any) -> Iterator[str]:
    if isinstance(given, Field):
        yield f"--{field.name} ${given.name}"
    elif field.parameter.kind is None:
        yield from [f"--{field.name}"] * bool(given)
    elif field.many and isinstance(given, list | tuple):
        for each in given:
            yield from _option(field, each)
    elif given is not None:
        yield f"--{field.name} {quote(field.value(given))}"
