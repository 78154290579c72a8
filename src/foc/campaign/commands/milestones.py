"""Milestones"""

from collections.abc import Sequence
from typing import Annotated

from foc.rules.advancement import Milestone, purse, reach_milestone
from foc.rules.moves import Currency, Pyramid, Raise, Rename, Replace, Swap, TakeSpeciality
from foc.rules.refusal import BadInput, Refusal
from foc.rules.tracks import Recovery
from foc.rules.words import translatable

from ..clerk.advancing import amounts, spend_on
from ..clerk.settling import TREATED
from ..clerk.sheets import revise
from ..earshot import party_as_known
from ..events import Part, Secret, event, worded
from ..language.listed import AnySpeciality, Field, Speciality
from ..language.references import Own, OwnAspect, Rollable, Who
from ..language.values import Words, choice
from ..language.verbs import verb
from ..sheet_aspects import wounds
from ..table import Table
from ..things import Person
from ..views.moves import menu
from .editing import Bundle, held_speciality

REACHED = event("milestone.reached", "A {size:term} milestone for {names:and}.", memorable=True)
BANKED = event("milestone.banked", "{who} has {held:and} to spend.")

Size = Annotated[Milestone, choice("milestone", Milestone)]


@verb(
    "milestone",
    reach="table",
    bare="for",
    previewed=True,
    examples=["milestone significant", "milestone minor for Linda"],
)
def milestone(table: Table, size: Size, *, for_: Sequence[Who] = ()) -> None:
    """Grant a milestone, by default to every investigator. What it brings is banked; “moves” lists how to spend it."""
    people = list(for_) or table.investigators()
    if not people:
        raise Refusal("no-party", "There is no investigator to grant it to.")
    known = [one.name for one in party_as_known(table)]
    table.say(REACHED, size=size, names=people if for_ else Secret([one.name for one in people], known))
    for person in people:
        after = revise(table, reach_milestone(person, size, table.house))
        table.say_of(after, BANKED, held=_banked(after))
        for (id, old), (_, new) in zip(wounds(person), wounds(after), strict=True):
            if old.recovery is Recovery.UNTREATED and new.recovery is not Recovery.UNTREATED:
                table.say(TREATED, who=after, aspect=table.aspect(id))


@verb("moves", players=True, question=True, examples=["moves Linda"])
def moves(table: Table, who: Own) -> None:
    """List the legal moves in both pyramids, the minor changes and the blanks."""
    held = worded(_banked(who))
    table.answer(
        translatable("{who} has {held:and} to spend.") if held else translatable("{who} has nothing to spend."),
        who=who.name,
        held=held,
    )
    for line in menu(who, table.house):
        table.answer("{line}", line=line)


def _banked(person: Person) -> list[Part]:
    return amounts({currency: n for currency, n in purse(person).items() if currency is not Currency.FATE_POINT})


def _pyramid(table: Table, *names: str) -> Pyramid:
    kinds = {Pyramid.holding(name, table.house) for name in names}
    if len(kinds) > 1:
        raise BadInput("two-pyramids", "Skills and Education fields stand in different pyramids.")
    return kinds.pop()


@verb(
    "raise",
    "advance",
    players=True,
    while_insane=True,
    examples=["raise Linda Fight", "raise Linda Physique --field Botany"],
)
def raise_(table: Table, who: Own, skills: Sequence[Rollable] = (), *, field: Sequence[Field] = ()) -> None:
    """Spend skill points, one for each step named. The columns are judged after them all. --field takes a new field."""
    if not (skills or field):
        raise BadInput("usage", "{name} is missing.", name="SKILL")
    spend_on(table, who, [Raise(name, _pyramid(table, name)) for name in (*skills, *field)])


@verb(
    "swap",
    players=True,
    while_insane=True,
    bare="with",
    examples=["swap Linda Notice Will", "swap Mark Fight with Shoot"],
)
def swap(table: Table, who: Own, skills: Sequence[Rollable], *, with_: Sequence[Rollable] = ()) -> None:
    """A minor change: two skills, or two fields, trade ranks."""
    if len(names := (*skills, *with_)) != 2:
        raise BadInput("usage", "A swap takes two skills, or two fields.")
    spend_on(table, who, [Swap(names[0], names[1], _pyramid(table, *names))])


@verb("replace", players=True, while_insane=True, bare="with", examples=["replace Linda Stealth with Burglary"])
def replace_(
    table: Table, who: Own, old: Rollable, *, with_: Rollable | None = None, field: Field | None = None
) -> None:
    """A minor change: an Average skill or field gives way to an unrated one. --field takes a new field."""
    if not (new := with_ or field):
        raise BadInput("usage", "Say what it is replaced with.").typed("Typed: “with”.")
    spend_on(table, who, [Replace(old, new, _pyramid(table, old, new))])


@verb("reword", players=True, while_insane=True, bare="to", examples=["reword Linda trouble to Asks once too often"])
def reword(table: Table, who: Own, aspect: OwnAspect, *, to: Words) -> None:
    """A minor change: new words for an aspect. The high concept and an extreme consequence take a major milestone."""
    spend_on(table, who, [Rename(aspect.text, to)])


@verb(
    "speciality buy", "specialty buy", players=True, while_insane=True, examples=["speciality buy Linda Language Latin"]
)
def buy_speciality(table: Table, who: Own, skill: Bundle, name: Speciality, *, instead_of: AnySpeciality = "") -> None:
    """A minor change: one more speciality for a refresh, or one in place of another."""
    its_skill, old = held_speciality(who, instead_of, skill) if instead_of else (skill, "")
    if its_skill != skill:
        raise Refusal(
            "not-on-sheet", "{name:term} is exchanged within its own skill, {skill:term}.", name=old, skill=its_skill
        )
    spend_on(table, who, [TakeSpeciality(skill, name, old)])
