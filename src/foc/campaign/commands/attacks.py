"""Attack and defence"""

from collections.abc import Sequence
from typing import Unpack

from foc.rules.actions import Action
from foc.rules.conflict import FULL_DEFENCE, REACH, defence_refusal, defences, harm_of, reach_refusal
from foc.rules.refusal import Book, Refusal
from foc.rules.rolls import Cause, Modifier
from foc.rules.skills import Skill, action_refusal
from foc.rules.specialities import WEAPON_BONUS, look_up, same_speciality, weapon_point_refusal
from foc.rules.tracks import Track

from ..clerk.defences import best_defence, is_warded, usual_defences
from ..clerk.margins import ENDURED
from ..clerk.points import owner_of, spend
from ..clerk.rolls import find_side, modify, open_roll, opposing, reopen, reskill, side_for
from ..clerk.stunts import allow
from ..clerk.telling import tell_roll
from ..clerk.turns import acts, distance, join, start_conflict
from ..events import event
from ..language.references import Own, Place, Rollable, RollId, Who
from ..language.values import Amount, TrackName
from ..language.verbs import verb
from ..seats import Forbidden
from ..table import Table
from ..things import Contest, Person, Roll, RollKind, Side, Zone
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out

BECAME_CONFLICT = event("contest.became-conflict", "The attack turns the contest into a conflict.")
SHIELDS = event("defence.shields", "{who} steps in for {other}, and will suffer the result.")
WAIVED = event("defence.waived", "{who} does not defend.")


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
    skill: Rollable | None = None,
    *,
    point: bool = False,
    harm: TrackName | None = None,
    rating: Amount | None = None,
    **how: Unpack[How],
) -> None:
    """Attack someone, who then defends. The skill follows from the weapon if you leave it out.

    Several targets split the total; a zone as the target takes it whole, on everyone there. --point spends a fate
    point on the weapon (Table 5), which can also wait until after the dice.
    """
    weapon = how.get("with_", "")
    skill = skill or _skill_for(table, who, weapon)
    harm = harm or harm_of(skill)
    victims = aim(table, who, targets, skill, REACH.get(skill))
    side = acting_side(table, who, skill, Action.ATTACK, how)
    engage(table, who, victims, harm)
    made = Roll(
        kind=RollKind.ATTACK,
        harm=harm,
        defences=defences(skill, harm),
        rating=_rating(table, who, skill, weapon) if rating is None else rating,
        split=is_split(targets),
    )
    made = open_roll(table, made, side, *(opposing(table, victim) for victim in victims))
    if point:
        _buy(table, table.sides(made)[0])
    carry_out(table, made, how)


def aim(table: Table, who: Person, targets: Sequence[Person | Zone], what: str, reach: int | None) -> list[Person]:
    """Who is in the way. A hidden attacker's roll is public only if an investigator must meet it."""
    sight = table.sight
    victims: dict[str, Person] = {}
    for target in targets:
        zone = target.id if isinstance(target, Zone) else target.zone
        table.obey(reach_refusal(what, reach, distance(sight, who.zone, zone)))
        there = [p for p in sight.living() if p.zone == zone and not (p.out or p.absent or p.hidden or p.id == who.id)]
        victims |= {person.id: person for person in (there if isinstance(target, Zone) else [target])}
    if not victims:
        raise Refusal("no-target", "There is nobody there.")
    hidden = [person.hidden for person in victims.values()]
    table.secret |= all(hidden) or (who.hidden and all(person.is_npc for person in victims.values()))
    return list(victims.values())


def is_split(targets: Sequence[Person | Zone]) -> bool:
    return len(targets) > 1 and not any(isinstance(target, Zone) for target in targets)


def engage(table: Table, who: Person, victims: Sequence[Person], harm: Track) -> None:
    if not table.secret:
        if contest := table.sight.first(Contest):
            table.drop(contest)
            table.say(BECAME_CONFLICT)
        if table.conflict:
            table.change(table.conflict, over=False)
        else:
            kind = Track.PHYSICAL if harm is Track.PHYSICAL else Track.MENTAL
            start_conflict(table, kind, [who, *victims, *table.party()])
    for victim in victims:
        join(table, victim)
    acts(table, who)


def _skill_for(table: Table, who: Person, weapon: str) -> str:
    known = table.context.compendium.specialities
    carried = any(same_speciality(Skill.SHOOT, name, weapon, known) for name in who.specialities.get(Skill.SHOOT, ()))
    return Skill.SHOOT.value if weapon and (carried or look_up(Skill.SHOOT, weapon, known)) else Skill.FIGHT.value


def _rating(table: Table, who: Person, skill: str, weapon: str) -> int:
    known = table.context.compendium.specialities
    own = [rating for name, rating in who.weapons.items() if same_speciality(skill, name, weapon, known)]
    listed = look_up(skill, weapon, known)
    return own[0] if own else listed.rating if listed else 0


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
    defender = who or table.get(Person, side.who)
    if defender.id != side.who:
        _step_in(table, found, side, defender)
    if waive:
        table.change(side, who=defender.id, rank=0, skill="", dice_count=0, modifiers=())
        table.say(WAIVED, who=defender)
    elif found.kind is not RollKind.SANITY:
        skill = skill or side.skill or best_defence(table, found, defender)
        _judge(table, found, defender, skill)
        reskill(table, side, side_for(table, defender, skill, how.get("with_", ""), related=how.get("related", False)))
        fighter = table.fighter(defender.id)
        under_attack = found.kind not in (RollKind.OVERCOME, RollKind.MOVE, RollKind.DRAIN)
        if fighter and fighter.guarding and under_attack and not side.has(Cause.FULL_DEFENCE):
            modify(table, side, FULL_DEFENCE)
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


def _judge(table: Table, roll: Roll, defender: Person, skill: str) -> None:
    if skill == Skill.MYTHOS and roll.kind not in ENDURED and is_warded(table, defender):
        return
    if usual := usual_defences(table, roll, defender):
        allow(table, defender, skill, Action.DEFEND, defence_refusal(skill, usual), usual)
    else:  # anything that can be rolled may stand in the way of an overcome
        action = Action.DEFEND if roll.kind is RollKind.ADVANTAGE else Action.OVERCOME
        allow(table, defender, skill, action, action_refusal(skill, action))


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
