"""A test waits for the Keeper to say who saw it and which Psychoses apply, before any player may answer it."""

from foc.rules.refusal import Refusal
from foc.rules.rolls import Cause

from ..sheet_aspects import sheet_aspects
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import AspectKind, Casting, Person, Roll, Side, Test, Zone


def is_in_doubt(state: State, test: Test) -> bool:
    """Whether a witness has a Psychosis that is not switched on, or stands elsewhere than the others or the caster.

    The players see a test wait, so only what they know of counts.
    """
    sides = [state.sides(row)[0] for row in state.children(Roll, test.id) if not row.hidden]
    there = [side.who for side in sides] + [casting.who for casting in state.all(Casting) if casting.id == test.parent]
    people = [person for id in there if (person := state.find(Person, id)) and not person.hidden]
    zones = {person.zone for person in people if is_public(state, state.find(Zone, person.zone))}
    return len(zones) > 1 or any(has_psychosis_in_doubt(state, side) for side in sides)


def has_psychosis_in_doubt(state: State, side: Side) -> bool:
    witness = state.find(Person, side.who)
    return witness is not None and any(
        aspect.kind is AspectKind.PSYCHOSIS and not (aspect.hidden or side.has(Cause.PSYCHOSIS, aspect.id))
        for aspect in sheet_aspects(witness)
    )


def require_released(table: Table, row: Roll) -> None:
    if row.held and not table.seat.is_keeper:
        raise Refusal("test-held", "The Keeper has yet to say who saw it, and which Psychoses apply.")
