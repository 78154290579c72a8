"""Conflicts"""

from collections.abc import Sequence
from typing import Annotated

from foc.rules.actions import Action
from foc.rules.conflict import concession_refusal
from foc.rules.fate_points import concession_points
from foc.rules.refusal import BadInput, Book, Refusal, enforce
from foc.rules.restrictions import free_move_refusal, out_refusal
from foc.rules.skills import Skill
from foc.rules.tracks import Track

from ..clerk.margins import ENDURED
from ..clerk.rolls import keep_unseen, open_roll, opposing, withdraw
from ..clerk.settling import MOVED
from ..clerk.turns import (
    acts,
    distance,
    end_conflict,
    join,
    moves,
    next_exchange,
    note_if_decided,
    standing,
    start_conflict,
    tell_order,
)
from ..clerk.unpaid import unpaid_refusal
from ..eligibility import leaving_refusal
from ..events import event
from ..language.references import Opposition, Own, Who, ZoneName
from ..language.values import Faces, Name, choice
from ..language.verbs import verb
from ..state import State
from ..table import Table
from ..things import Challenge, Conflict, Contest, Fighter, Hit, Out, Person, Roll, RollKind
from .options import How, acting_side, carry_out

WAITS = event("conflict.waits", "The conflict's payouts and clean-up wait until this is over.")
JOINED = event("conflict.joined", "Joining the conflict: {who}.")
LEFT = event("conflict.left", "Leaving the conflict: {who}.")
ACTED = event("conflict.acted", "The turn is over for {who}.")
NOT_ACTED = event("conflict.not-acted", "A turn is still to come for {who}.")
GUARDS = event("conflict.guards", "Full defence for {who}: +2 until their next turn.")
CONCEDED = event("out.conceded", "Conceding: {who}.", memorable=True)
AWARD = event("out.award", "{points:fate point|fate points} for {who}, to be had when the conflict ends.")

Harm = Annotated[Track, choice("kind of conflict", {"physical": Track.PHYSICAL, "mental": Track.MENTAL})]


def running(table: Table) -> Conflict:
    conflict = table.sight.conflict
    if conflict is None:
        raise Refusal("no-conflict", "No conflict is running.").typed("The Keeper starts one with “conflict start”.")
    table.secret |= conflict.hidden
    return conflict


@verb(
    "conflict start",
    "combat start",
    "fight start",
    examples=["conflict start", "conflict start Linda Thomas --kind mental"],
)
def start(table: Table, who: Sequence[Who] = (), *, kind: Harm = Track.PHYSICAL) -> None:
    """Begin a conflict, by default with the party and every NPC in sight. An attack also begins one."""
    if table.conflict:
        raise Refusal("conflict", "A conflict is running already.").typed("Others can come in with “conflict join”.")
    if table.secret:
        raise Refusal("not-secret", "A conflict cannot be hidden, though NPCs and rolls in it can.")
    present = [person for person in table.company() if not (person.hidden or person.absent or person.out)]
    start_conflict(table, kind, who or present)


@verb(
    "conflict end", "combat end", "fight end", previewed=True, examples=["conflict end", "conflict end --no-breather"]
)
def end(table: Table, *, no_breather: bool = False) -> None:
    """End the conflict: concessions are paid and, given a breather, stress clears.

    There is none in a scene that its chapter plans with no rest.
    """
    conflict = running(table)
    if table.first(Contest) or table.first(Challenge):
        if not conflict.over:
            table.change(conflict, over=True)
            table.say(WAITS)
            return
        table.obey(Refusal("still-running", "It ends with the contest or challenge that it became.", Book.CORE))
    table.obey(unpaid_refusal(table))
    end_conflict(table, breather=not no_breather)


@verb("conflict join", examples=["conflict join Cultists --side Rebels"])
def join_(table: Table, who: Sequence[Who], *, side: Name = "") -> None:
    """Bring people into the conflict, or put them on a side of their own."""
    running(table)
    for person in who:
        if fighter := join(table, table.change(person, out=None)):
            table.change(fighter, side=side)
            table.say(JOINED, who=person)


@verb("conflict leave", examples=["conflict leave Mark"])
def leave(table: Table, who: Sequence[Who]) -> None:
    """Take people out of the turn order, with neither harm nor reward."""
    running(table)
    for person in who:
        enforce(leaving_refusal(table, person))
        if fighter := table.fighter(person.id):
            table.drop(fighter)
        table.say(LEFT, who=person)


@verb("order", examples=["order Linda Mark Thomas"])
def order(table: Table, who: Sequence[Who] = ()) -> None:
    """Put these first in the turn order; with no names, go back to the order by skill. It is only advice."""
    running(table)
    for person in who:
        join(table, person)
    places = {person.id: place for place, person in enumerate(who, 1)}
    for fighter in table.all(Fighter):
        table.change(fighter, place=places.get(fighter.who))
    tell_order(table)


@verb("acted", "next", players=True, keeper_only="not", examples=["acted", "acted Mark --not"])
def acted(table: Table, who: Own | None = None, *, not_: bool = False) -> None:
    """Note that someone has had their turn without a roll: by default, whoever is next."""
    running(table)
    queue = [fighter for fighter in standing(table) if not fighter.acted] or standing(table)
    if not (who or queue):
        raise Refusal("no-conflict", "Nobody is left standing.")
    who = who or table.get(Person, queue[0].who)
    if not not_:
        acts(table, who)
    elif fighter := table.fighter(who.id):
        table.change(fighter, acted=False)
    table.say(NOT_ACTED if not_ else ACTED, who=who)


@verb("exchange", examples=["exchange"])
def exchange(table: Table) -> None:
    """Begin the next exchange. It also begins by itself when all have acted and someone acts again."""
    running(table)
    next_exchange(table)


@verb("guard", "full defence", "full defense", players=True, examples=["guard Mark"])
def guard(table: Table, who: Own) -> None:
    """Full defence: give up the action for +2 on every defence until the next turn."""
    running(table)
    table.obey(out_refusal(who.name, out=bool(who.out)))
    acts(table, who)
    if fighter := table.fighter(who.id):
        table.change(fighter, guarding=True)
    table.say(GUARDS, who=who)


@verb("concede", players=True, examples=["concede Thomas"])
def concede(table: Table, who: Own) -> None:
    """Give up the conflict, for a fate point and one more for each consequence taken in it."""
    running(table)
    enforce(out_refusal(who.name, out=bool(who.out)))
    table.obey(concession_refusal(dice_rolled=_is_committed(table.sight, who)))
    withdraw(table, who, keep=lambda roll: roll.kind in ENDURED)  # nobody concedes to a horror, or to a spell's cost
    table.say(CONCEDED, who=table.change(who, out=Out.CONCEDED))
    if fighter := join(table, who):
        points = concession_points(fighter.wounds)
        table.change(fighter, award=points)
        table.say_of(who, AWARD, points=points)
    note_if_decided(table)


def _is_committed(state: State, who: Person) -> bool:
    """Whether dice lie on the table for an action by or against them, or its hit is still unpaid."""
    rolled = [roll for roll in state.all(Roll) if roll.kind not in ENDURED and not state.sides(roll)[0].waiting]
    hit = any(hit.who == who.id and hit.track is not Track.SANITY for hit in state.all(Hit))
    return hit or any(side.who == who.id for roll in rolled for side in state.sides(roll))


@verb("move", players=True, bare="to vs dice", examples=["move Mark to Altar", "move Mark to Loft vs 2"])
def move(
    table: Table,
    who: Own,
    zone: ZoneName | None = None,
    *,
    to: ZoneName | None = None,
    vs: Opposition | None = None,
    dice: Faces | None = None,
) -> None:
    """Move to a zone. One is free; more, or past an obstacle or a blocker (“vs”), is an Athletics roll."""
    if not (zone := zone or to):
        raise BadInput("usage", "{name} is missing.", name="ZONE")
    if vs is None:
        if table.sight.conflict:
            table.obey(free_move_refusal(zone.name, distance(table.sight, who.zone, zone.id)))
        if who.zone not in (None, zone.id):  # placing someone is no move
            moves(table, who)
        table.say(MOVED, who=table.change(who, zone=zone.id), zone=zone)
        return
    keep_unseen(table, who, vs)
    how: How = {"dice": dice} if dice else {}
    side = acting_side(table, who, Skill.ATHLETICS.value, Action.OVERCOME, how)
    acts(table, who)
    carry_out(table, open_roll(table, Roll(kind=RollKind.MOVE, target=zone.id), side, opposing(table, vs)), how)
