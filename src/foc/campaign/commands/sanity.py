"""Sanity"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from msgspec.structs import replace

from foc.rules.actions import Action
from foc.rules.clock import DAY
from foc.rules.ladder import LADDER, Rank
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal
from foc.rules.restrictions import second_try_refusal
from foc.rules.rolls import Cause
from foc.rules.sanity import (
    PREPARATION,
    days_insane,
    go_insane,
    insanity_refusal,
    may_cost_more,
    preparation_refusal,
)
from foc.rules.skills import Skill
from foc.rules.stunts import DONT_LOOK
from foc.rules.tracks import Track
from foc.rules.words import translatable

from ..clerk.calendar import span
from ..clerk.numbering import come_into_sight
from ..clerk.rolls import apply_psychosis, find_side, keep_unseen, open_roll, opposing, reopen
from ..clerk.sheets import revise
from ..clerk.stunts import activate
from ..clerk.telling import tell_roll
from ..clerk.turns import note_if_decided
from ..clerk.witnesses import add_witness, open_test, usual_witnesses
from ..events import Part, event
from ..language.naming import Unknown, pick
from ..language.references import HitId, Own, PsychosisName, RollId, Who, named, things
from ..language.values import (
    Amount,
    Days,
    Name,
    Number,
    RankValue,
    SanityValue,
    SlotName,
    Switch,
    Text,
    Wording,
    Words,
    choice,
    horror_from,
    read_name,
)
from ..language.verbs import Kind, Span, verb
from ..notes import name_when_faced
from ..sight import is_public
from ..table import Table
from ..things import Hit, Horror, Out, Person, Roll, RollKind, Test
from .aspects import APPEARS
from .harm import find_hit, inflict
from .options import KEEPER_ONLY, How, acting_side, carry_out

# New words if a value follows, and else a creature or a prepared horror.
Seen = Annotated[str, Kind(lambda text, _: read_name(text), span=Span.TEXT, names_a_thing=True)]

TRAYED = event("tray.added", "In the tray: {name}, {value:ladder}.")
UNTRAYED = event("tray.removed", "Out of the tray: {name}.")
SPARED = event("test.spared", "{who} did not see it.")
INSANE = event(
    "insanity.begun", "{who} is temporarily insane, for {time}. Sanity falls to {sanity:ladder}.", memorable=True
)
MORE = event("insanity.more", "For a horror of {value:ladder} you may set a loss of more than one point of Sanity.")
MAY_LEARN = event("insanity.may-learn", "{who}'s Mythos may rise by up to {n}.")
SANE = event("insanity.ended", "{who} comes back to their senses.", memorable=True)
MYTHOS = event("mythos.changed", "{who}'s Mythos is now {mythos:ladder}.")
SLOT = event("psychosis.slot", "{who} has another {severity:term} slot for a Psychosis.")
_HOURS = Part(event("time.hours", "the scene and some hours"))

Brace = Annotated[str, choice("skill", {"Will": Skill.WILL.value, "Mythos": Skill.MYTHOS.value}, exact=True)]
TestName = Annotated[Test, named("open test", things(Test), hint="TEST")]
Prepared = Annotated[Horror, named("prepared horror", things(Horror), hint="HORROR")]


def length_of(days: int) -> Part:
    return span(days * DAY) if days else _HOURS


@verb(
    "horror",
    "sanity test",
    bare="for except",
    examples=["horror The thing in the roof 4 except Mark", "horror good for Linda", "horror Carvings"],
)
def horror(
    table: Table,
    what: Seen = "",
    value: SanityValue | None = None,
    *,
    for_: Sequence[Who] = (),
    except_: Sequence[Who] = (),
    roll: bool = False,
) -> None:
    """Open a Sanity test for the party: Sanity against the value, with no dice.

    Without a value it takes that of a creature or a prepared horror. The test stays open for “psychosis apply”,
    “invoke” and “difficulty”; “take”, “insane” and “done” close it. --roll throws the optional Sanity die for all.
    If a witness has a Psychosis or stands in another zone, no player can answer until you are “ready”.
    The book's guide: objects -1 to +2, believable spells +2, summonings +3 or +4, creatures +1 and up.
    """
    _face(table, *_test(table, what, value, shock=False), for_, except_, throw=roll)


@verb("shock", bare="for except", examples=["shock A corpse 3", "shock The wreck 2 for Mark --roll"])
def shock(
    table: Table,
    what: Seen = "",
    value: SanityValue | None = None,
    *,
    for_: Sequence[Who] = (),
    except_: Sequence[Who] = (),
    roll: bool = False,
) -> None:
    """Open a mundane shock for the party: a mental attack of fixed strength against Will. It never touches Sanity.

    Each witness answers with “dice”; --roll throws for all at once.
    """
    _face(table, *_test(table, what, value, shock=True), for_, except_, throw=roll)


def _test(table: Table, what: str, value: Rank | None, *, shock: bool) -> tuple[Test, list[Person]]:
    """With those who see it unless the Keeper names others."""
    if value is not None:
        if any(fold(what) in (fold(one.name), fold(one.name).split()[0]) for one in table.investigators()):
            refusal = BadInput("usage", "{name} is an investigator, and here stands for what is seen.", name=what)
            raise refusal.typed("Name a witness after “for”.")
        return Test(name=what, value=value, shock=shock), usual_witnesses(table)
    if not what:
        refusal = BadInput("usage", "Name what is seen, or give its value.")
        guide = translatable(
            "The book's guide: objects -1 to +2, believable spells +2, summonings +3 or +4, creatures +1 and up."
        )
        raise refusal if shock else refusal.instead(guide)
    with suppress(BadInput):
        return Test(
            value=horror_from(table.context.compendium.in_english(what, LADDER.values())), shock=shock
        ), usual_witnesses(table)
    try:
        source = pick(what, "creature or prepared horror", _frights(table))
    except Unknown as unknown:
        raise unknown.or_else("For a new one, end with its value, such as +3.") from None
    if isinstance(source, Horror):
        table.drop(source)
        test = Test(name=name_when_faced(table, source), value=source.value, shock=source.shock)
        return test, usual_witnesses(table, source)
    if (source.hidden or not table.is_onstage(source)) and not table.secret:
        table.say(APPEARS, who=(source := come_into_sight(table, source)))
    mundane = source.shock_value is not None and (shock or source.sanity_value is None)
    value = source.shock_value if mundane else source.sanity_value
    return Test(name=source.name, value=value or 0, shock=mundane), usual_witnesses(table)


def _frights(table: Table) -> Iterator[tuple[str, Horror | Person]]:
    yield from ((horror.name, horror) for horror in table.all(Horror))
    for person in table.living():
        if person.is_frightful:
            yield from ((name, person) for name in (person.name, person.true_name))


def _face(
    table: Table, test: Test, meant: Sequence[Person], named: Sequence[Person], spared: Sequence[Person], *, throw: bool
) -> None:
    witnesses = [person for person in named or meant if person not in spared]
    if not witnesses:
        raise Refusal("no-witness", "There is nobody to see it.")
    open_test(table, test, witnesses, throw=throw)


@verb("tray add", examples=["tray add The face at the window 2", "tray add A body in the well 3 --shock"])
def prepare_horror(table: Table, name: Name, value: SanityValue, *, shock: bool = False, notes: Text = "") -> None:
    """Prepare a horror or a shock, out of the players' sight, to be opened later by its name."""
    table.add(Horror(name=name, value=value, shock=shock, notes=notes, hidden=True))
    table.whisper(TRAYED, name=name, value=value)


@verb("tray remove", examples=["tray remove Carvings"])
def discard_horror(table: Table, horror: Prepared) -> None:
    """Throw away a prepared horror."""
    table.drop(horror)
    table.whisper(UNTRAYED, name=horror.name)


@verb("witness", examples=["witness Mark", "witness Linda off"])
def witness(table: Table, who: Who, saw: Switch = True, *, test: TestName | None = None) -> None:
    """Add someone to the open test, or take them off it."""
    if not (test := test or next(reversed(table.all(Test)), None)):
        raise Refusal("no-roll", "No test is open.")
    rows = [row for row in table.children(Roll, test.id) if table.sides(row)[0].who == who.id]
    if bool(rows) == saw:
        if saw:
            raise Refusal("witness", "{who} is in the test already.", who=who.name)
        raise Refusal("witness", "{who} is not in the test.", who=who.name)
    if saw:
        add_witness(table, test, who)
    for row in rows:
        with table.secretly(not is_public(table, row)):
            table.say(SPARED, who=who)
        table.drop(row)


@verb(
    "prepare",
    "brace",
    players=True,
    bare="vs dice",
    keeper_only=f"{KEEPER_ONLY} vs",
    examples=["prepare Linda I won't look", "prepare Linda mythos I have read of these vs 1"],
)
def prepare(
    table: Table,
    who: Own,
    skill: Brace | None,
    text: Words,
    *,
    vs: RankValue | None = None,
    for_: Who | None = None,
    **how: Unpack[How],
) -> None:
    """The one free try at an advantage before a Sanity test: Will against +5, or Mythos against +2.

    With Mythos --for someone else, it is the stunt Don't look at it!, and costs its fate point.
    """
    keep_unseen(table, who)
    skill, other = skill or Skill.WILL.value, for_ if for_ and for_.id != who.id else None
    table.obey(second_try_refusal(who.name, braced=who.braced))
    table.obey(preparation_refusal(who, skill, for_another=other is not None))
    side = acting_side(table, who, skill, Action.ADVANTAGE, how)
    if shields := bool(other) and skill == Skill.MYTHOS:
        activate(table, who, DONT_LOOK)
    if not table.secret:
        table.change(who, braced=True)
    beneficiary = other.id if other else None
    made = Roll(kind=RollKind.ADVANTAGE, text=text, target=(other or who).id, beneficiary=beneficiary, shields=shields)
    carry_out(table, open_roll(table, made, side, opposing(table, PREPARATION[skill] if vs is None else vs)), how)


@verb("psychosis apply", examples=["psychosis apply Linda mild", "psychosis apply Linda mild off"])
def apply(
    table: Table, who: Who | None, psychosis: PsychosisName, applies: Switch = True, *, roll: RollId | None = None
) -> None:
    """Apply a Psychosis to an open roll or Sanity test, for -2. None ever applies by itself."""
    found, side = find_side(table, table.get(Person, psychosis.parent), roll)
    if applies:
        apply_psychosis(table, side, psychosis)
    else:
        kept = tuple(m for m in side.modifiers if (m.cause, m.source) != (Cause.PSYCHOSIS, psychosis.id))
        reopen(table, table.change(side, modifiers=kept))
    tell_roll(table, found)


@verb("psychosis add", examples=["psychosis add Mark moderate Something under the floor"])
def add_psychosis(table: Table, who: Who, severity: SlotName, text: Wording = "") -> None:
    """Write a Psychosis on a sheet without a test."""
    inflict(table, who, Track.SANITY, severity, text)


@verb("psychosis slot", examples=["psychosis slot Linda mild"])
def grant_slot(table: Table, who: Who, severity: SlotName) -> None:
    """Grant one more slot for a Psychosis."""
    revise(table, replace(who, extra_psychosis_slots=(*who.extra_psychosis_slots, severity)))
    table.say_of(who, SLOT, severity=severity)


@verb(
    "insane",
    bare="for loss mythos",
    previewed=True,
    examples=["insane Linda", "insane Mark for a week loss 2 mythos 1"],
)
def insane(
    table: Table,
    who: Who | None = None,
    *,
    for_: Days | None = None,
    loss: Amount = 1,
    mythos: Amount = 0,
    hit: HitId | None = None,
) -> None:
    """Temporary insanity, in place of paying for a failed test or by the Keeper's word.

    It lasts by the whole margin unless you say “for” how long. Sanity drops by the loss; Mythos may rise by as much;
    then the cap applies.
    """
    table.obey(insanity_refusal(loss, mythos))
    victim, due = _breaking(table, who, hit)
    days = days_insane(due.shifts if due else 1) if for_ is None else for_
    if due:
        table.drop(due)
    fallen = max(0, victim.sanity - loss)
    table.say_of(victim, INSANE, time=length_of(days), sanity=fallen)
    if mythos:
        table.say_of(victim, MYTHOS, mythos=victim.mythos + mythos)
    revise(table, go_insane(victim, days, loss=loss, mythos=mythos, house=table.house), asked_sanity=fallen)
    if table.fighter(victim.id):
        table.change(victim, out=Out.TAKEN_OUT)
        note_if_decided(table)
    if not mythos:
        table.whisper(MAY_LEARN, who=victim, n=loss)
    if due and due.value is not None and may_cost_more(due.value) and loss == 1:
        table.whisper(MORE, value=due.value)


def _breaking(table: Table, who: Person | None, named: Hit | Roll | None) -> tuple[Person, Hit | None]:
    """Whose mind gives way, and under which hit. The Keeper's word needs none."""
    try:
        due = find_hit(table, who, named, sanity=True)
    except Refusal as refusal:
        if who is None or named or refusal.rule != "no-hit":
            raise
        return who, None
    return table.get(Person, due.who), due


@verb("sane", examples=["sane Mark"])
def sane(table: Table, who: Who) -> None:
    """End a bout of insanity now. It also ends by itself as days pass."""
    if not who.is_insane:
        raise Refusal("sane", "{who} is not insane.", who=who.name)
    table.say_of(revise(table, replace(who, insane_days=None, out=None)), SANE)


@verb("mythos", previewed=True, examples=["mythos Linda +1", "mythos Linda +3 --preview"])
def mythos_(table: Table, who: Who, steps: Number = 1) -> None:
    """Raise Mythos. Sanity is capped at once; --preview shows by how much."""
    table.say_of(who, MYTHOS, mythos=who.mythos + steps)
    revise(table, replace(who, mythos=who.mythos + steps))
