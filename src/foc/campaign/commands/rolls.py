"""Rolls"""

from collections.abc import Sequence
from typing import Annotated, Unpack

from foc.rules.actions import Action
from foc.rules.ladder import MEDIOCRE
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Book, Refusal, enforce
from foc.rules.restrictions import boost_refusal, native_tongue_refusal, shares_refusal
from foc.rules.roll_choices import USUAL_DIFFICULTY
from foc.rules.rolls import Cause, Modifier
from foc.rules.sanity import PREPARATION, SANITY

from ..clerk.defences import suggested_defences
from ..clerk.margins import ENDURED, may_buy_off, may_trade, pairings
from ..clerk.rolls import assist, find_side, group_of, in_hand, keep_unseen, modify, open_roll, opposing, reopen
from ..clerk.standings import is_rival
from ..clerk.telling import tell_roll, tell_standing
from ..clerk.turns import acts
from ..events import event
from ..language.references import (
    AnyonesSkill,
    AspectName,
    Difficulty,
    Means,
    Opposition,
    Own,
    Place,
    Rollable,
    RollId,
    SkillOrSpeciality,
    Who,
    named,
    people,
    things,
)
from ..language.values import Faces, Number, Words
from ..language.verbs import verb
from ..seats import Forbidden
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Casting, Compel, Contest, Hit, Person, Roll, RollKind, Side, Test, Thing
from .attacks import defend
from .contests import roll_if_awaited
from .options import BARE, KEEPER_ONLY, How, acting_side, agree, carry_out, finish, skill_of
from .sanity import TestName, prepare

CANCELLED = event("roll.cancelled", "Cancelled, with no effect.")
KEEPER_READY = event("roll.keeper-ready", "The Keeper has nothing to add.")
RELEASED = event("test.released", "The witnesses may answer now.")

CONVERTED = event("roll.converted", "{was} is rolled as {skill:term}.")

ALL = "all"
_OPEN = (
    things(Roll, lambda _: ""),
    things(Test),
    things(Casting, lambda _: ""),
    things(Contest, lambda _: ""),
    lambda _: [(ALL, ALL)],
)
Open = Annotated[Thing | str, named("open roll", people, *_OPEN, hint="WHO|TEST|@ID|all")]
Pending = Annotated[
    Thing | str,
    named(
        "open roll", people, *_OPEN, things(Hit, lambda _: ""), things(Compel, lambda _: ""), hint="WHO|TEST|@ID|all"
    ),
]


@verb(
    "roll",
    "overcome",
    players=True,
    bare=f"vs {BARE}",
    keeper_only=KEEPER_ONLY,
    examples=[
        "roll Linda notice vs fair",
        "roll Linda language with Italian vs 2 dice +0-",
        "roll Mark stealth vs Thomas",
        "roll Linda spot hidden vs hard",
    ],
)
def roll(table: Table, who: Own, skill: SkillOrSpeciality, *, vs: Opposition | None = None, **how: Unpack[How]) -> None:
    """Overcome an obstacle, or someone who opposes it.

    The roll stays open for invokes until “done”. Real dice are given as faces (dice +0-) or as their sum (dice -2).
    Without “vs”, it is the roll that an attack, an asked roll, a contest or a task of this skill waits for.
    If none waits, the Keeper's is against Mediocre, and a player's against Fair until the Keeper sets the “difficulty”.
    Call of Cthulhu's skills and characteristics are converted, and so are “regular”, “hard” and “extreme”.
    """
    _tell_conversion(table, skill)
    rolled = skill_of(skill, how)
    if vs is None and (_answer(table, who, rolled, how) or roll_if_awaited(table, who, rolled, how)):
        return
    usual = MEDIOCRE if table.seat.is_keeper else USUAL_DIFFICULTY
    overcome(table, who, rolled, usual if vs is None else vs, how)


@verb("roll party", "roll everyone", bare="vs except", examples=["roll party notice vs average"])
def roll_party(
    table: Table, skill: AnyonesSkill, *, vs: Difficulty = MEDIOCRE, except_: Sequence[Who] = (), ask: bool = False
) -> None:
    """Have every investigator present try the same thing, each in a roll of their own.

    With --ask they throw the dice themselves. “done all” closes the rolls.
    """
    party = [person for person in table.party() if person not in except_ and not person.is_insane]
    if not party:
        raise Refusal("no-party", "There is nobody to roll.")
    _tell_conversion(table, skill)
    for person in party:
        overcome(table, person, skill.skill, vs, {"ask": ask})


def _tell_conversion(table: Table, means: Means) -> None:
    if means.was:
        tell = table.whisper if table.seat.is_keeper else table.say  # the Keeper's may be a hidden NPC's
        tell(CONVERTED, was=means.was, skill=means.skill)


def overcome(table: Table, who: Person, skill: str, vs: Person | int, how: How) -> None:
    keep_unseen(table, who, vs)
    side = acting_side(table, who, skill, Action.OVERCOME, how)
    table.obey(native_tongue_refusal(side.training))
    acts(table, who)
    carry_out(table, open_roll(table, Roll(kind=RollKind.OVERCOME), side, opposing(table, vs)), how)


def _answer(table: Table, who: Person, skill: str, how: How) -> bool:
    def awaited(found: Roll, side: Side) -> bool:
        skills = [side.skill] if side.skill else suggested_defences(table, found, who)
        return side.waiting and skill in skills and is_public(table, found) and not table.secret

    try:
        found, side = find_side(table, who, None, awaited)
    except Refusal as refusal:
        if refusal.rule != "no-roll":
            raise
        return False
    if side.skill:
        carry_out(table, found, how, side)
    else:
        defend(table, who, skill, roll=found, **how)
    return True


@verb(
    "advantage",
    "create advantage",
    "create an advantage",
    players=True,
    bare="vs dice",
    keeper_only=KEEPER_ONLY,
    examples=["advantage Mark athletics High ground vs 2", "advantage Linda notice --aspect Shadows --for Mark"],
)
def advantage(
    table: Table,
    who: Own,
    skill: Rollable,
    text: Words = "",
    *,
    vs: Sequence[Opposition] = (),
    on: Place | None = None,
    aspect: AspectName | None = None,
    for_: Who | None = None,
    **how: Unpack[How],
) -> None:
    """Create an advantage: a new aspect, or free invokes on one that is there.

    The difficulty is Fair (+2) unless you say. With --aspect the Keeper can name a hidden one: a tie or better
    reveals it. Against several, the total is split. Will or Mythos for one who faces a Sanity test is “prepare”.
    """
    ranks = [one for one in vs if isinstance(one, int)]
    if text and not aspect and len(ranks) == len(vs) < 2 and skill in PREPARATION and _is_tested(table, for_ or who):
        prepare(table, who, skill, text, vs=ranks[0] if ranks and table.seat.is_keeper else None, for_=for_, **how)
        return
    vs = vs or (USUAL_DIFFICULTY,)
    keep_unseen(table, who, *vs)
    if len(vs) > 1 and not all(isinstance(one, Person) for one in vs):
        raise BadInput("usage", "It is rolled against one difficulty, or against people.")
    aimed_at = vs[0] if len(vs) == 1 and isinstance(vs[0], Person) else None
    aspect = aspect or _same_aspect(table, text, [who, on or aimed_at])
    if not (text or aspect):
        raise BadInput("usage", "Word the new aspect, or name an existing one.").typed("Typed: --aspect.")
    enforce(boost_refusal(is_boost=aspect is not None and aspect.kind is AspectKind.BOOST))
    about = aspect or on or aimed_at
    made = Roll(
        kind=RollKind.ADVANTAGE,
        text="" if aspect else text,
        target=about.id if about else None,
        beneficiary=for_.id if for_ else None,
        split=len(vs) > 1,
    )
    side = acting_side(table, who, skill, Action.ADVANTAGE, how)
    acts(table, who)
    carry_out(table, open_roll(table, made, side, *(opposing(table, one) for one in vs)), how)


def _is_tested(table: Table, who: Person) -> bool:
    return any(side.who == who.id and side.skill == SANITY and is_public(table, side) for side in table.all(Side))


def _same_aspect(table: Table, text: str, concerned: Sequence[Thing | None]) -> Aspect | None:
    """The aspect in plain sight with just these words, unless it is on someone other than those `concerned`."""
    holders = {thing.id for thing in concerned if thing}
    for known in table.aspects():
        elsewhere = all(concerned) and table.find(Person, known.parent) and known.parent not in holders
        seen = is_public(table, known) or table.secret
        if text and fold(known.text) == fold(text) and seen and not elsewhere and known.kind is not AspectKind.BOOST:
            return known
    return None


@verb("dice", players=True, examples=["dice Linda ++0", "dice -1", "dice"])
def dice(table: Table, who: Own | None = None, faces: Faces | None = None, *, roll: RollId | None = None) -> None:
    """Throw the dice that a roll is waiting for, or enter real ones.

    A defender who has named no skill uses the best. With neither a name nor faces, the Keeper throws for every
    witness of a test. The Keeper can also put right dice that were entered wrongly.
    """
    try:
        found, side = find_side(table, who, roll, lambda _, side: side.waiting)
    except Refusal:
        if not (faces and table.seat.is_keeper):
            raise
        found, side = find_side(table, who, roll, lambda _, side: side.dice is not None)
    if not side.skill:
        how: How = {"dice": faces} if faces else {}
        defend(table, table.get(Person, side.who), roll=found, **how)
        return
    rows = [found] if who or faces else group_of(table.sight, found)
    for row in rows:
        for thrown in [side] if row is found else [one for one in table.sides(row) if one.waiting and one.skill]:
            reopen(table, table.change(thrown, dice=table.throw(thrown.dice_count, faces)))
            tell_roll(table, row)


@verb("assist", "teamwork", players=True, bare="for", examples=["assist Mark", "assist Mark for Linda"])
def assist_(table: Table, who: Own, for_: Who | None = None, *, roll: RollId | None = None) -> None:
    """The first helps with the second's open roll, for +1. In a conflict it is the helper's action."""

    def may_help(found: Roll, side: Side) -> bool:
        other = table.sight.find(Person, side.who)
        friendly = other is not None and other.id != who.id and other.is_npc == who.is_npc
        rival = is_rival(table, who.id, found) and not (for_ or roll)
        return friendly and bool(side.skill) and found.kind not in ENDURED and not rival

    found, side = find_side(table, for_, roll, may_help)
    assist(table, side, who)
    tell_roll(table, found)


@verb("bonus", "modifier", examples=["bonus -1 --reason Poor light", "bonus Linda +2"])
def bonus(
    table: Table, who: Who | None = None, value: Number = 2, *, reason: Words = "", roll: RollId | None = None
) -> None:
    """Add to, or take from, one side of an open roll, as a ruling."""
    found, side = find_side(table, who, roll)
    modify(table, side, Modifier(Cause.RULING, value, reason))
    tell_roll(table, found)


@verb("difficulty", "vs", bare="for", examples=["difficulty good", "difficulty 5 for Linda"])
def difficulty(
    table: Table, rank: Difficulty, *, for_: Who | None = None, roll: RollId | None = None, test: TestName | None = None
) -> None:
    """Set the passive opposition of an open roll, or the value of a test for all or for one witness.

    In a contest it names the obstacle: for all sides, or for one.
    """

    def is_passive(found: Roll, _: Side) -> bool:
        passive = found.kind is RollKind.CONTEST or any(side.who is None for side in table.sides(found))
        return passive and (not test or found.parent == test.id)

    found, _ = find_side(table, for_, roll, is_passive)
    whole = None if for_ or roll else table.find(Test, found.parent)
    if whole:
        table.change(whole, value=rank)
    rows = [found] if for_ or roll else group_of(table, found)
    for row in rows:
        if row.kind is RollKind.CONTEST and len(table.sides(row)) == 1:
            table.add(Side(parent=row.id, rank=rank))
        for side in table.sides(row):
            if side.who is None:
                reopen(table, table.change(side, rank=rank))
    for row in rows:
        tell_roll(table, row)


@verb("split", players=True, examples=["split 3 1"])
def split(table: Table, shares: Sequence[Number], *, who: Own | None = None, roll: RollId | None = None) -> None:
    """Divide a total among several targets, in the order named. The last gets what is left."""
    found, side = find_side(table, who, roll, lambda found, side: found.split and side == table.sides(found)[0])
    targets = len(pairings(table, found))
    if len(shares) > targets or (len(shares) == targets and sum(shares) != side.total):
        raise Refusal(
            "split", "The shares of {n:target|targets} must add up to {total}.", Book.CORE, total=side.total, n=targets
        )
    table.obey(shares_refusal(side.total, shares))
    table.change(found, shares=tuple(shares[: targets - 1]))
    reopen(table, side)
    tell_roll(table, found)


@verb("done", "settle", players=True, examples=["done", "done --boost", "done Linda --anyway", "done all"])
def done(
    table: Table, what: Open | None = None, *, boost: bool = False, anyway: bool = False, plain: bool = False
) -> None:
    """Close a roll and apply its outcome: by default the latest, or the whole of a test.

    --boost trades one shift of an attack with style for a boost. --anyway buys off a failure at a serious cost, or
    lets a failed advantage appear for the opponent's use. A player's “done” closes only their own side, and the
    Keeper's then grants what they chose, unless it is --plain. In a contest, no roll closes before all are made.
    """
    rolls = _rolls(table, what)
    for found in rolls:
        if (plain and table.seat.is_keeper) or table.sides(found)[0].who == table.seat.character:
            table.change(found, trade=False, anyway=False)
    if boost:
        no_style = Refusal("no-choice", "Only an attack with style can trade a shift for a boost.", Book.CORE)
        _choose(table, [found for found in rolls if may_trade(table, found)], no_style, trade=True)
    if anyway:
        no_failure = Refusal("no-choice", "Only a failed overcome or advantage can be bought off.", Book.CORE)
        _choose(table, [found for found in rolls if may_buy_off(table, found)], no_failure, anyway=True)
    for found in rolls:
        if found.id in table.things:  # settling one may have ended the others
            finish(table, found)
    if table.seat.is_keeper and any(table.fresh(one).closing for one in rolls if one.id in table.things):
        tell_standing(table)


def _choose(table: Table, rolls: Sequence[Roll], otherwise: Refusal, **choice: bool) -> None:
    if not rolls:
        raise otherwise
    for found in rolls:
        if not table.seat.is_keeper and table.sides(found)[0].who != table.seat.character:
            raise Forbidden("not-yours", "That choice belongs to the one who acted.")
        table.change(found, **choice)


@verb("ready", examples=["ready"])
def ready(table: Table, what: Open | None = None) -> None:
    """Say that the Keeper is done with a roll, which then closes as soon as the players are.

    It also sends a Sanity test to the phones, once you have chosen its witnesses and Psychoses.
    """
    rolls = _rolls(table, what)
    with table.secretly(not any(is_public(table, found) for found in rolls)):
        table.say(RELEASED if any(found.held for found in rolls) else KEEPER_READY)
    for found in rolls:
        if found.id in table.things:
            if found.held:
                tell_roll(table, table.change(found, held=False))
            agree(table, found, [side for side in table.sides(found) if _is_the_keepers(table, side)])


def _is_the_keepers(table: Table, side: Side) -> bool:
    person = table.find(Person, side.who)
    return person is None or person.is_npc or person.is_insane


@verb("cancel", examples=["cancel", "cancel Linda"])
def cancel(table: Table, what: Pending | None = None) -> None:
    """Drop an open roll, test, unpaid hit or compel, with no effect. What was spent on it stays spent."""
    waiting: list[Hit | Compel] = [*table.all(Hit), *table.all(Compel)]
    doomed: list[Thing] = [what] if isinstance(what, Hit | Compel) else []
    if not doomed:
        theirs = [one for one in waiting if what in (None, ALL) or (isinstance(what, Person) and one.who == what.id)]
        try:
            doomed = [*_rolls(table, what), *(theirs if what == ALL else ())]
        except Refusal:
            if not theirs:
                raise
            doomed = list(theirs if what == ALL else theirs[-1:])
    with table.secretly(not any(is_public(table, thing) for thing in doomed)):
        table.say(CANCELLED)
    for thing in doomed:
        table.drop(thing)


def _rolls(table: Table, what: Thing | str | None) -> list[Roll]:
    sight = table.sight
    rolls = [r for r in in_hand(sight) if sight.own is None or any(s.who == sight.own.id for s in sight.sides(r))]
    if isinstance(what, Person):
        rolls = [found for found in rolls if any(side.who == what.id for side in sight.sides(found))][:1]
    elif what is None:
        rolls = [found for found in group_of(sight, rolls[0]) if found in rolls] if rolls else []
    elif isinstance(what, str):
        rolls.sort(key=lambda found: found.order)
    else:
        rolls = [found for found in rolls if what in sight.ancestry(found)]
    if not rolls:
        raise Refusal("no-roll", "There is no such open roll.")
    return rolls
