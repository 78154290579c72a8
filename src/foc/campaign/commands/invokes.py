"""Invokes, compels and fate points"""

from collections.abc import Sequence

from foc.rules.fate_points import INVOKE_BONUS
from foc.rules.refusal import BadInput, Book, Refusal, enforce
from foc.rules.restrictions import boost_refusal
from foc.rules.rolls import Cause, Modifier
from foc.rules.sanity import SANITY, insight_refusal

from ..clerk.debts import remind_of
from ..clerk.holding import require_released
from ..clerk.points import carry, earn, owe, owner_of, spend
from ..clerk.rolls import find_side, group_of, in_hand, invoking_refusal, modify
from ..clerk.standings import rivals_of, team_of
from ..clerk.telling import tell_roll
from ..events import event
from ..labels import THE_KEEPER, masked
from ..language.references import AspectName, CompelId, Own, OwnHolder, RollId, Who
from ..language.values import Faces, Number, Text
from ..language.verbs import verb
from ..seats import Forbidden
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Compel, FreeInvoke, Person, Roll, Side, Team, Test

INVOKED = event("invoke.paid", "{aspect} is invoked by {who}.")
INVOKED_FREE = event("invoke.free", "{aspect} is invoked by {who}, for free.")
NO_ROLL = event("invoke.no-roll", "No roll is open, so add it to the one on the table.")
COMPELLED = event("compel.offered", "{who} is compelled by {aspect}.")
COMPELLED_TO = event("compel.offered-with", "{who} is compelled by {aspect}: {text}")
ACCEPTED = event("compel.accepted", "{who} gives in to {aspect}.")
REFUSED = event("compel.refused", "{who} resists {aspect}.")
DECLARED = event("detail.declared", "{who} declares: {text}", memorable=True)


@verb(
    "invoke",
    players=True,
    bare="for against dice reroll",
    examples=["invoke Linda Trained in Vienna", "invoke keeper Shadows against Linda", "invoke Mark trouble --reroll"],
)
def invoke(
    table: Table,
    who: OwnHolder | None,
    aspect: AspectName,
    *,
    for_: Who | None = None,
    against: Who | None = None,
    reroll: bool = False,
    dice: Faces | None = None,
    paid: bool = False,
    roll: RollId | None = None,
) -> None:
    """Invoke an aspect on an open roll, for +2 or a reroll.

    It helps your own side unless it is “for” an ally or “against” someone, which raises what opposes them. A free
    invoke is used if there is one, unless you say --paid. With no name, it is whoever holds the free invoke, or else
    whoever rolled.
    """
    who = who or _likely_invoker(table, aspect, roll)
    owner, reroll = owner_of(who), reroll or dice is not None
    sides = _helped_sides(table, who, aspect, for_, against, roll)
    held = [] if paid else [one for one in table.sight.free_invokes(aspect) if one.owner == owner]
    token = min(held, key=lambda one: any(_insight_refusal(one, side) for side in sides), default=None)
    enforce(boost_refusal(is_boost=not token and aspect.kind is AspectKind.BOOST))
    table.secret |= not sides and not is_public(table, aspect)
    unseen = not is_public(table, aspect)
    invoker = masked(table, who) if isinstance(who, Person) else THE_KEEPER
    table.say(INVOKED_FREE if token else INVOKED, who=invoker, aspect=masked(table, aspect))
    _pay(table, aspect, token, who, sides)
    if not sides:
        table.say(NO_ROLL)
    for side in sides:
        require_released(table, table.get(Roll, side.parent))
        table.obey(invoking_refusal(table, side, aspect, paid=not token), _insight_refusal(token, side))
        if reroll:
            _reroll(table, side, dice)
        cause, value = (Cause.REROLL, 0) if reroll else (Cause.INVOKE, INVOKE_BONUS)
        modify(table, side, Modifier(cause, value, aspect.text, aspect.id, paid=not token), unseen=unseen)
    for id in dict.fromkeys(side.parent for side in sides):
        tell_roll(table, table.get(Roll, id))


@verb("reroll", players=True, bare="dice", examples=["reroll Linda Trained in Vienna"])
def reroll_(
    table: Table, who: OwnHolder | None, aspect: AspectName, *, dice: Faces | None = None, roll: RollId | None = None
) -> None:
    """Invoke an aspect to throw all the dice again. The bonuses stay."""
    invoke(table, who, aspect, reroll=True, dice=dice, roll=roll)


def _insight_refusal(token: FreeInvoke | None, side: Side) -> Refusal | None:
    return insight_refusal(token.insight_of, side.who) if token and side.skill == SANITY else None


def _likely_invoker(table: Table, aspect: Aspect, roll: Roll | None) -> Person | str:
    owners = {token.owner for token in table.free_invokes(aspect)}
    if len(owners) == 1:
        return table.find(Person, owners.pop()) or "keeper"
    rolls = [roll] if roll else group_of(table, in_hand(table)[0]) if table.all(Roll) else []
    rolling = [side.who for found in rolls for side in table.sides(found) if side.who]
    if aspect.parent in rolling and not aspect.severity:
        return table.get(Person, aspect.parent)
    if len(rolling) != 1 or aspect.severity:
        raise BadInput("usage", "Say who invokes it: a character, or “keeper”.")
    return table.get(Person, rolling[0])


def _helped_sides(
    table: Table, who: Person | str, aspect: Aspect, for_: Person | None, against: Person | None, roll: Roll | None
) -> list[Side]:
    if against:
        found, side = find_side(table, against, roll)
        actor, *opposition = table.sides(found)
        if not opposition:
            return [_contestant(table, who, rivals_of(table.sight, found))]
        return opposition if side == actor else [actor]
    if for_:
        return [find_side(table, for_, roll)[1]]
    rolls = [roll] if roll else in_hand(table.sight)
    if not rolls:
        return []
    if isinstance(who, Person) and any(side.who == who.id for found in rolls for side in table.sides(found)):
        return [find_side(table, who, roll)[1]]
    table.secret |= not is_public(table, rolls[0])
    rows = rolls if roll else group_of(table.sight, rolls[0])
    if table.find(Team, rolls[0].parent) and isinstance(who, Person) and team_of(table, who.id):
        return [_contestant(table, who, [table.sides(row)[0] for row in group_of(table.sight, rolls[0])])]
    if not owner_of(who) and table.find(Test, rolls[0].parent):
        # It raises the value for every witness, unless the aspect is on one of them.
        own = [row for row in rows if table.sides(row)[0].who == aspect.parent]
        return [table.sides(row)[1] for row in own or rows]
    friends = [side for row in rows for side in table.sides(row) if _allied(table.find(Person, side.who), who)]
    friends = [side for side in friends if side.who] or friends
    if len(friends) != 1:
        raise BadInput("usage", "Say whom it is for or against.").typed("Typed: “for”, “against”.")
    return friends


def _contestant(table: Table, who: Person | str, rolled: Sequence[Side]) -> Side:
    """Head to head, an invoke counts for the invoker's own side. One who runs for none helps an ally, if any runs."""
    if team := team_of(table, who.id if isinstance(who, Person) else None):
        helped = [side for side in rolled if side.who in team.runners]
    else:
        helped = [side for side in rolled if _allied(table.find(Person, side.who), who)] or list(rolled)
    if not helped:
        raise Refusal("no-opposition", "The side that this would help has not rolled in this exchange.")
    if len(helped) > 1:
        raise BadInput("usage", "Say whom it is for or against.").typed("Typed: “for”, “against”.")
    return helped[0]


def _allied(one: Person | str | None, other: Person | str | None) -> bool:
    """Whether both are investigators, or both the Keeper's."""
    return bool(owner_of(one)) == bool(owner_of(other))


def _pay(table: Table, aspect: Aspect, token: FreeInvoke | None, who: Person | str, sides: list[Side]) -> None:
    if token:
        table.drop(token)
        return
    spend(table, owner_of(who))
    holder = table.find(Person, aspect.parent)
    if holder and _is_hostile(table, holder, who, sides):
        with table.secretly(not is_public(table, aspect)):
            owe(table, holder)


def _is_hostile(table: Table, holder: Person, invoker: Person | str, helped: list[Side]) -> bool:
    if holder == invoker or any(side.who == holder.id for side in helped):
        return False
    rolls = [table.get(Roll, side.parent) for side in helped]
    opposed = any(other.who == holder.id for roll in rolls for other in (*table.sides(roll), *rivals_of(table, roll)))
    return opposed or not _allied(holder, invoker)


def _reroll(table: Table, side: Side, dice: Faces | None) -> None:
    if side.dice is None:
        raise Refusal("no-dice", "That side has no dice to reroll.", Book.CORE)
    if not table.seat.is_keeper and side.who != table.seat.character:
        raise Forbidden("not-yours", "A player rerolls only their own dice.")
    table.change(side, dice=table.throw(side.dice_count, dice))


@verb(
    "compel",
    players=True,
    keeper_only="accepted by",
    examples=["compel Linda trouble She follows him in", "compel Linda Mark Shadows --accepted"],
)
def compel(
    table: Table,
    whom: Sequence[Who],
    aspect: AspectName,
    text: Text = "",
    *,
    by: Own | None = None,
    accepted: bool = False,
) -> None:
    """Offer a complication for a fate point. A player who compels someone else pays one for each.

    They answer with “accept” or “refuse”; “cancel” drops it at no cost. --accepted is for a compel after the fact.
    """
    table.obey(boost_refusal(is_boost=aspect.kind is AspectKind.BOOST))
    if by:
        spend(table, owner_of(by), sum(person.id != by.id for person in whom))
    for person in whom:
        with table.secretly(person.is_npc and not is_public(table, aspect)):  # no player has to answer it
            offer = table.add(Compel(who=person.id, aspect=aspect.id, text=text, by=by.id if by else None))
            table.say(COMPELLED_TO if text else COMPELLED, who=person, aspect=masked(table, aspect), text=text)
        remind_of(table, person.id)
        if accepted:
            accept(table, person, compel=offer)


@verb("accept", players=True, keeper_only="carry", examples=["accept Linda"])
def accept(table: Table, who: Own | None = None, *, compel: CompelId | None = None, carry_: bool = False) -> None:
    """Take a compel and its fate point. For an NPC, --carry saves the point for the next scene."""
    offer, person = _answered(table, who, compel, ACCEPTED)
    if offer.by == person.id and not table.seat.is_keeper:
        raise Forbidden("keeper-only", "A compel of one's own is for the Keeper to accept.")
    if carry_ and person.is_npc:
        carry(table, 1)
    else:
        earn(table, owner_of(person), 1)


@verb("refuse", players=True, examples=["refuse Linda"])
def refuse(table: Table, who: Own | None = None, *, compel: CompelId | None = None) -> None:
    """Pay a fate point to turn a compel down."""
    offer, person = _answered(table, who, compel, REFUSED)
    spend(table, owner_of(person), int(offer.by != person.id))


def _answered(table: Table, who: Person | None, compel: Compel | None, code: str) -> tuple[Compel, Person]:
    offers = [one for one in ([compel] if compel else table.sight.all(Compel)) if who is None or one.who == who.id]
    if not offers:
        raise Refusal("no-compel", "There is no such compel to answer.")
    if len({offer.who for offer in offers}) > 1:
        raise BadInput("usage", "Say who answers.")
    offer, aspect = offers[0], table.aspect(offers[0].aspect)
    assert aspect
    table.drop(offer)
    with table.secretly(offer.hidden):
        table.say(code, who=table.get(Person, offer.who), aspect=masked(table, aspect))
    return offer, table.get(Person, offer.who)


@verb("fate", "points", players=True, examples=["fate Linda +1", "fate keeper -1"])
def fate(table: Table, who: OwnHolder, change: Number = 1) -> None:
    """Give or take fate points. NPCs share the Keeper's pool."""
    if change < 0:
        spend(table, owner_of(who), -change)
    else:
        earn(table, owner_of(who), change)


@verb("declare", players=True, examples=["declare Linda I studied with the director"])
def declare(table: Table, who: Own, text: Text) -> None:
    """Spend a fate point on a story detail."""
    table.say(DECLARED, who=who, text=text)
    spend(table, owner_of(who))
