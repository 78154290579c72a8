"""Attack and defence"""

from collections.abc import Sequence
from typing import Unpack

from foc.rules.actions import Action
from foc.rules.conflict import REACH, defence_refusal, defences, harm_of, reach_refusal
from foc.rules.refusal import Book, Refusal
from foc.rules.restrictions import out_refusal
from foc.rules.rolls import Cause, Modifier
from foc.rules.skills import Skill, action_refusal, read_skill
from foc.rules.specialities import WEAPON_BONUS, weapon_point_refusal
from foc.rules.stunt_use import allowing
from foc.rules.weapons import weapon_rating, weapon_skill

from ..clerk.defences import best_defence, guard_of, is_warded, usual_defences
from ..clerk.margins import ENDURED
from ..clerk.points import owner_of, spend
from ..clerk.rolls import find_side, modify, open_roll, opposing, reopen, reskill, side_for
from ..clerk.stunts import allow
from ..clerk.telling import tell_roll
from ..clerk.turns import acts, distance, engage, join
from ..events import event
from ..language.references import Own, Place, Rollable, RollId, SkillOrSpeciality, Who
from ..language.values import Amount, TrackName
from ..language.verbs import verb
from ..seats import Forbidden
from ..table import Table
from ..things import Person, Roll, RollKind, Side, Zone
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out, skill_of

UNSEEN = event("attack.unseen", "Hidden in {zone}, and left out unless you name them: {names:and}.")
SHIELDS = event("defence.shields", "{who}, stepping in for {other}, will suffer the result.")
WAIVED = event("defence.waived", "No defence from {who}.")


@verb(
    "attack",
    players=True,
    bare=BARE,
    keeper_only=f"{KEEPER_ONLY} harm rating",
    examples=[
        "attack Mark Thomas fight with knife",
        "attack Linda Thomas influence dice ++0",
        "attack Mark Cultists Thomas --point",
    ],
)
def attack(
    table: Table,
    who: Own,
    targets: Sequence[Place],
    skill: SkillOrSpeciality | None = None,
    *,
    point: bool = False,
    harm: TrackName | None = None,
    rating: Amount | None = None,
    **how: Unpack[How],
) -> None:
    """Attack someone, who then defends. The skill follows from the weapon if you leave it out.

    Several targets split the total; a zone as the target takes it whole, on everyone else there, and on the
    attacker too if they are named after it. --point spends a fate point on the weapon (Table 5), which can also wait
    until after the dice. Whoever rams with Drive takes as much harm as they deal.
    """
    rolled = skill_of(skill, how) if skill else _skill_after_with(table, how)
    weapon, known = how.get("with_", ""), table.context.compendium.specialities
    rolled = rolled or weapon_skill(who, weapon, known)
    harm = harm or harm_of(rolled)
    victims = aim(table, who, targets, rolled, REACH.get(rolled))
    side = acting_side(table, who, rolled, Action.ATTACK, how)
    engage(table, who, victims, harm)
    acts(table, who)
    made = Roll(
        kind=RollKind.ATTACK,
        harm=harm,
        defences=defences(rolled, harm),
        rating=weapon_rating(who, rolled, weapon, known) if rating is None else rating,
        split=is_split(targets),
    )
    made = open_roll(table, made, side, *(opposing(table, victim) for victim in victims))
    if point:
        _buy(table, table.sides(made)[0])
    carry_out(table, made, how)


def _skill_after_with(table: Table, how: How) -> str | None:
    """`defend with fight` names a skill, not a weapon."""
    if skill := read_skill(how.get("with_", ""), table.house.extra_skills):
        del how["with_"]
    return skill


def aim(table: Table, who: Person, targets: Sequence[Person | Zone], what: str, reach: int | None) -> list[Person]:
    """Who is in the way. A hidden attacker's roll is public only if an investigator must meet it."""
    zones = [target for target in targets if isinstance(target, Zone)]
    named = [target for target in targets if isinstance(target, Person)]
    if not zones and any(person.id == who.id for person in named):
        raise Refusal("no-target", "{who} cannot be their own target.", who=who.name)
    for zone in (*(zone.id for zone in zones), *(person.zone for person in named)):
        table.obey(reach_refusal(what, reach, distance(table.sight, who.zone, zone)))
    if zones and (outside := [person.name for person in named if person.zone not in {zone.id for zone in zones}]):
        table.obey(Refusal("outside", "Outside the zone that is hit: {names:and}.", Book.CORE, names=outside))
    if table.sight.conflict:
        table.obey(*(out_refusal(person.name, out=bool(person.out)) for person in (who, *named)))
    caught = [person for zone in zones for person in _caught_in(table, zone, who, named)]
    victims = {person.id: person for person in (*caught, *named)}
    if not victims:
        raise Refusal("no-target", "There is nobody there.")
    hidden = [person.hidden for person in victims.values()]
    table.secret |= all(hidden) or (who.hidden and all(person.is_npc for person in victims.values()))
    return list(victims.values())


def _caught_in(table: Table, zone: Zone, attacker: Person, named: Sequence[Person]) -> list[Person]:
    there = [p for p in table.living() if p.zone == zone.id and not (p.out or p.absent or p.id == attacker.id)]
    if unseen := [person for person in there if person.hidden and person not in named]:
        table.whisper(UNSEEN, zone=zone, names=unseen)
    return [person for person in there if not person.hidden]


def is_split(targets: Sequence[Person | Zone]) -> bool:
    return len(targets) > 1 and not any(isinstance(target, Zone) for target in targets)


@verb(
    "defend",
    "oppose",
    players=True,
    bare=f"for {BARE}",
    keeper_only=KEEPER_ONLY,
    examples=["defend", "defend Thomas fight dice -2", "defend Mark for Linda", "defend Thomas --waive"],
)
def defend(
    table: Table,
    who: Own | None = None,
    skill: Rollable | None = None,
    *,
    for_: Who | None = None,
    waive: bool = False,
    roll: RollId | None = None,
    **how: Unpack[How],
) -> None:
    """Answer an attack, a spell, a shock or an opposed roll; by default with the best skill that may.

    Whoever defends “for” another suffers the result. A waived defence is a fixed +0, without dice.
    """
    found, side = find_side(table, for_ or who, roll, lambda one, side: _awaits_defence(table, one, side))
    defender, skill = who or table.get(Person, side.who), skill or _skill_after_with(table, how)
    if defender.id != side.who:
        _step_in(table, found, side, defender)
    if found.kind is RollKind.SANITY:
        if waive or skill:
            raise Refusal("defence", "Only Sanity meets a Sanity test.", Book.SANITY)
    elif waive:
        invokes = tuple(modifier for modifier in side.modifiers if modifier.cause is Cause.INVOKE)
        table.change(side, who=defender.id, rank=0, skill="", dice_count=0, modifiers=invokes)
        table.say(WAIVED, who=defender)
    else:
        skill = skill or side.skill or best_defence(table, found, defender)
        if (defender.id, skill) != (side.who, side.skill):
            _judge(table, found, defender, skill, how.get("stunt", ()))
        reskill(table, side, side_for(table, defender, skill, how.get("with_", ""), related=how.get("related", False)))
        for guard in () if side.has(Cause.FULL_DEFENCE) else guard_of(table, found.kind, defender):
            modify(table, side, guard)
    reopen(table, side)
    carry_out(table, found, how, table.fresh(side))


def _awaits_defence(table: Table, roll: Roll, side: Side) -> bool:
    return side.waiting and (roll.kind in ENDURED or side != table.sides(roll)[0])


def _step_in(table: Table, roll: Roll, side: Side, defender: Person) -> None:
    other = table.get(Person, side.who)
    if roll.kind in ENDURED or any(one.who == defender.id for one in table.sides(roll)):
        raise Refusal("defend-another", "{who} cannot take this on for someone else.", Book.CORE, who=defender.name)
    if other.is_npc and not table.seat.is_keeper:
        raise Forbidden("keeper-only", "Only the Keeper puts someone in an NPC's place.")
    table.say(SHIELDS, who=defender, other=other)
    join(table, defender)


def _judge(table: Table, roll: Roll, defender: Person, skill: str, stunts: Sequence[str]) -> None:
    if skill == Skill.MYTHOS and is_warded(table, roll, defender):
        return
    usual = usual_defences(table, roll, defender)
    # Anything that can be rolled may stand in the way of an overcome.
    action = Action.DEFEND if usual or roll.kind is RollKind.ADVANTAGE else Action.OVERCOME
    refusal = defence_refusal(skill, usual) if usual else action_refusal(skill, action)
    allow(table, defender, refusal, allowing(defender, skill, action, usual), stunts)


@verb("weapon", players=True, examples=["weapon Mark"])
def weapon(table: Table, who: Own | None = None, *, roll: RollId | None = None) -> None:
    """Spend a fate point for +2 with the weapon in hand (Table 5). It is no invoke, and stacks with them."""
    found, side = find_side(table, who, roll, lambda _, side: bool(side.skill))
    _buy(table, side)
    tell_roll(table, found)


def _buy(table: Table, side: Side) -> None:
    table.obey(weapon_point_refusal(side.skill, side.training, spent=side.has(Cause.WEAPON)))
    spend(table, owner_of(table.get(Person, side.who)))
    modify(table, side, Modifier(Cause.WEAPON, WEAPON_BONUS))
