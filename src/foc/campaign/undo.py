"""Reversing entries. Later entries stand, unless they are in the way."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from .clerk.settling import SETTLED
from .effects import Change, Effect, Misfit, Remove, apply, reverse
from .entries import History, Record
from .invariants import Fault, at_risk, faults, undoing_faults
from .state import State
from .things import Casting, Id, Roll, Scene, Side, Test, Thing

_LONGEST_CHAIN = 60
# A closed roll stands: undoing an invoke on it returns the fate point and leaves the result.
_CLOSED_FOR_GOOD = ("roll", "side")


class Obstacle(Struct, frozen=True):
    """The thing at which a reversal stops, and the traits of it that matter."""

    id: Id
    traits: tuple[str, ...] = ()
    fault: Fault | None = None


class Reversal:
    """Ways to take entries out of one state."""

    def __init__(self, state: State, history: History, *, override: bool) -> None:
        self.state, self.history, self.override = state, history, override

    def without(self, records: Iterable[Record]) -> dict[Id, Thing] | Obstacle:
        """The things as they would be without these entries."""
        things = dict(self.state.things)
        for record in sorted(records, key=lambda record: -record.number):
            self._restore_frames(things, record)
            for effect in reversed(record.entry.effects):
                if isinstance(effect, Remove) and isinstance(frame := things.get(effect.id), Test | Casting):
                    things[frame.id] = _unsettled(frame, record)  # another of its rolls is back already
                    continue
                if isinstance(effect, Change) and effect.kind in _CLOSED_FOR_GOOD and effect.id not in things:
                    continue
                try:
                    apply(things, [reverse(effect)])
                except Misfit:
                    if isinstance(effect, Change) and effect.id in things:
                        return Obstacle(effect.id, (effect.trait,))
                    return Obstacle(effect.id)
                if isinstance(effect, Remove) and isinstance(effect.thing, Roll | Side):
                    self._reopen(things, effect.id, record)
        for scene in self.state.all(Scene):  # the pool of one that is over has lapsed, and has nothing to give back
            if isinstance(left := things.get(scene.id), Scene) and left.pool < 0 and not left.running:
                things[left.id] = replace(left, pool=0)
        return things

    def _restore_frames(self, things: dict[Id, Thing], record: Record) -> None:
        """A test or a spell goes with its last roll, and comes back, empty, for any one of them that opens again."""
        gone = _removed(record)
        for thing in gone.values():
            id = thing.parent if isinstance(thing, Roll | Test) else None
            while id and id not in things and id not in gone and (frame := self._as_it_closed(id, record)):
                things[id], id = frame, frame.parent

    def _as_it_closed(self, id: Id, since: Record) -> Test | Casting | None:
        for later in self.history.touching(id, after=since.number):
            frame = _removed(later).get(id) if later.is_plain else None
            if isinstance(frame, Test):
                return replace(frame, settled=frame.settled | _margins(frame, later))
            if isinstance(frame, Casting):
                return frame
        return None

    def _reopen(self, things: dict[Id, Thing], id: Id, closing: Record) -> None:
        """A roll that opens again loses what was undone while it was closed."""
        for record in self.history.touching(id, after=0):
            if record.number < closing.number < (record.undone_by or 0):
                for effect in reversed(record.entry.effects):
                    if isinstance(effect, Change) and effect.id == id:
                        with suppress(Misfit):
                            apply(things, [reverse(effect)])

    def obstacle(self, records: list[Record]) -> Obstacle | None:
        things = self.without(records)
        if isinstance(things, Obstacle):
            return things
        barring = [fault for fault in self.new_faults(things) if not (self.override and fault.may_override)]
        if [one.number for one in records] != [next(self.history.newest_first()).number]:  # else it is as it once was
            barring += undoing_faults(self.state, State(things))
        return next((Obstacle(fault.id, fault.traits, fault) for fault in barring), None)

    def new_faults(self, things: dict[Id, Thing]) -> Iterator[Fault]:
        for fault in faults(after := State(things), at_risk(self.state, after)):
            old = [self.state.things[fault.id]] if fault.id in self.state.things else []
            if all(known.refusal.rule != fault.refusal.rule for known in faults(self.state, old)):
                yield fault

    def in_the_way(self, record: Record) -> list[Record] | None:
        """The later entries that must go too, oldest first. None if only a rewind will do."""
        chain = [record]
        while obstacle := self.obstacle(chain):
            taken = {one.number for one in chain}
            culprit = next((one for one in self._behind(obstacle, record) if one.number not in taken), None)
            if culprit is None or len(chain) > _LONGEST_CHAIN:
                return None
            chain.append(culprit)
        for one in chain[1:]:  # the search takes the latest first, and may have taken more than it needed
            if not self.obstacle(shorter := [other for other in chain if other is not one]):
                chain = shorter
        return sorted(chain[1:], key=lambda one: one.number)

    def _behind(self, obstacle: Obstacle, record: Record) -> Iterator[Record]:
        """The standing entries after `record` that may have put an obstacle there."""
        others = obstacle.fault.others if obstacle.fault else ()
        for id, traits in [(obstacle.id, obstacle.traits), *((other, ()) for other in others)]:
            for later in self.history.touching(id, after=record.number):
                if later.is_plain and any(_bears_on(effect, id, traits) for effect in later.entry.effects):
                    yield later


def _removed(record: Record) -> dict[Id, Thing]:
    return {effect.id: effect.thing for effect in record.entry.effects if isinstance(effect, Remove)}


def _margins(test: Test, closing: Record) -> dict[Id, int]:
    """Of the rows that a test went with, which it therefore never noted as settled."""
    if all(told.code != SETTLED for told in closing.entry.events):
        return {}
    gone = State(_removed(closing))
    rows = [gone.sides(row) for row in gone.children(Roll, test.id) if not row.hidden]
    return {witness.who: witness.total - value.total for witness, value in rows if witness.who}


def _unsettled(frame: Test | Casting, closing: Record) -> Test | Casting:
    if isinstance(frame, Casting):
        return frame
    again = _margins(frame, closing)
    return replace(frame, settled={who: margin for who, margin in frame.settled.items() if who not in again})


def _bears_on(effect: Effect, id: Id, traits: tuple[str, ...]) -> bool:
    return effect.id == id and (not traits or not isinstance(effect, Change) or effect.trait in traits)


def rewound(state: State, later: Iterable[Record]) -> dict[Id, Thing]:
    """The things as they were before all the later entries, which come newest first. That always fits."""
    things = dict(state.things)
    apply(things, (reverse(effect) for record in later for effect in reversed(record.entry.effects)))
    return things


def standing_after(records: Iterable[Record]) -> dict[int, bool]:
    """Which entries stand once these are reversed, newest first, for all whose standing that concerns."""
    stands: dict[int, bool] = {}
    for record in sorted(records, key=lambda record: -record.number):
        stands[record.number] = False
        stands |= dict.fromkeys(record.entry.undoes, True) | dict.fromkeys(record.entry.restores, False)
    return stands
