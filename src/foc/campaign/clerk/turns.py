"""Keeping track of a conflict: who is in it, who has acted, and how far apart they stand."""

from collections.abc import Iterable, Sequence

from foc.rules.conflict import initiative
from foc.rules.harm import clear_stress, cleared_by_a_breather
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit
from foc.rules.tracks import Track

from ..events import event
from ..progress import allows_a_breather
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import Conflict, Contest, Fighter, Id, Person, Zone
from .points import carry, earn
from .sheets import revise
from .telling import track_term
from .unpaid import unpaid

STARTED = event("conflict.started", "A {kind:term} conflict begins.", memorable=True)
BECAME_CONFLICT = event("contest.became-conflict", "The attack turns the contest into a conflict.")
ORDER = event("conflict.order", "Turn order: {names}.")
EXCHANGE = event("conflict.exchange", "Exchange {n}.")
AGAIN = event("conflict.again", "{who} already acted in this exchange.")
MOVED_AGAIN = event("conflict.moved-again", "{who} already had the free move of this exchange.")
DECIDED = event("conflict.decided", "Only one side is left standing: the conflict can end.")
NO_BREATHER = event("scene.no-breather", "There is no breather, so stress stays.")
ENDED = event("conflict.ended", "The conflict is over.")
CLEARED = event("stress.cleared", "Stress clears for {who}: {tracks:term and}.")
STAYS = event("stress.stays", "Stress stays for {who}, whose harm is still unsettled.")


def start_conflict(table: Table, kind: Track, people: Iterable[Person]) -> None:
    conflict = table.add(Conflict(kind=kind))
    for person in people:  # whoever lost an earlier conflict starts this one afresh
        join(table, table.change(person, out=None) if person.members else person)
    table.say(STARTED, kind=conflict.kind)
    tell_order(table)


def engage(table: Table, attacker: Person, victims: Sequence[Person], harm: Track) -> None:
    """An attack in the open begins a conflict, or draws its people into the one that is running."""
    if not table.secret:
        if contest := table.sight.first(Contest):
            table.drop(contest)
            table.say(BECAME_CONFLICT)
        if table.conflict:
            table.change(table.conflict, over=False)
        else:
            kind = Track.PHYSICAL if harm is Track.PHYSICAL else Track.MENTAL
            start_conflict(table, kind, [attacker, *victims, *table.party()])
    for person in (attacker, *victims):
        join(table, person)


def tell_order(table: Table) -> None:
    everyone = [table.get(Person, fighter.who) for fighter in turn_order(table)]
    if seen := [person for person in everyone if not person.hidden]:
        table.say(ORDER, names=seen)
    if seen != everyone:
        table.whisper(ORDER, names=everyone)


def join(table: Table, person: Person) -> Fighter | None:
    if fighter := table.fighter(person.id):
        return fighter
    if not (conflict := table.conflict) or (table.secret and not person.hidden and is_public(table, conflict)):
        return None
    return table.change(table.add(Fighter(parent=conflict.id, who=person.id)), hidden=False)


def turn_order(state: State) -> list[Fighter]:
    """Advice, never a lock. Those whom the Keeper has placed come first; ties stay as they joined."""
    kind = state.conflict.kind if state.conflict else Track.PHYSICAL

    def place(fighter: Fighter) -> tuple[bool, int, list[int]]:
        ranks = initiative(state.get(Person, fighter.who), kind, fighter.order_skill)
        return fighter.place is None, fighter.place or 0, [-rank for rank in ranks]

    return sorted(state.all(Fighter), key=place)


def standing(state: State) -> list[Fighter]:
    return [fighter for fighter in turn_order(state) if not state.get(Person, fighter.who).out]


def side_of(state: State, fighter: Fighter) -> str:
    return fighter.side or ("NPCs" if state.get(Person, fighter.who).is_npc else "investigators")


def acts(table: Table, person: Person) -> None:
    """Note that someone used their action. Acting anew when all have acted opens the next exchange."""
    if (table.secret and not person.hidden) or not (fighter := join(table, person)):
        return
    if fighter.acted:
        if _opens_an_exchange(table, person):
            next_exchange(table)
        else:
            table.whisper(AGAIN, who=person)
    table.change(fighter, acted=True, guarding=False)


def moves(table: Table, person: Person) -> None:
    """Note a free move. A second one is pointed out, and stands."""
    if (table.secret and not person.hidden) or not (fighter := table.fighter(person.id)):
        return
    if fighter.moved:
        if _opens_an_exchange(table, person):
            next_exchange(table)
        else:
            table.whisper(MOVED_AGAIN, person, who=person)
    table.change(fighter, moved=True)


def _opens_an_exchange(table: Table, person: Person) -> bool:
    """Only those in plain sight count, or the exchange's number would betray the others."""
    return not person.hidden and all(other.acted for other in standing(table) if is_public(table, other))


def next_exchange(table: Table) -> None:
    assert table.conflict
    for fighter in table.all(Fighter):
        table.change(fighter, acted=False, moved=False, harried=False)
    conflict = table.change(table.conflict, exchange=table.conflict.exchange + 1)
    with table.secretly(conflict.hidden):
        table.say(EXCHANGE, n=conflict.exchange)


def harry(table: Table, who: Id | None) -> None:
    if fighter := table.fighter(who):
        table.change(fighter, harried=True)


def note_if_decided(table: Table) -> None:
    if table.conflict and len({side_of(table, fighter) for fighter in standing(table)}) < 2:
        table.whisper(DECIDED)


def end_conflict(table: Table, *, breather: bool) -> None:
    assert table.conflict
    with table.secretly(table.conflict.hidden):
        table.say(ENDED)
    people = [table.get(Person, fighter.who) for fighter in table.all(Fighter)]
    for fighter in table.all(Fighter):
        leave_conflict(table, fighter)
    table.drop(table.conflict)
    if breather and allows_a_breather(table):
        rest(table, people, cleared_by_a_breather(table.house))
    elif breather:
        table.say(NO_BREATHER)


def leave_conflict(table: Table, fighter: Fighter) -> None:
    """It is over for them, so a concession is paid."""
    person = table.get(Person, fighter.who)
    if fighter.award and person.is_npc:
        carry(table, fighter.award)
    elif fighter.award:
        earn(table, person.id, fighter.award)
    table.put(renewed(table.fresh(person), [Limit.CONFLICT]))
    if not person.is_npc:
        table.change(person, out=None)
    table.drop(fighter)


def rest(table: Table, people: Iterable[Person], tracks: tuple[Track, ...]) -> None:
    """Whatever the route to it, only an override clears stress under harm that is still to be paid for."""
    owing = [] if table.override else unpaid(table)
    for person in map(table.fresh, people):
        marked = [track for track in tracks if any(box.track is track for box in person.stress)]
        if marked and person in owing:
            table.whisper(STAYS, who=person)
        elif marked:
            table.say_of(revise(table, clear_stress(person, marked)), CLEARED, tracks=list(map(track_term, marked)))


def distance(state: State, one: Id | None, other: Id | None) -> int | None:
    """How many zones apart two zones are; None if either is unknown or no way joins them."""
    zones = {zone.id: zone for zone in state.all(Zone)}
    if one not in zones or other not in zones:
        return None
    reached, steps = {one}, 0
    while other not in reached:
        beyond = {id for id, zone in zones.items() if reached & set(zone.borders)}
        beyond |= {id for near in reached for id in zones[near].borders if id in zones}
        if beyond <= reached:
            return None
        reached, steps = reached | beyond, steps + 1
    return steps
