"""What must hold of any state, whichever way it was reached."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from foc.rules.checking import range_refusals, slot_refusals
from foc.rules.fate_points import refresh_refusal
from foc.rules.refusal import Refusal
from foc.rules.sanity import cap_refusal

from .state import State
from .things import Conflict, Contest, Fighter, FreeInvoke, Game, Id, Person, Thing, dependencies

# The traits that each rule about a sheet depends on, to find the entries that stand behind a fault.
_TRAITS = {
    "below-zero": ("fate_points", "sanity", "mythos", "skill_points", "members"),
    "no-such-box": ("stress", "skills", "sanity", "role"),
    "slots": ("consequences", "psychoses", "skills", "extra_psychosis_slots", "consequence_slots"),
    "sanity-cap": ("sanity", "mythos"),
    "refresh": ("stunts", "specialities", "skills", "milestones"),
}


class Fault(Struct, frozen=True):
    id: Id
    refusal: Refusal
    traits: tuple[str, ...] = ()  # none named: the whole thing
    may_override: bool = False


def faults(state: State, things: Iterable[Thing]) -> Iterator[Fault]:
    for thing in things:
        if isinstance(thing, Person):
            yield from _sheet_faults(state, thing)
        elif isinstance(thing, Game) and min(thing.pool, thing.carried) < 0:
            yield Fault(thing.id, Refusal("below-zero", "The Keeper's pool cannot go below 0."), ("pool", "carried"))
        if _is_orphan(state, thing):
            yield Fault(thing.id, Refusal("orphan", "Something in play depends on it."))
        if _is_double(state, thing):
            yield Fault(thing.id, Refusal("double", "Another has taken its place."))


def _sheet_faults(state: State, person: Person) -> Iterator[Fault]:
    for refusal in range_refusals(person, state.house):
        yield Fault(person.id, refusal, _TRAITS.get(refusal.rule, ()))
    for rule in (*slot_refusals(person), cap_refusal(person), refresh_refusal(person, state.house)):
        if rule:
            yield Fault(person.id, rule, _TRAITS.get(rule.rule, ()), may_override=True)


def _is_orphan(state: State, thing: Thing) -> bool:
    if isinstance(thing, FreeInvoke) and not state.aspect(thing.aspect):
        return True
    if isinstance(thing, Person) and thing.zone and thing.zone not in state.things:
        return True
    return any(id not in state.things for id in dependencies(thing))


def _is_double(state: State, thing: Thing) -> bool:
    if isinstance(thing, Fighter):
        return state.fighter(thing.who) != thing
    return isinstance(thing, Conflict | Contest) and state.first(type(thing)) != thing
