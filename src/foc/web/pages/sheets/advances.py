"""The legal ways to spend what milestones have brought."""

from functools import partial

from msgspec import Struct

from foc.campaign.clerk.advancing import described
from foc.campaign.events import worded
from foc.campaign.things import Person
from foc.campaign.views.shapes import AspectView, Card
from foc.content import compendium
from foc.rules import (
    Fill,
    HouseRules,
    Pyramid,
    Raise,
    Rank,
    Rename,
    Replace,
    Swap,
    TakeSpeciality,
    advance,
    legal_moves,
)
from foc.rules.drafts import field_blanks, fields_brought
from foc.rules.moves import Move, TakeStunt
from foc.rules.words import Phrase, Translate
from foc.web.live.visit import Visit
from foc.web.render import lookups
from foc.web.render.context import Context, Gone, Later

from ..parts.choices import skills_and_fields, specialities_of

_MOST_STEPS = 5  # in one form


class Exchange(Struct, frozen=True):
    held: list[str]
    suggestions: list[str]


class Advances(Context, frozen=True, kw_only=True):
    template = "sheets/advances.html"
    card: Card
    is_draft: bool
    unfolded: str
    blank_fields: dict[Rank, int]  # which are filled for free
    fields: list[str]  # suggestions
    # For skill points:
    skill_points: int
    raises: list[tuple[Raise, str]]  # each move with its words
    new_field: bool
    steps: int
    steppable: list[str]
    # For a minor change:
    swaps: list[tuple[Swap, str]]
    replacements: list[tuple[Replace, str]]
    replaceable_fields: list[str]
    rewordable: list[AspectView]
    new_stunt: bool
    exchangeable_stunts: list[str]
    stunts: list[str]  # suggestions
    new_speciality: list[str]  # in these skills
    exchangeable_specialities: dict[str, Exchange]  # by skill


def advance_panel(visit: Visit, *, who: str, unfolded: str = "") -> Later:
    person = visit.person(who)
    if person is None or person.dead:
        raise Gone(who)
    return partial(_advances, lookups.card(visit.view, who), person, visit.house, visit.translate, unfolded)


def _advances(card: Card, person: Person, house: HouseRules, translate: Translate, unfolded: str) -> Advances:
    moves = legal_moves(person, house)
    raises = [move for move in moves if isinstance(move, Raise)]
    replacements = [move for move in moves if isinstance(move, Replace)]
    rewordable = {move.old for move in moves if isinstance(move, Rename)}
    # With no change to spend, these would only fill blanks, which is done in the builder.
    stunts = [move for move in moves if isinstance(move, TakeStunt) and person.milestones.changes]
    specialities = [move for move in moves if isinstance(move, TakeSpeciality) and person.milestones.changes]
    fillable = {move.rank for move in moves if isinstance(move, Fill) and move.pyramid is Pyramid.FIELDS}

    def words(move: Move) -> str:
        return _words(person, move, house).say(translate)

    return Advances(
        card=card,
        is_draft=person.is_draft,
        unfolded=unfolded,
        blank_fields={rank: n for rank, n in field_blanks(person).items() if rank in fillable},
        fields=[field for field in compendium().fields if field not in person.education],
        skill_points=person.skill_points,
        raises=[(move, words(move)) for move in raises if move.name],
        new_field=any(not move.name for move in raises),
        steps=min(person.skill_points, _MOST_STEPS),
        steppable=skills_and_fields(house, card),
        swaps=[(move, words(move)) for move in moves if isinstance(move, Swap)],
        replacements=[(move, words(move)) for move in replacements if move.new],
        replaceable_fields=[move.old for move in replacements if not move.new],
        rewordable=[aspect for aspect in card.aspects if aspect.text in rewordable],
        new_stunt=any(not move.instead_of for move in stunts),
        exchangeable_stunts=[move.instead_of for move in stunts if move.instead_of],
        stunts=[stunt.name for stunt in compendium().stunts if not person.stunt(stunt.name)],
        new_speciality=[move.skill for move in specialities if not move.instead_of],
        exchangeable_specialities=_exchanges(specialities),
    )


def _words(person: Person, move: Move, house: HouseRules) -> Phrase:
    words = worded(described(person, move))
    brought = fields_brought(person, advance(person, [move], house))
    return Phrase("{move}, with {n:field|fields}", move=words, n=brought) if brought else words


def _exchanges(moves: list[TakeSpeciality]) -> dict[str, Exchange]:
    held: dict[str, list[str]] = {}
    for move in moves:
        if move.instead_of:
            held.setdefault(move.skill, []).append(move.instead_of)
    return {
        skill: Exchange(names, [name for name in specialities_of(skill) if name not in names])
        for skill, names in held.items()
    }
