"""The aspects that stand on a sheet, in the same form as those on the table, so that commands serve both."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from zlib import crc32

from msgspec.structs import replace

from foc.rules.tracks import Consequence, Psychosis

from .things import Aspect, AspectKind, Id, Person


def sheet_aspects(person: Person) -> list[Aspect]:
    """An NPC's own aspects are hidden until revealed; what was done to it in plain sight is not."""
    known = person.revealed if person.extreme_hidden else (*person.revealed, person.extreme)
    own = [
        ("concept", AspectKind.CONCEPT, person.high_concept),
        ("trouble", AspectKind.TROUBLE, person.trouble),
        *((_key(text), AspectKind.CHARACTER, text) for text in person.aspects),
    ]
    aspects = [
        Aspect(
            id=f"{person.id}.{key}",
            parent=person.id,
            kind=kind,
            text=text,
            hidden=person.is_npc and text not in known,
        )
        for key, kind, text in own
        if text
    ]
    for id, wound in wounds(person):
        kind = AspectKind.PSYCHOSIS if isinstance(wound, Psychosis) else AspectKind.CONSEQUENCE
        unseen = wound.hidden if isinstance(wound, Consequence) else wound.text not in person.revealed
        secret = person.is_npc and unseen
        aspects.append(
            Aspect(id=id, parent=person.id, kind=kind, text=wound.text, severity=wound.severity, hidden=secret)
        )
    return aspects


def wounds(person: Person) -> Iterator[tuple[Id, Consequence | Psychosis]]:
    """Consequences and Psychoses, each with the id of its aspect."""
    seen: Counter[str] = Counter()
    every: tuple[Consequence | Psychosis, ...] = (*person.consequences, *person.psychoses)
    for wound in every:
        key = f"{'sanity' if isinstance(wound, Psychosis) else wound.track}-{wound.severity}"
        seen[key] += 1
        yield f"{person.id}.{key}{seen[key]}", wound


def wound_of(person: Person, aspect: Aspect) -> Consequence | Psychosis:
    return dict(wounds(person))[aspect.id]


def with_wound(person: Person, aspect: Aspect, new: Consequence | Psychosis | None) -> Person:
    """The sheet with a consequence or Psychosis changed, or gone."""
    kept = [new if id == aspect.id else wound for id, wound in wounds(person)]
    return replace(
        person,
        consequences=tuple(wound for wound in kept if isinstance(wound, Consequence)),
        psychoses=tuple(wound for wound in kept if isinstance(wound, Psychosis)),
    )


def reworded(person: Person, aspect: Aspect, text: str) -> Person:
    """The sheet with one of its aspects in other words, or without it if there are none."""
    if aspect.severity:
        return with_wound(person, aspect, replace(wound_of(person, aspect), text=text) if text else None)

    def swapped(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (text if old == aspect.text else old for old in texts)))

    person = replace(person, revealed=swapped(person.revealed))
    if person.extreme == aspect.text:
        person = replace(person, extreme=text)
    if aspect.kind is AspectKind.CONCEPT:
        return replace(person, high_concept=text)
    if aspect.kind is AspectKind.TROUBLE:
        return replace(person, trouble=text)
    return replace(person, aspects=swapped(person.aspects))


def is_on_sheet(aspect: Aspect) -> bool:
    return "." in aspect.id


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    # By text and not by position, which would tell how many hidden aspects come before it.
    return f"{crc32(text.encode()):08x}"
