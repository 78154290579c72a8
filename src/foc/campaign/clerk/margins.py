"""Reading an open roll as it stands: its margins, and what it would bring."""

from msgspec import Struct

from foc.rules.actions import Action, Outcome, Spoils, advantage_spoils, attack_spoils, outcome_of, overcome_spoils
from foc.rules.conflict import split_total
from foc.rules.magic import drain_spoils, resisted_spoils
from foc.rules.sanity import sanity_spoils
from foc.rules.tracks import Track
from foc.rules.weapons import recoil

from ..state import State
from ..things import Id, Person, Roll, RollKind, Side

# Rolls in which the one who rolls is on the receiving end.
ENDURED = {RollKind.SANITY: Track.SANITY, RollKind.SHOCK: Track.MENTAL, RollKind.DRAIN: Track.MENTAL}


class Pairing(Struct, frozen=True):
    """The acting side against one opposing side. There are no shifts until both have their dice."""

    actor: Side
    opposition: Side
    share: int | None  # of a split total
    shifts: int | None


class Threat(Struct, frozen=True):
    who: Id
    track: Track
    shifts: int
    attacker: Id | None = None


def pairings(state: State, roll: Roll) -> list[Pairing]:
    actor, *opposition = state.sides(roll)
    totals = split_total(actor.total, len(opposition), roll.shares) if roll.split else [actor.total] * len(opposition)
    return [
        Pairing(
            actor, side, total if roll.split else None, None if actor.waiting or side.waiting else total - side.total
        )
        for side, total in zip(opposition, totals, strict=True)
    ]


def action_of(state: State, roll: Roll, side: Side) -> Action:
    if roll.kind in ENDURED or side.id != state.sides(roll)[0].id:
        return Action.DEFEND
    if roll.kind in (RollKind.ATTACK, RollKind.RESISTED):
        return Action.ATTACK
    return Action.ADVANTAGE if roll.kind is RollKind.ADVANTAGE else Action.OVERCOME


def spoils_of(state: State, roll: Roll, pairing: Pairing) -> Spoils:
    shifts = pairing.shifts
    assert shifts is not None
    match roll.kind:
        case RollKind.ATTACK:
            weapon, armour = _ratings(state, roll, pairing)
            return attack_spoils(shifts, trade=roll.trade, weapon=weapon, armour=armour)
        case RollKind.ADVANTAGE:
            existing = not roll.text
            return advantage_spoils(
                shifts, existing=existing, defended=bool(pairing.opposition.who), anyway=roll.anyway
            )
        case RollKind.SHOCK:  # the shock is the attacker
            return attack_spoils(-shifts)
    plain = {RollKind.SANITY: sanity_spoils, RollKind.DRAIN: drain_spoils, RollKind.RESISTED: resisted_spoils}
    return plain[roll.kind](shifts) if roll.kind in plain else overcome_spoils(shifts, anyway=roll.anyway)


def _ratings(state: State, roll: Roll, pairing: Pairing) -> tuple[int, int]:
    victim = state.find(Person, pairing.opposition.who)
    if not state.house.weapon_ratings or roll.harm is not Track.PHYSICAL:
        return 0, 0
    return roll.rating, victim.armour if victim else 0


def threats(state: State, roll: Roll) -> list[Threat]:
    """The hits that would land if the roll closed now."""
    rolled = [pairing for pairing in pairings(state, roll) if pairing.shifts is not None]
    return [threat for pairing in rolled for threat in hits_of(roll, pairing, spoils_of(state, roll, pairing))]


def hits_of(roll: Roll, pairing: Pairing, spoils: Spoils) -> list[Threat]:
    actor, victim = pairing.actor.who, pairing.opposition.who
    if not (spoils.hit and actor):
        return []
    if roll.kind in ENDURED:
        return [Threat(actor, ENDURED[roll.kind], spoils.hit)]
    hits = [Threat(victim, roll.harm, spoils.hit, None if victim == actor else actor)] if victim else []
    if shifts := recoil(pairing.actor.skill, spoils.hit):
        hits.append(Threat(actor, Track.PHYSICAL, shifts))
    return hits


def may_trade(state: State, roll: Roll) -> bool:
    """Whether a shift could be given up for a boost."""
    return roll.kind is RollKind.ATTACK and Outcome.STYLE in _outcomes(state, roll)


def may_buy_off(state: State, roll: Roll) -> bool:
    """Whether a failure could be turned into a success at a price."""
    final = (*ENDURED, RollKind.ATTACK, RollKind.RESISTED, RollKind.CONTEST)
    return roll.kind not in final and Outcome.FAIL in _outcomes(state, roll)


def _outcomes(state: State, roll: Roll) -> set[Outcome]:
    return {outcome_of(pairing.shifts) for pairing in pairings(state, roll) if pairing.shifts is not None}
