"""The options that every kind of roll takes, and the last steps that they all share."""

from collections.abc import Sequence
from typing import TypedDict

from foc.rules.actions import Action
from foc.rules.refusal import Refusal
from foc.rules.rolls import Cause, Modifier
from foc.rules.skills import action_refusal
from foc.rules.stunt_use import allowing

from ..clerk.contests import score_if_complete
from ..clerk.holding import require_released
from ..clerk.rolls import apply_psychosis, assist, modify, side_for
from ..clerk.settling import settle
from ..clerk.stunts import allow, apply_stunt, stunt_of
from ..clerk.telling import tell_roll
from ..events import event
from ..language.listed import AnySpeciality
from ..language.references import Means, PsychosisName, StuntName, Who
from ..language.values import Faces, Number
from ..table import Table
from ..things import Person, Roll, Side, Team

READY = event("roll.ready", "{who} has nothing to add.")
READY_TO_BUY = event("roll.ready-to-buy", "{who} would succeed at a serious cost.")
READY_TO_TRADE = event("roll.ready-to-trade", "{who} would trade a shift for a boost.")


class How(TypedDict, total=False):
    with_: AnySpeciality  # the weapon, vehicle, craft or language
    dice: Faces
    psychosis: Sequence[PsychosisName]
    stunt: Sequence[StuntName]
    helpers: Sequence[Who]
    plus: Number
    related: bool
    ask: bool  # leave the dice to the player
    done: bool


BARE = "with dice psychosis stunt helpers plus"
KEEPER_ONLY = "psychosis helpers plus related"


def skill_of(means: Means, how: How) -> str:
    """A speciality that was named for its skill is what the roll is made “with”."""
    if means.speciality:
        how.setdefault("with_", means.speciality)
    return means.skill


def acting_side(table: Table, who: Person, skill: str, action: Action, how: How) -> Side:
    allow(table, who, action_refusal(skill, action), allowing(who, skill, action), how.get("stunt", ()))
    return side_for(table, who, skill, how.get("with_", ""), related=how.get("related", False))


def carry_out(table: Table, roll: Roll, how: How, side: Side | None = None) -> None:
    """Apply the options to a side, by default the one that acts; throw its dice; and say how the roll stands."""
    side = side or table.sides(roll)[0]
    for aspect in how.get("psychosis", ()):
        apply_psychosis(table, side, aspect)
    for name in how.get("stunt", ()):
        apply_stunt(table, roll, side, stunt_of(table.get(Person, side.who), name))
    for helper in how.get("helpers", ()):
        assist(table, side, helper)
    if plus := how.get("plus"):
        modify(table, side, Modifier(Cause.RULING, plus))
    if side.dice_count and not how.get("ask"):
        table.change(side, dice=table.throw(side.dice_count, how.get("dice")))
    tell_roll(table, roll)
    if how.get("done"):
        finish(table, roll)


def finish(table: Table, roll: Roll) -> None:
    """The Keeper closes a roll. A player is done with their side, which closes it if the others are done too."""
    if table.seat.is_keeper:
        settle(table, roll)
        return
    require_released(table, roll)
    own = [side for side in table.sides(roll) if side.who == table.seat.character]
    if any(side.waiting for side in own):
        raise Refusal("dice-missing", "The roll still waits for your dice.").typed("“defend” or “dice” throws them.")
    chosen = table.fresh(roll) if table.sides(roll)[0] in own else None
    code = READY_TO_BUY if chosen and chosen.anyway else READY_TO_TRADE if chosen and chosen.trade else READY
    table.say(code, who=table.get(Person, table.seat.character))
    agree(table, roll, own)


def agree(table: Table, roll: Roll, sides: Sequence[Side]) -> None:
    """These sides have nothing to add. When none has, the roll is settled."""
    for side in sides:
        table.change(side, ready=True)
    if table.find(Team, roll.parent):
        score_if_complete(table)
    elif all(side.ready and not side.waiting for side in table.sides(roll)):
        settle(table, roll)
