"""Mending a log of format 1, which kept `Tyska` and `Lättväckt` as they were typed, as things of their own."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.listed import as_listed, listed_field, listed_language

from .effects import difference
from .entries import Entry, Record
from .state import State
from .things import Handout, Id, Side, Task, Thing

Follow = Callable[[dict[Id, Thing], Record, int], None]  # applies a record, or says how the log is damaged


def _relisted(thing: Thing, compendium: Compendium) -> Thing:
    if isinstance(thing, Handout):
        return replace(thing, language=listed_language(thing.language, compendium))
    if isinstance(thing, Side | Task):
        return replace(thing, skill=listed_field(thing.skill, compendium))
    return as_listed(thing, compendium)


def relisted_entries(log: Iterable[Record], follow: Follow, compendium: Compendium) -> Iterator[tuple[int, Entry]]:
    """The entries that differ if every name had been the listed one all along, by number.

    Each leads from one mended state to the next, so all can still be undone. Their lines and events stay as they were.
    """
    stored, mended = State().things, State().things
    for record in log:
        ids = dict.fromkeys(effect.id for effect in record.entry.effects)
        old, before = _those(stored, ids), _those(mended, ids)
        follow(stored, record, record.number - 1)
        new = _those(stored, ids)
        after = {id: _relisted(thing, compendium) for id, thing in new.items()}
        mended.update(after)
        for id in before.keys() - after.keys():
            del mended[id]
        if (before, after) != (old, new):
            yield record.number, replace(record.entry, effects=tuple(difference(before, after)))


def _those(things: dict[Id, Thing], ids: Iterable[Id]) -> dict[Id, Thing]:
    return {id: things[id] for id in ids if id in things}
