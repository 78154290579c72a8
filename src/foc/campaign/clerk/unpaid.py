"""Harm that is not settled yet. Clearing stress first would make it cheaper, or leave its mark behind."""

from collections.abc import Container

from foc.rules.refusal import Refusal

from ..state import State
from ..things import Hit, Id, Person, Roll, RollKind
from .margins import ENDURED, threats


def unpaid(state: State, *, secrets: bool = True) -> list[Person]:
    """Who has a hit to pay for, or stands in a roll that may deal one."""
    victims: list[tuple[Hit | Roll, Id | None]] = [(hit, hit.who) for hit in state.all(Hit)]
    for roll in state.all(Roll):
        actor, *opposition = state.sides(roll)
        is_suffering = roll.kind in ENDURED and not is_withstood(state, roll)
        at_risk = opposition if roll.kind is RollKind.ATTACK else [actor] * is_suffering
        victims += [(roll, side.who) for side in at_risk]
    known = (who for harm, who in victims if secrets or not any(thing.hidden for thing in state.ancestry(harm)))
    people = [state.get(Person, who) for who in dict.fromkeys(known) if who]
    return [person for person in people if secrets or not person.hidden]


def is_withstood(state: State, roll: Roll) -> bool:
    """A row of a test, or a drain, that costs nothing, and waits for neither dice nor the Keeper's word."""
    is_open = roll.held or any(side.waiting for side in state.sides(roll))
    return roll.kind in ENDURED and not is_open and not threats(state, roll)


def unpaid_refusal(state: State, among: Container[Person] | None = None) -> Refusal | None:
    if not (names := [person.name for person in unpaid(state) if among is None or person in among]):
        return None
    return (
        Refusal("unsettled", "Harm is still unsettled for {names:and}.", names=names)
        .instead("Close the roll and pay for the hit, or cancel them.")
        .typed("Typed: “done”, “take”, “cancel all”.")
    )
