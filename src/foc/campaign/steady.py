"""What stays of a sheet from one command to the next, while points are spent and boxes marked."""

from msgspec import Struct
from msgspec.structs import replace

from .sheet_aspects import sheet_aspects
from .things import Aspect, Id, Person

_FLEETING = {"fate_points": 0, "owed": 0, "stress": (), "zone": None, "braced": False, "reminded": False}
_MOST_KNOWN = 1_000


class _Known(Struct, frozen=True):
    person: Person
    steady: Person
    aspects: list[Aspect]


_KNOWN: dict[Id, _Known] = {}


def steady(person: Person) -> Person:
    """The sheet with its fleeting traits blank. It is the same object for as long as the rest is unchanged."""
    return _known(person).steady


def on_sheet(person: Person) -> list[Aspect]:
    """`sheet_aspects`, in a list that is shared and must not be changed."""
    return _known(person).aspects


def _known(person: Person) -> _Known:
    known = _KNOWN.get(person.id)
    if known and (person is known.person or person is known.steady):
        return known
    if len(_KNOWN) >= _MOST_KNOWN:
        _KNOWN.clear()
    blank = replace(person, **_FLEETING)
    same = known and known.steady == blank
    known = replace(known, person=person) if known and same else _Known(person, blank, sheet_aspects(person))
    _KNOWN[person.id] = known
    return known
