"""Stunts"""

from collections.abc import Sequence
from typing import Annotated, TypedDict, Unpack

from msgspec.structs import replace

from foc.rules.actions import Action
from foc.rules.alphabet import alphabetical
from foc.rules.moves import TakeStunt
from foc.rules.names import fold, slip_for
from foc.rules.refusal import BadInput, Book, Refusal, enforce
from foc.rules.restrictions import boost_refusal
from foc.rules.rolls import mythos_refusal
from foc.rules.stunt_use import fits_roll, stepped
from foc.rules.stunts import DONT_LOOK, ELDER_SIGN, Limit, Stunt, StuntEffect, written_stunt
from foc.rules.tracks import Consequence

from ..clerk.advancing import spend_on
from ..clerk.margins import action_of
from ..clerk.points import boost, grant, owner_of
from ..clerk.rolls import find_side
from ..clerk.settling import CREATED
from ..clerk.sheets import revise
from ..clerk.stunts import activate, apply_stunt, draws_a_sign, stepping_refusal, stunt_of
from ..clerk.telling import tell_roll
from ..clerk.turns import tell_order
from ..events import event
from ..language.references import Own, RollId, SkillName, StuntName, aspects, named, things
from ..language.values import Amount, Number, Text, Words, choice, read_name
from ..language.verbs import Kind, Reading, Span, verb
from ..sheet_aspects import with_wound, wound_of
from ..table import Table
from ..things import Aspect, AspectKind, Person, Roll, Side, Zone
from .editing import edit

ADDED = event("stunt.added", "{who} has the stunt {name:term}.")
REMOVED = event("stunt.removed", "{who} no longer has the stunt {name:term}.")
STEPPED = event("consequence.stepped", "{who}'s {aspect} is now {severity:term}.")
EASED_AWAY = event("consequence.eased-away", "{who} shrugs off {aspect}.")

Target = Annotated[Aspect | Zone, named("aspect or zone", aspects(), things(Zone), hint="ASPECT|ZONE")]


def _shipped(reading: Reading) -> list[str]:
    return [stunt.name for stunt in reading.compendium.stunts]


NewStunt = Annotated[str, Kind(lambda text, _: read_name(text), _shipped, Span.TEXT, "NAME")]


class Shape(TypedDict, total=False):
    text: Text
    effect: Annotated[StuntEffect, choice("effect", StuntEffect)]
    skill: SkillName
    actions: Sequence[Annotated[Action, choice("action", Action)]]
    when: Words
    bonus: Number
    replaces: SkillName
    aspect: Words
    cost: Amount
    limit: Annotated[Limit, choice("limit", Limit)]


def _stunt(table: Table, name: str, shape: Shape) -> Stunt:
    """A shipped stunt is copied by value, so that a later edition of it changes no sheet."""
    compendium = table.context.compendium
    shipped = {spelling: stunt for stunt in compendium.stunts for spelling in compendium.spellings(stunt.name)}
    if not shape and (found := compendium.named(name, shipped)):
        return shipped[found]
    if not shape and (meant := slip_for(name, shipped)):
        refusal = BadInput("unknown-name", "Nothing called “{name}” comes with the game.", name=name)
        raise refusal.instead(
            "Did you mean {name:term}? If it is your own, say what it does.", name=shipped[meant].name
        )
    stunt = written_stunt(name, shape.get("text", ""), compendium.translators)
    implied = {"replaces": StuntEffect.SWAP, "aspect": StuntEffect.ASPECT, "bonus": StuntEffect.BONUS}
    effect = next((effect for option, effect in implied.items() if option in shape), stunt.effect)
    stunt = replace(stunt, **{"effect": effect, **shape, "actions": tuple(shape.get("actions", ()))})
    if stunt.effect in (StuntEffect.SWAP, StuntEffect.ACTION, StuntEffect.ORDER) and not stunt.skill:
        raise BadInput("usage", "A stunt of that shape needs its skill.").typed("Typed: --skill.")
    return stunt


@verb(
    "stunt add",
    players=True,
    while_insane=True,
    examples=[
        "stunt add Mark Hotel Keys",
        "stunt add Mark Night Eyes --text +2 to Notice when the lamps are out",
        "stunt add Mark Bluster --skill Physique --replaces Influence --limit scene",
    ],
)
def add(table: Table, who: Own, name: NewStunt, **shape: Unpack[Shape]) -> None:
    """Put a stunt on a sheet: a shipped one by its name, or your own.

    A --text such as “+2 to Notice when …” is understood; any other is applied by hand. The other options give it a
    shape, a --cost in fate points and a --limit.
    """
    move = TakeStunt(_stunt(table, name, shape))
    if who.stunt(move.stunt.name):
        raise Refusal("repeated", "{name:term} is on the sheet already.", name=move.stunt.name)
    edit(table, move.made(who), move, ADDED, name=move.stunt.name)


@verb(
    "stunt buy",
    players=True,
    while_insane=True,
    examples=["stunt buy Mark Hotel Keys", "stunt buy Mark Late for the Train --instead-of Dodge"],
)
def buy(
    table: Table, who: Own, name: NewStunt, *, instead_of: StuntName = "", now: bool = False, **shape: Unpack[Shape]
) -> None:
    """Take or exchange a stunt as a milestone's minor change. --now buys a fourth or fifth for a fate point."""
    spend_on(table, who, [TakeStunt(_stunt(table, name, shape), instead_of, at_once=now)])


@verb("stunt remove", players=True, examples=["stunt remove Linda Bedside Manner"])
def remove(table: Table, who: Own, stunt: StuntName) -> None:
    """Take a stunt off a sheet."""
    gone = stunt_of(who, stunt)
    edit(table, replace(who, stunts=tuple(one for one in who.stunts if one != gone)), None, REMOVED, name=gone.name)


@verb("stunts", players=True, question=True, examples=["stunts notice"])
def list_stunts(table: Table, skill: SkillName = "") -> None:
    """List the stunts that come with the game."""
    in_order = alphabetical(table.context.translate)
    for stunt in sorted(table.context.compendium.stunts, key=lambda stunt: in_order(stunt.skill)):
        if skill in ("", stunt.skill):
            table.answer("{name:term} ({skill:term}): {text:term}", name=stunt.name, skill=stunt.skill, text=stunt.text)


@verb("use", "stunt use", players=True, bare="on", examples=["use Linda Bedside Manner"])
def use(
    table: Table, who: Own, stunt: StuntName, *, on: Target | None = None, as_: Words = "", roll: RollId | None = None
) -> None:
    """Use a stunt, paying its cost. A bonus or a swap goes on the open roll.

    One that works on a boost, an aspect or a consequence is used “on” it; an Elder Sign may be drawn on a zone.
    --as words what it creates.
    """
    chosen = stunt_of(who, stunt)
    if chosen.effect in (StuntEffect.BONUS, StuntEffect.SWAP):
        _use_on_roll(table, who, chosen, roll)
        return
    if fold(chosen.name) == fold(DONT_LOOK.name):
        raise BadInput("usage", "That stunt is used by preparing someone.").typed(
            "Typed: “prepare mythos TEXT --for WHO”."
        )
    table.secret |= who.hidden
    activate(table, who, chosen)
    if draws_a_sign(chosen):
        _draw_sign(table, who, on)
    else:
        _take_effect(table, table.fresh(who), chosen, on, as_ or chosen.aspect)


def _use_on_roll(table: Table, who: Person, stunt: Stunt, roll: Roll | None) -> None:
    def fits(found: Roll, side: Side) -> bool:
        return fits_roll(stunt, who, side.skill, action_of(table, found, side))

    try:
        found, side = find_side(table, who, roll, fits)
    except Refusal:  # so that the refusal says why it does not fit, and the Keeper can override it
        found, side = find_side(table, who, roll)
    apply_stunt(table, found, side, stunt)
    tell_roll(table, found)


def _draw_sign(table: Table, who: Person, on: Aspect | Zone | None) -> None:
    table.obey(mythos_refusal(who, ELDER_SIGN.skill))
    holder = on.id if isinstance(on, Zone) else who.id
    ward = Aspect(text=ELDER_SIGN.name, kind=AspectKind.WARD, parent=holder, drawn_by=who.id)
    table.say(CREATED, aspect=table.add(ward))


def _take_effect(table: Table, who: Person, stunt: Stunt, on: Aspect | Zone | None, text: str) -> None:
    owner = owner_of(who)
    match stunt.effect:
        case StuntEffect.ASPECT:
            aspect = table.add(Aspect(text=text or _own_words(who, stunt)))
            table.say(CREATED, aspect=aspect)
            grant(table, aspect, owner)
        case StuntEffect.BOOST:
            boost(table, owner, text)
        case StuntEffect.INVOKE:
            enforce(boost_refusal(is_boost=_aspect(on).kind is AspectKind.BOOST))
            grant(table, _aspect(on), owner)
        case StuntEffect.UPGRADE:
            held = _held_boost(table, who, on)
            lasting = table.change(held, kind=AspectKind.SITUATION, text=text or held.text or _own_words(who, stunt))
            table.say(CREATED, aspect=lasting)
        case StuntEffect.ORDER:
            if not (fighter := table.fighter(who.id)):
                raise Refusal("no-conflict", "{who} is not in a conflict.", who=who.name)
            table.change(fighter, order_skill=stunt.skill)
            tell_order(table)
        case StuntEffect.EASE | StuntEffect.WORSEN:
            _step(table, _aspect(on), 1 if stunt.effect is StuntEffect.WORSEN else -1)


def _own_words(who: Person, stunt: Stunt) -> str:
    """What a stunt creates is called after it, but the name of an NPC's stunt is a secret."""
    if who.is_npc:
        raise BadInput("usage", "Word the aspect, since the players will see it.").typed("Typed: --as.")
    return stunt.name


def _held_boost(table: Table, who: Person, named: Aspect | Zone | None) -> Aspect:
    sight = table.sight
    for aspect in reversed(sight.all(Aspect)):
        held = any(token.owner == owner_of(who) for token in sight.free_invokes(aspect))
        if aspect.kind is AspectKind.BOOST and held and named in (None, aspect):
            return aspect
    raise Refusal("no-boost", "{who} holds no such boost.", Book.CORE, who=who.name)


def _aspect(on: Aspect | Zone | None) -> Aspect:
    if not isinstance(on, Aspect):
        raise BadInput("usage", "Say which aspect it is used on.").typed("Typed: “on”.")
    return on


def _step(table: Table, aspect: Aspect, steps: int) -> None:
    if aspect.kind is not AspectKind.CONSEQUENCE:
        raise Refusal("not-a-consequence", "That stunt works on a consequence.")
    victim = table.get(Person, aspect.parent)
    enforce(stepping_refusal(table.seat, victim.id))
    wound = wound_of(victim, aspect)
    assert isinstance(wound, Consequence)
    moved = stepped(victim, wound, steps)
    victim = revise(table, with_wound(victim, aspect, moved))
    table.say(STEPPED if moved else EASED_AWAY, who=victim, aspect=aspect, severity=moved.severity if moved else "")
