"""Milestones"""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from foc.rules.advancement import Milestone, legal_moves, price, purse, reach_milestone
from foc.rules.moves import Currency, Move, Pyramid, Raise, Rename, Replace, Swap, TakeSpeciality
from foc.rules.refusal import BadInput
from foc.rules.skills import Skill
from foc.rules.tracks import Recovery

from ..clerk.advancing import described, spend_on
from ..clerk.settling import TREATED
from ..clerk.sheets import revise
from ..events import event, worded
from ..language.references import Own, OwnAspect, Rollable, Who
from ..language.values import Name, Words, choice
from ..language.verbs import verb
from ..sheet_aspects import wounds
from ..table import Table
from .editing import Bundle, Field, held_speciality

REACHED = event("milestone.reached", "A {size:term} milestone for {names:and}.", memorable=True)
BANKED = event(
    "milestone.banked", "{who} has {points:skill point|skill points} and {changes:minor change|minor changes} to spend."
)

Size = Annotated[Milestone, choice("milestone", Milestone)]


@verb("milestone", bare="for", previewed=True, examples=["milestone significant", "milestone minor for Linda"])
def milestone(table: Table, size: Size, *, for_: Sequence[Who] = ()) -> None:
    """Grant a milestone, by default to every investigator. What it brings is banked; “moves” lists how to spend it."""
    people = list(for_) or table.investigators()
    table.say(REACHED, size=size, names=people)
    for person in people:
        after = revise(table, reach_milestone(person, size, table.house))
        table.say_of(after, BANKED, points=after.skill_points, changes=after.milestones.changes)
        for (id, old), (_, new) in zip(wounds(person), wounds(after), strict=True):
            if old.recovery is Recovery.UNTREATED and new.recovery is not Recovery.UNTREATED:
                table.say(TREATED, who=after, aspect=table.aspect(id))


@verb("moves", players=True, question=True, examples=["moves Linda"])
def moves(table: Table, who: Own) -> None:
    """List the legal moves in both pyramids, the minor changes and the blanks."""
    held = purse(who)
    table.answer(
        "{who} has {points:skill point|skill points} and {changes:minor change|minor changes}.",
        who=who.name,
        points=held[Currency.SKILL_POINT],
        changes=held[Currency.CHANGE],
    )

    def verb_for(move: Move) -> str:
        paid = bool(price(who, [move], table.house))
        return _VERBS[type(move).__name__][paid]

    for name, group in groupby(sorted(legal_moves(who, table.house), key=verb_for), verb_for):
        table.answer("{verb}: {moves:semicolons}", verb=name, moves=[worded(described(who, move)) for move in group])


# The command that makes each move: when it is free, and when it has a price.
_VERBS = {
    "Raise": ("raise", "raise"),
    "Fill": ("set, field", "set, field"),
    "Swap": ("swap", "swap"),
    "Replace": ("replace", "replace"),
    "TakeStunt": ("stunt add", "stunt buy"),
    "TakeSpeciality": ("speciality add", "speciality buy"),
    "Rename": ("reword", "reword"),
    "Write": ("set", "set"),
}


def _pyramid(table: Table, *names: str) -> Pyramid:
    kinds = {name in (*Skill, *table.house.extra_skills) for name in names}
    if len(kinds) > 1:
        raise BadInput("two-pyramids", "Skills and Education fields stand in different pyramids.")
    return Pyramid.SKILLS if kinds.pop() else Pyramid.FIELDS


@verb("raise", "advance", players=True, examples=["raise Linda Fight", "raise Linda Physique --field Botany"])
def raise_(table: Table, who: Own, skills: Sequence[Rollable] = (), *, field: Sequence[Field] = ()) -> None:
    """Spend skill points, one for each step named. The columns are judged after them all. --field takes a new field."""
    if not (skills or field):
        raise BadInput("usage", "{name} is missing.", name="SKILL")
    spend_on(table, who, [Raise(name, _pyramid(table, name)) for name in (*skills, *field)])


@verb("swap", players=True, examples=["swap Linda Notice Will"])
def swap(table: Table, who: Own, one: Rollable, other: Rollable) -> None:
    """A minor change: two skills, or two fields, trade ranks."""
    spend_on(table, who, [Swap(one, other, _pyramid(table, one, other))])


@verb("replace", players=True, bare="with", examples=["replace Linda Stealth with Burglary"])
def replace_(
    table: Table, who: Own, old: Rollable, *, with_: Rollable | None = None, field: Field | None = None
) -> None:
    """A minor change: an Average skill or field gives way to an unrated one. --field takes a new field."""
    if not (new := with_ or field):
        raise BadInput("usage", "Say what it is replaced “with”.")
    spend_on(table, who, [Replace(old, new, _pyramid(table, old, new))])


@verb("reword", players=True, bare="to", examples=["reword Linda trouble to Asks once too often"])
def reword(table: Table, who: Own, aspect: OwnAspect, *, to: Words) -> None:
    """A minor change: new words for an aspect. The high concept and an extreme consequence take a major milestone."""
    spend_on(table, who, [Rename(aspect.text, to)])


@verb("speciality buy", "specialty buy", players=True, examples=["speciality buy Linda Language Latin"])
def buy_speciality(table: Table, who: Own, skill: Bundle, name: Name, *, instead_of: Name = "") -> None:
    """A minor change: one more speciality for a refresh, or one in place of another."""
    spend_on(table, who, [TakeSpeciality(skill, name, held_speciality(who, instead_of)[1] if instead_of else "")])
