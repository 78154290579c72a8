"""Closing a roll: its outcome becomes aspects, boosts, hits and costs."""

from collections.abc import Callable

from foc.rules.actions import Cost, Spoils
from foc.rules.recovery import start_recovery
from foc.rules.refusal import Refusal
from foc.rules.skills import Skill

from ..events import Margin, event, worded
from ..labels import SOMEONE, masked
from ..sheet_aspects import wound_of
from ..sight import is_public
from ..table import Table
from ..things import Aspect, Casting, Person, Roll, RollKind, Side, Task, Team, Test, Zone
from .contests import after_advantage, score_if_complete
from .facing import note_faced
from .hits import deal
from .margins import Pairing, hits_of, pairings, spoils_of
from .points import boost, grant, owner_of
from .revealing import reveal_aspect
from .rolls import pay_for_psychoses
from .sheets import revise
from .spells import after_casting
from .turns import harry

SETTLED = event("roll.settled", "Settled for {who}: {margin}.")
SETTLED_AGAINST = event("roll.settled-against", "Settled for {who} against {other}: {margin}.")
COST = event("roll.cost", "It succeeds all the same, at a {cost:term} cost.")
CREATED = event("aspect.created", "New aspect: {aspect}.")
INSIGHT = event("sanity.insight", "With such style, {who} may gain a step of Mythos, if the Keeper finds it fitting.")
MOVED = event("zone.moved", "Now in {zone}: {who}.")
TREATED = event("wound.treated", "{who} begins to recover from {aspect}.")


def settle(table: Table, roll: Roll) -> None:
    """A roll of a contest stays open until every side's can close."""
    roll, sides = table.fresh(roll), table.sides(roll)
    if waiting := [table.sight.find(Person, side.who) for side in sides if side.waiting]:
        names = [person.name if person else worded(SOMEONE) for person in waiting]
        raise (
            Refusal("dice-missing", "The roll still waits for {names:and}.", names=names)
            .instead("Throw the dice, or the Keeper can cancel it.")
            .typed("Typed: “defend” or “dice”, “cancel”.")
        )
    parent, paired = table.things.get(roll.parent or ""), pairings(table, roll)
    if isinstance(parent, Team):
        table.change(roll, closing=True)
        score_if_complete(table)
        return
    with table.secretly(not is_public(table, roll)):
        outcomes = [(pairing, spoils_of(table, roll, pairing)) for pairing in paired]
        table.drop(roll)
        for pairing, spoils in outcomes:
            _tell(table, pairing, spoils)
        _EFFECTS.get(roll.kind, _boosts_and_hits)(table, roll, outcomes)
        pay_for_psychoses(table, sides)
        if isinstance(parent, Task):
            table.change(parent, shifts=paired[0].shifts, bought=outcomes[0][1].cost is Cost.SERIOUS)
        elif isinstance(parent, Test) and is_public(table, parent) is not table.secret:
            table.change(parent, settled=parent.settled | {sides[0].who: paired[0].shifts})
        elif isinstance(parent, Casting) and not parent.paying:
            victims = [pairing.opposition.who for pairing, spoils in outcomes if _worked(roll, spoils)]
            after_casting(table, parent, succeeded=bool(victims), victims=victims)


Outcomes = list[tuple[Pairing, Spoils]]


def _worked(roll: Roll, spoils: Spoils) -> bool:
    """A spell that makes an advantage has worked even if a tie leaves only a boost."""
    return spoils.achieved or (roll.kind is RollKind.ADVANTAGE and spoils.boost)


def _tell(table: Table, pairing: Pairing, spoils: Spoils) -> None:
    assert pairing.shifts is not None
    facts = {"who": masked(table, table.get(Person, pairing.actor.who)), "margin": Margin(pairing.shifts)}
    if other := table.find(Person, pairing.opposition.who):
        table.say(SETTLED_AGAINST, other=masked(table, other), **facts)
    else:
        table.say(SETTLED, **facts)
    if spoils.cost:
        table.say(COST, cost=spoils.cost)


def _owner(table: Table, side: Side) -> str | None:
    return owner_of(table.find(Person, side.who))


def _boosts_and_hits(table: Table, roll: Roll, outcomes: Outcomes) -> None:
    for pairing, spoils in outcomes:
        actor, other = pairing.actor, pairing.opposition
        gainer, loser = (other, actor) if roll.kind is RollKind.SHOCK else (actor, other)
        if actor.who != other.who:  # nobody gains by being caught in their own blast
            if spoils.boost:
                boost(table, _owner(table, gainer))
            if spoils.opponent_boost:
                boost(table, _owner(table, loser))
        for hit in hits_of(roll, pairing, spoils):
            value = other.rank if roll.kind is RollKind.SANITY else None
            deal(table, table.get(Person, hit.who), hit.track, hit.shifts, hit.attacker, value)


def _sanity(table: Table, roll: Roll, outcomes: Outcomes) -> None:
    [(pairing, spoils)] = outcomes
    witness = table.get(Person, pairing.actor.who)
    note_faced(table, roll, witness)
    if not table.secret:  # the player can see whether the try is spent
        table.change(witness, braced=False)
    _boosts_and_hits(table, roll, outcomes)
    if spoils.boost:
        table.whisper(INSIGHT, who=witness)


def _advantage(table: Table, roll: Roll, outcomes: Outcomes) -> None:
    actor = outcomes[0][0].actor
    gainer = owner_of(table.find(Person, roll.beneficiary)) if roll.beneficiary else _owner(table, actor)
    aspect = None if roll.text else table.aspect(roll.target)
    insight_of = actor.who if actor.skill == Skill.MYTHOS and not roll.shields else None
    for pairing, spoils in outcomes:
        if spoils.achieved and roll.text and not aspect:
            holder = roll.target if roll.target in table.things else None
            aspect = table.add(Aspect(text=roll.text, parent=holder))
            table.say(CREATED, aspect=aspect)
        elif spoils.achieved and aspect and aspect.hidden and _owner(table, actor) and not table.secret:
            aspect = reveal_aspect(table, aspect)
        if aspect:
            # Against several, it is one free invoke for each target affected.
            won = min(spoils.free_invokes, 1) if len(outcomes) > 1 else spoils.free_invokes
            grant(table, aspect, gainer, won, insight_of=insight_of)
            grant(table, aspect, _foe(table, pairing), spoils.opponent_invoke)
        if spoils.boost:
            boost(table, gainer, roll.text, insight_of=insight_of)
        if spoils.opponent_boost:
            boost(table, _foe(table, pairing))
        if spoils.free_invokes:
            harry(table, pairing.opposition.who)
    after_advantage(table, actor.who, max(pairing.shifts or 0 for pairing, _ in outcomes))


def _foe(table: Table, pairing: Pairing) -> str | None:
    """Who gains by a failed advantage. For an unopposed NPC that is an investigator, who can hand it on."""
    if pairing.opposition.who or _owner(table, pairing.actor):
        return _owner(table, pairing.opposition)
    return next((person.id for person in table.party()), None)


def _move(table: Table, roll: Roll, outcomes: Outcomes) -> None:
    [(pairing, spoils)] = outcomes
    if spoils.achieved and (zone := table.find(Zone, roll.target)):
        table.say(MOVED, who=table.change(table.get(Person, pairing.actor.who), zone=zone.id), zone=zone)
    if spoils.cost is Cost.MINOR:  # an edge for the enemy
        boost(table, _foe(table, pairing))
    _boosts_and_hits(table, roll, outcomes)


def _treatment(table: Table, roll: Roll, outcomes: Outcomes) -> None:
    if outcomes[0][1].achieved and (aspect := table.aspect(roll.target)):
        patient = table.get(Person, aspect.parent)
        revise(table, start_recovery(patient, wound_of(patient, aspect), roll.text))
        table.say(TREATED, who=patient, aspect=table.aspect(aspect.id))
    _boosts_and_hits(table, roll, outcomes)


_EFFECTS: dict[RollKind, Callable[[Table, Roll, Outcomes], None]] = {
    RollKind.ADVANTAGE: _advantage,
    RollKind.SANITY: _sanity,
    RollKind.MOVE: _move,
    RollKind.TREATMENT: _treatment,
}
