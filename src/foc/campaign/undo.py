"""Reversing entries. Later entries stand, unless they are in the way."""

from collections.abc import Iterable

from msgspec import Struct

from .effects import Change, Effect, Misfit, apply, reverse
from .entries import History, Record
from .invariants import Fault, faults
from .state import State
from .things import Id, Thing

_LONGEST_CHAIN = 60
# A closed roll stands: undoing an invoke on it returns the fate point and leaves the result.
_CLOSED_FOR_GOOD = ("roll", "side")


class Obstacle(Struct, frozen=True):
    """The thing at which a reversal stops, and the traits of it that matter."""

    id: Id
    traits: tuple[str, ...] = ()
    fault: Fault | None = None


def reversed_over(state: State, records: Iterable[Record]) -> dict[Id, Thing] | Obstacle:
    """The things as they would be without these entries."""
    things = dict(state.things)
    for record in sorted(records, key=lambda record: -record.number):
        for effect in reversed(record.entry.effects):
            if isinstance(effect, Change) and effect.kind in _CLOSED_FOR_GOOD and effect.id not in things:
                continue
            try:
                apply(things, [reverse(effect)])
            except Misfit:
                whole = not isinstance(effect, Change) or effect.id not in things
                return Obstacle(effect.id, () if whole else (effect.trait,))  # type: ignore[union-attr]
    return things


def obstacle_to(state: State, records: list[Record], *, override: bool) -> Obstacle | None:
    things = reversed_over(state, records)
    if isinstance(things, Obstacle):
        return things
    known = {(fault.id, fault.refusal.rule) for fault in faults(state, state.things.values())}
    for fault in faults(State(things), things.values()):
        if (fault.id, fault.refusal.rule) not in known and not (override and fault.may_override):
            return Obstacle(fault.id, fault.traits, fault)
    return None


def entries_in_the_way(state: State, history: History, record: Record, *, override: bool) -> list[Record] | None:
    """The later entries that must go too, oldest first. None if only a rewind will do."""
    chain = [record]
    while obstacle := obstacle_to(state, chain, override=override):
        later = history.touching(obstacle.id, after=record.number)
        culprit = next((one for one in later if _may_be_behind(one, obstacle) and one not in chain), None)
        if culprit is None or len(chain) > _LONGEST_CHAIN:
            return None
        chain.append(culprit)
    for one in chain[1:]:  # the search takes the latest first, and may have taken more than it needed
        if not obstacle_to(state, shorter := [other for other in chain if other != one], override=override):
            chain = shorter
    return sorted(chain[1:], key=lambda one: one.number)


def _may_be_behind(record: Record, obstacle: Obstacle) -> bool:
    def bears(effect: Effect) -> bool:
        return effect.id == obstacle.id and (
            not obstacle.traits or not isinstance(effect, Change) or effect.trait in obstacle.traits
        )

    return not record.undone and not record.entry.is_undo and any(map(bears, record.entry.effects))


def standing_after(records: Iterable[Record]) -> dict[int, bool]:
    """Which entries stand once these are reversed, newest first, for all whose standing that concerns."""
    stands: dict[int, bool] = {}
    for record in sorted(records, key=lambda record: -record.number):
        stands[record.number] = False
        stands |= dict.fromkeys(record.entry.undoes, True) | dict.fromkeys(record.entry.restores, False)
    return stands
