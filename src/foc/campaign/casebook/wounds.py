"""Following a consequence or a Psychosis, which has no id, from one state of a sheet to the next."""

from collections.abc import Iterator

from foc.rules.tracks import Track

from ..things import Person
from .facts import Wound


def wounds_of(person: Person) -> list[Wound]:
    wounds = [
        Wound("mental" if one.track is Track.MENTAL else "physical", one.severity.value, one.text)
        for one in person.consequences
    ]
    wounds += [Wound("sanity", one.severity.value, one.text) for one in person.psychoses]
    return [*wounds, Wound("extreme", "extreme", person.extreme)] if person.extreme else wounds


def wound_changes(old: Person, new: Person) -> Iterator[tuple[Wound | None, Wound]]:
    """Each that is new or altered, with what it was. It is the same if it keeps either its words or its slot."""
    left, come = wounds_of(old), []
    for wound in wounds_of(new):
        if wound in left:
            left.remove(wound)
        else:
            come.append(wound)
    for wound in come:
        alike = (one for one in left if one.slot == wound.slot)
        was = next((one for one in alike if one.severity == wound.severity or "" != one.text == wound.text), None)
        if was:
            left.remove(was)
        yield was, wound
