"""Arguments that name something of a casebook. The parser has only the state, so the verb looks them up."""

from collections.abc import Iterator
from typing import Annotated

from ..board import board
from ..things import Item, Person
from .values import read_name
from .verbs import Kind, Reading, Span


def _name(text: str, reading: Reading) -> str:
    return read_name(text)


def _first_words(text: str, reading: Reading) -> str:
    return text.strip()


def _in_sight(reading: Reading) -> Iterator[str]:
    yield from (person.name for person in reading.sight.all(Person))
    yield from (item.name for item in reading.sight.all(Item))


def _pinned(reading: Reading) -> Iterator[str]:
    return (pin.name for pin in board(reading.sight).pins)


PageName = Annotated[str, Kind(_name, _in_sight, Span.TEXT, hint="PAGE", names_a_thing=True)]
PinName = Annotated[str, Kind(_name, _pinned, Span.TEXT, hint="PAGE", names_a_thing=True)]
NoteWords = Annotated[str, Kind(_first_words, span=Span.TEXT, hint="NOTE", names_a_thing=True)]
LineWords = Annotated[str, Kind(_first_words, span=Span.TEXT, hint="LINE", names_a_thing=True)]
