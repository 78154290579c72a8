"""Opening rolls, finding the one that a command means, and adding to its sides."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from foc.rules.ladder import Rank
from foc.rules.refusal import Book, Refusal
from foc.rules.restrictions import out_refusal
from foc.rules.rolls import (
    Cause,
    Modifier,
    invoke_refusal,
    mythos_refusal,
    penalty,
    standing_modifiers,
    teamwork_refusal,
)
from foc.rules.rolls import helped_by as help_from
from foc.rules.specialities import Training, speciality_refusal, training
from foc.rules.tracks import Psychosis

from ..events import event, worded
from ..labels import label, masked
from ..sheet_aspects import wound_of
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import Aspect, Casting, Person, Roll, Side, Team, Test
from .debts import remind_of
from .holding import require_released
from .margins import pairings
from .points import earn, owner_of
from .standings import exchange_rolls, is_rival, rivals_of
from .telling import doing
from .turns import acts

DROPPED = event("scene.roll-dropped", "An open roll is dropped: {who} {doing}.")


def keep_unseen(table: Table, *people: Person | int) -> None:
    """What someone hidden takes part in is secret."""
    table.secret |= any(isinstance(person, Person) and person.hidden for person in people)


def open_roll(table: Table, roll: Roll, actor: Side, *opposition: Side) -> Roll:
    roll = table.add(roll)
    for side in (actor, *opposition):
        table.add(replace(side, parent=roll.id))
        remind_of(table, side.who)
    return roll


def opposing(table: Table, opposition: Person | Rank) -> Side:
    """A difficulty, or someone who has yet to choose a skill and roll."""
    if isinstance(opposition, Person):
        return Side(who=opposition.id, rank=0, dice_count=table.house.dice)
    return Side(rank=opposition)


def side_for(table: Table, person: Person, skill: str, using: str = "", *, related: bool = False) -> Side:
    """Someone's side of a roll before the dice, with what their sheet adds unasked."""
    trained = training(person, skill, using, table.context.compendium.specialities)
    if related and trained is Training.UNTRAINED:
        trained = Training.RELATED
    table.obey(
        mythos_refusal(person, skill),
        speciality_refusal(person, skill, using, trained, table.context.compendium.specialities),
    )
    return Side(
        who=person.id,
        skill=skill,
        rank=person.rank(skill),
        dice_count=table.house.dice,
        using=using,
        training=trained,
        modifiers=tuple(standing_modifiers(person, skill, using, trained)),
    )


def reskill(table: Table, side: Side, new: Side) -> Side:
    """Give a side another skill or roller. Its dice and what was spent on it stay."""
    standing = (Cause.UNTRAINED, Cause.RELATED, Cause.MOB)
    spent = [modifier for modifier in table.fresh(side).modifiers if modifier.cause not in standing]
    traits = {trait: getattr(new, trait) for trait in ("who", "skill", "rank", "using", "training")}
    return table.change(side, **traits, modifiers=(*new.modifiers, *spent))


def modify(table: Table, side: Side, modifier: Modifier, *, unseen: bool = False) -> Side:
    """Anything new on a roll gives both sides the chance to answer it."""
    side = table.fresh(side)
    table.change(side, modifiers=(*side.modifiers, modifier), unseen=side.unseen + (modifier.source,) * unseen)
    reopen(table, side)
    return table.fresh(side)


def reopen(table: Table, side: Side) -> None:
    """What was agreed to was the roll as it stood. In a contest, that goes for every side's."""
    roll = table.get(Roll, side.parent)
    table.change(roll, trade=False, anyway=False, closing=False)
    for other in table.sides(roll):
        table.change(other, ready=False)
    for rival in rivals_of(table, roll):
        theirs = table.get(Roll, rival.parent)
        table.change(theirs, closing=theirs.closing and table.seat.is_keeper)  # the Keeper needs no second asking
        for other in table.sides(theirs):
            table.change(other, ready=False)


def pay_for_psychoses(table: Table, sides: Iterable[Side]) -> None:
    for side in sides if table.house.psychosis_pays_fate_point else ():
        if owner := owner_of(table.find(Person, side.who)):
            earn(table, owner, sum(modifier.cause is Cause.PSYCHOSIS for modifier in side.modifiers))


def apply_psychosis(table: Table, side: Side, aspect: Aspect) -> None:
    psychosis = wound_of(table.get(Person, aspect.parent), aspect)
    assert isinstance(psychosis, Psychosis)
    if aspect.parent != side.who:
        raise Refusal("psychosis", "That Psychosis is someone else's.")
    if any(m.source == aspect.id for other in table.children(Side, side.parent) for m in other.modifiers):
        raise Refusal("psychosis-twice", "That Psychosis already tells on this roll.")
    modify(table, side, replace(penalty(psychosis), source=aspect.id))


def invoking_refusal(state: State, side: Side, aspect: Aspect, *, paid: bool) -> Refusal | None:
    """Each side may pay for an aspect once, but a Psychosis that penalises one side is barred to all."""
    name = str(worded(label(aspect)))
    barred = invoke_refusal(name, aspect.id, state.children(Side, side.parent), paid=False)
    return barred or invoke_refusal(name, aspect.id, [side], paid=paid)


def assist(table: Table, side: Side, helper: Person) -> None:
    side = table.fresh(side)
    if helper.id == side.who or side.has(Cause.TEAMWORK, helper.id):
        raise Refusal("teamwork", "{who} is part of this roll already.", who=helper.name)
    if is_rival(table, helper.id, table.get(Roll, side.parent)):
        table.obey(Refusal("teamwork", "{who} is on another side of the contest.", Book.CORE, who=helper.name))
    table.obey(teamwork_refusal(table.get(Person, side.who), helper, side.skill))
    if table.sight.fighter(helper.id):
        table.obey(out_refusal(helper.name, out=bool(helper.out)))
    if any(helper.id in team.forfeited for team in table.all(Team)):
        table.obey(Refusal("forfeit", "{who}'s failed advantage cost this exchange's help.", who=helper.name))
    modify(table, side, replace(help_from(helper), source=helper.id), unseen=helper.hidden)
    acts(table, helper)


def in_hand(state: State) -> list[Roll]:
    """Open rolls, the likeliest to be meant first: the latest, and within one test or spell the earliest."""
    return sorted(state.all(Roll), key=lambda roll: (-_root_order(state, roll), roll.order))


def _root_order(state: State, roll: Roll) -> int:
    return min(thing.order for thing in state.ancestry(roll) if isinstance(thing, Roll | Test | Casting))


def group_of(state: State, roll: Roll) -> list[Roll]:
    """The rolls that are settled together with this one: a whole test, or a contest's exchange."""
    parent = state.things.get(roll.parent or "")
    if isinstance(parent, Team):
        return exchange_rolls(state)
    return state.children(Roll, parent.id) if isinstance(parent, Test) else [roll]


def find_side(
    table: Table, who: Person | None, roll: Roll | None, fits: Callable[[Roll, Side], bool] = lambda roll, side: True
) -> tuple[Roll, Side]:
    """The side that a command means. If its roll is secret, so is the rest of the command."""
    sight = table.sight
    for candidate in [roll] if roll else in_hand(sight):
        for side in sight.sides(candidate):
            if (side.who == who.id if who else side.who) and fits(candidate, side):
                require_released(table, candidate)
                table.secret |= not is_public(table, candidate)
                return candidate, side
    if who:
        raise Refusal("no-roll", "{who} has no open roll that this fits.", who=who.name)
    raise Refusal("no-roll", "There is no open roll that this fits.")


def drop_roll(table: Table, roll: Roll) -> None:
    who = table.get(Person, table.sides(roll)[0].who)
    with table.secretly(not is_public(table, roll)):
        table.say(DROPPED, who=masked(table, who), doing=doing(table, roll))
    table.drop(roll)


def withdraw(table: Table, who: Person, *, keep: Callable[[Roll], bool] = lambda _: False) -> None:
    """Take someone out of every open roll but those to `keep`. One that is left without opposition is dropped."""
    for roll in (roll for roll in table.all(Roll) if not keep(roll)):
        actor, *opposition = table.sides(roll)
        leaving = [side for side in opposition if side.who == who.id]
        if actor.who == who.id or (leaving and leaving == opposition):
            drop_roll(table, roll)
        elif leaving:
            _lose_targets(table, roll, leaving)


def _lose_targets(table: Table, roll: Roll, leaving: list[Side]) -> None:
    """Once the dice lie, a share of a split total goes with its target and not to the others."""
    shares = [(one.opposition in leaving, one.share or 0) for one in pairings(table, roll)]
    actor = table.sides(roll)[0]
    for side in leaving:
        table.drop(side)
    if roll.split and not actor.waiting:
        table.change(roll, shares=tuple(share for gone, share in shares if not gone)[:-1])
        if lost := sum(share for gone, share in shares if gone):
            modify(table, actor, Modifier(Cause.RULING, -lost))
