"""Using a stunt: its price, and what it can be used on."""

from collections.abc import Collection

from foc.rules.names import fold
from foc.rules.refusal import Book, Refusal
from foc.rules.rolls import Cause, Modifier
from foc.rules.stunt_use import explains_roll, fits_roll, limit_refusal, swapped_skill, used
from foc.rules.stunts import ELDER_SIGN, Stunt, StuntEffect

from ..events import event
from ..seats import Forbidden, Seat
from ..state import State
from ..table import Table
from ..things import Id, Person, Roll, Side
from .margins import action_of
from .points import owner_of, spend
from .rolls import modify, reopen, reskill, side_for

USED = event("stunt.used", "{who} uses {stunt:term}.")


def stunt_of(person: Person, name: str) -> Stunt:
    if stunt := person.stunt(name):
        return stunt
    raise Refusal("no-stunt", "{who} has no stunt called {name}.", who=person.name, name=name)


def draws_a_sign(stunt: Stunt) -> bool:
    return fold(stunt.name) == fold(ELDER_SIGN.name)


def stepping_refusal(seat: Seat, victim: Id | None) -> Refusal | None:
    """Whether an NPC has an open slot is on its sheet, and another investigator's sheet is theirs."""
    if not seat.is_keeper and victim != seat.character:
        return Forbidden("keeper-only", "The Keeper uses this one for you, since it changes another's sheet.")
    return None


def activate(table: Table, person: Person, stunt: Stunt) -> None:
    """Pay a stunt's price and note its limit."""
    table.obey(limit_refusal(table.fresh(person), stunt))
    table.say_of(table.put(used(table.fresh(person), stunt)), USED, stunt=stunt.name)
    spend(table, owner_of(person), stunt.cost)


def allow(table: Table, person: Person, refusal: Refusal | None, stunt: Stunt | None, named: Collection[str]) -> None:
    """Choosing a skill that only a stunt allows is asking for that stunt. One that is `named` is paid for later."""
    if not (refusal and stunt):
        table.obey(refusal)
    elif stunt.name not in named:
        activate(table, person, stunt)


def on_offer(state: State, roll: Roll, side: Side) -> list[Stunt]:
    person = state.find(Person, side.who)
    if person is None:
        return []
    action = action_of(state, roll, side)
    return [
        stunt
        for stunt in person.stunts
        if fits_roll(stunt, person, side.skill, action)
        and not limit_refusal(person, stunt)
        and not side.has(Cause.STUNT, stunt.name)
    ]


def apply_stunt(table: Table, roll: Roll, side: Side, stunt: Stunt) -> None:
    side, person = table.fresh(side), table.get(Person, side.who)
    if side.has(Cause.STUNT, stunt.name):
        raise Refusal("stunt-twice", "{stunt:term} already counts in this roll.", Book.CORE, stunt=stunt.name)
    action = action_of(table, roll, side)
    explains = explains_roll(stunt, person, side.skill, action)
    if not (explains or fits_roll(stunt, person, side.skill, action)):
        table.obey(Refusal("stunt-fit", "{stunt:term} does not fit this roll.", Book.CORE, stunt=stunt.name))
    activate(table, person, stunt)
    if explains:
        return
    if stunt.effect is StuntEffect.SWAP:
        reopen(table, reskill(table, side, side_for(table, person, swapped_skill(stunt, person))))
    else:
        modify(table, side, Modifier(Cause.STUNT, stunt.bonus, stunt.name, stunt.name))
