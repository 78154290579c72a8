"""Magic"""

from collections.abc import Sequence
from typing import Annotated, Unpack

from msgspec.structs import replace

from foc.rules.actions import Action
from foc.rules.alphabet import alphabetical
from foc.rules.harm import Payment, absorb, payment_refusal
from foc.rules.magic import DISRUPTION, RECOGNITION, casting_refusal, read_drain, resisting_box, resisting_refusal
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.skills import Skill
from foc.rules.spells import Spell, SpellKind
from foc.rules.tracks import Track
from foc.rules.words import Phrase

from ..clerk.hits import tell_marked
from ..clerk.rolls import find_side, keep_unseen, modify, open_roll, opposing
from ..clerk.sheets import revise
from ..clerk.telling import tell_roll
from ..clerk.turns import acts, engage
from ..events import event
from ..language.references import Own, Place, RollId, SkillName, SpellName, Who, spells
from ..language.values import Amount, File, Name, Positive, RankValue, SanityValue, Text, TrackName, Words, choice
from ..language.verbs import Kind, Reading, verb
from ..table import Table
from ..things import Casting, KeptSpell, Person, Roll, RollKind
from .attacks import aim, is_split
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out

TAUGHT = event("spell.learnt", "{who} learns {spell:term}.", memorable=True)
FORGOTTEN = event("spell.forgotten", "{who} no longer knows {spell:term}.")
KEPT = event("spell.kept", "The campaign now has the spell {spell}.")
REPLACED = event("spell.replaced", "Lost: the campaign's earlier spell called {spell}.", loss=True)
ESTIMATED = event(
    "spell.estimated", "The book gives no {traits:term or} for {spell:term}, so this program supplies its own."
)

SpellSort = Annotated[SpellKind, choice("kind of spell", SpellKind)]
Cost = Annotated[int, Kind(lambda text, _: read_drain(text), hint="COST")]
_FIGURES = {"sanity_value": "Sanity value", "witness_value": "Sanity value for witnesses", "power": "Power drain"}
_ROLLS = {
    SpellKind.OVERCOME: RollKind.OVERCOME,
    SpellKind.ADVANTAGE: RollKind.ADVANTAGE,
    SpellKind.ATTACK: RollKind.ATTACK,
    SpellKind.RESISTED: RollKind.RESISTED,
}


@verb(
    "cast",
    players=True,
    bare=f"at vs {BARE}",
    keeper_only=f"{KEEPER_ONLY} vs from-text free witnesses unwitnessed",
    examples=["cast Thomas Curse of Yig", "cast Thomas Agony at Mark dice +00", "cast Linda Blessing --from-text"],
)
def cast(
    table: Table,
    who: Own,
    spell: SpellName,
    *,
    at: Sequence[Place] = (),
    vs: RankValue | None = None,
    aspect: Words = "",
    power: Amount | None = None,
    from_text: bool = False,
    free: bool = False,
    witnesses: Sequence[Who] = (),
    unwitnessed: bool = False,
    **how: Unpack[How],
) -> None:
    """Cast a spell. When its roll is done, its Sanity test, its Power drain and the witnesses' test open.

    --power names a variable drain, --aspect words what it creates, --free waives the caster's costs, and
    --from-text lets one who has not learnt it try. The witnesses are the party unless you name them.
    """
    if not from_text:
        table.obey(casting_refusal(who, spell))
    spell = _as_cast(table, spell, aspect, power)
    if spell.is_opposed and not at:
        raise BadInput("usage", "Say whom it is cast at.").typed("Typed: “at”.")
    targets = aim(table, who, at, spell.name, spell.range) if at else []
    if not spell.is_opposed:
        keep_unseen(table, who)
    side = acting_side(table, who, Skill.MAGIC.value, Action.OVERCOME, how)
    if spell.kind is SpellKind.ATTACK:
        engage(table, who, targets, spell.track)
    acts(table, who)
    seen_by = tuple(person.id for person in witnesses) if witnesses or unwitnessed else None
    casting = Casting(who=who.id, spell=spell, witnesses=seen_by, targets=tuple(t.id for t in targets), free=free)
    made = Roll(
        kind=_ROLLS[spell.kind],
        parent=table.add(casting).id,
        text=spell.aspect if spell.kind is SpellKind.ADVANTAGE else "",
        harm=spell.track,
        split=spell.is_opposed and is_split(at),
    )
    opposition: Sequence[Person | int] = targets if spell.is_opposed else [spell.difficulty if vs is None else vs]
    carry_out(table, open_roll(table, made, side, *(opposing(table, one) for one in opposition)), how)


def _as_cast(table: Table, spell: Spell, aspect: str, power: int | None) -> Spell:
    if spell.variable_power and power is None:
        raise BadInput("usage", "This spell's cost varies: name its drain.").typed("Typed: --power.")
    if power is not None and not (spell.variable_power or table.seat.is_keeper):
        raise Refusal("fixed-cost", "This spell's drain is fixed.")
    if spell.kind is SpellKind.ADVANTAGE and not (aspect or spell.aspect):
        raise BadInput("usage", "Word the aspect that it creates.").typed("Typed: --aspect.")
    return replace(spell, aspect=aspect or spell.aspect, power=spell.power if power is None else power)


@verb("resist", players=True, bare="box", examples=["resist Linda box 2"])
def resist(table: Table, who: Own | None, box: Positive, *, roll: RollId | None = None) -> None:
    """After the dice, add a mental box's value to the defence against a resisted spell."""
    found, side = find_side(
        table, who, roll, lambda one, side: one.kind is RollKind.RESISTED and side != table.sides(one)[0]
    )
    victim = table.get(Person, side.who)
    enforce(payment_refusal(victim, Track.MENTAL, 0, Payment(box), table.house))
    table.obey(resisting_refusal(side))
    tell_marked(table, revise(table, absorb(victim, Track.MENTAL, Payment(box))), Track.MENTAL, box)
    modify(table, side, resisting_box(box))
    tell_roll(table, found)


@verb("recognise", "recognize", bare=f"vs {BARE}", examples=["recognise Linda vs 4"])
def recognise(table: Table, who: Who, *, vs: RankValue | None = None, **how: Unpack[How]) -> None:
    """Grant a Magic roll, out of turn, to tell what spell is being cast. The difficulty is the spell's own."""
    spells = [casting.spell for casting in table.all(Casting) if not casting.paying]
    usual = spells[-1].recognised_at if spells and spells[-1].recognised_at is not None else RECOGNITION
    _react(table, who, Roll(kind=RollKind.OVERCOME), usual if vs is None else vs, how)


@verb("disrupt", bare="vs dice", examples=["disrupt Linda Magic powers disrupted"])
def disrupt(table: Table, who: Who, text: Words, *, vs: RankValue = DISRUPTION, **how: Unpack[How]) -> None:
    """Grant a Magic roll, out of turn, for an advantage to invoke against the caster."""
    _react(table, who, Roll(kind=RollKind.ADVANTAGE, text=text), vs, how)


def _react(table: Table, who: Person, roll: Roll, difficulty: int, how: How) -> None:
    keep_unseen(table, who)
    side = acting_side(table, who, Skill.MAGIC.value, Action.OVERCOME, how)
    carry_out(table, open_roll(table, roll, side, opposing(table, difficulty)), how)


@verb("spell teach", "teach", examples=["spell teach Linda Blessing of the Black Pharaoh"])
def teach(table: Table, who: Who, spell: SpellName) -> None:
    """Give someone a spell. It costs no refresh."""
    who = table.fresh(who)
    revise(table, replace(who, spells=(*_without(who, spell), spell)))
    table.say_of(who, TAUGHT, spell=spell.name)
    if spell.estimated:
        table.whisper(ESTIMATED, spell=spell.name, traits=[_FIGURES.get(trait, trait) for trait in spell.estimated])


@verb("spell forget", examples=["spell forget Thomas Agony"])
def forget(table: Table, who: Who, spell: SpellName) -> None:
    """Take a spell off a sheet."""
    enforce(casting_refusal(who, spell))
    table.say_of(revise(table, replace(who, spells=_without(who, spell))), FORGOTTEN, spell=spell.name)


def _without(who: Person, spell: Spell) -> tuple[Spell, ...]:
    return tuple(known for known in who.spells if fold(known.name) != fold(spell.name))


@verb(
    "spell add",
    examples=[
        "spell add The Drowning Word --kind resisted --sanity 2 --cost 5 --witnesses 1",
        "spell add Open the Way --difficulty 3 --variable",
    ],
)
def add(
    table: Table,
    name: Name,
    *,
    kind: SpellSort = SpellKind.OVERCOME,
    difficulty: RankValue = 2,
    defence: Sequence[SkillName] = (Skill.WILL.value,),
    harm: TrackName = Track.MENTAL,
    range_: Amount = 2,
    sanity: SanityValue | None = None,
    witnesses: SanityValue | None = None,
    power: RankValue | None = None,
    cost: Cost | None = None,
    variable: bool = False,
    aspect: Words = "",
    follow_up: SkillName = "",
    recognised: RankValue | None = None,
    text: Text = "",
) -> None:
    """Write a spell and keep it for the campaign.

    --power is its drain. --cost gives that from a printed cost: magic points such as 5 or 1d6, or 10 POW of the 7th
    edition. A Sanity value may be a printed loss, such as 1d4.
    """
    spell = Spell(
        name=name,
        text=text,
        kind=kind,
        difficulty=difficulty,
        defence=tuple(defence),
        track=harm,
        range=range_,
        sanity_value=sanity,
        witness_value=witnesses,
        power=power if cost is None else cost,
        variable_power=variable,
        aspect=aspect,
        follow_up=follow_up,
        recognised_at=recognised,
    )
    _keep(table, spell)


@verb("spells", players=True, question=True, examples=["spells"])
def list_spells(table: Table) -> None:
    """List the spells of the campaign and of the book. A player is told their own."""
    known, in_order = spells(Reading(table.sight, table.context.compendium)), alphabetical(table.context.translate)
    for name, spell in sorted(known, key=lambda pair: in_order(pair[0])):
        figures = [
            Phrase("{figure:term} {rank:ladder}", figure=figure, rank=rank)
            for trait, figure in _FIGURES.items()
            if (rank := getattr(spell, trait)) is not None
        ]
        table.answer(
            "{name:term} ({kind:term}): {figures}." if figures else "{name:term} ({kind:term})",
            name=name,
            kind=spell.kind,
            figures=figures,
        )
    if not table.answers:
        table.answer("There is no spell on the sheet.")


@verb("spell load", examples=["spell load spells.yaml"])
def load(table: Table, file: File) -> None:
    """Keep the spells of a file for the campaign. One with a known name replaces the old."""
    for spell in table.shelf.read_spells(file, table.house):
        _keep(table, spell)


def _keep(table: Table, spell: Spell) -> None:
    old = [kept for kept in table.all(KeptSpell) if fold(kept.spell.name) == fold(spell.name)]
    if old:
        if old[0].spell != spell:
            table.whisper(REPLACED, spell=old[0].spell.name)
        table.change(old[0], spell=spell)
    else:
        table.add(KeptSpell(spell=spell, hidden=True))
    table.whisper(KEPT, spell=spell.name)
