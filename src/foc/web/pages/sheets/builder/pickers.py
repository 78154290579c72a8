"""The builder's panels, each of which fills one kind of place. One with nothing left to fill closes."""

from itertools import groupby

from msgspec import Struct

from foc.content import compendium, lexicon
from foc.content.glossary import glossary
from foc.rules import Rank, Stunt
from foc.rules.alphabet import alphabetical
from foc.rules.builder import Builder
from foc.rules.checks import old_spellings
from foc.rules.education import split_field
from foc.rules.faults import SheetPart
from foc.rules.moves import Pyramid
from foc.rules.skills import BUNDLES
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone

from ...parts.choices import specialities_of
from .places import Bundle, Places, bundle, in_hand, places


class SkillPicker(Context, frozen=True, kw_only=True):
    template = "sheets/builder/skill_picker.html"
    places: Places
    rank: Rank
    is_last: bool
    skills: dict[str, bool]  # all of them, so that none moves under the thumb, and whether each can be chosen
    meanings: dict[str, str] | None  # once they are asked for


class Discipline(Struct, frozen=True):
    name: str
    offered: bool  # the discipline itself, apart from what lies under it
    fields: list[str]
    old_names: str  # which the search finds it by too


class FieldPicker(Context, frozen=True, kw_only=True):
    template = "sheets/builder/field_picker.html"
    places: Places
    rank: Rank
    is_last: bool
    disciplines: list[Discipline]  # first those that the sheet has begun on


class RankPicker(Context, frozen=True, kw_only=True):
    template = "sheets/builder/rank_picker.html"
    who: str
    kind: Pyramid
    name: str
    rank: Rank
    ranks: list[Rank]


class SpecialityPicker(Context, frozen=True, kw_only=True):
    template = "sheets/builder/speciality_picker.html"
    who: str
    bundle: Bundle
    costs_refresh: bool
    specialities: dict[str, bool]
    old_names: dict[str, str]


class SkillStunts(Struct, frozen=True):
    skill: str
    rank: Rank
    stunts: list[Stunt]


class StuntPicker(Context, frozen=True, kw_only=True):
    template = "sheets/builder/stunt_picker.html"
    who: str
    counted: bool  # an NPC's are not
    blanks: int
    writing: bool
    offered: list[SkillStunts]  # the sheet's best skills first


def _rank_to_fill(builder: Builder, pyramid: Pyramid, tapped: str) -> Rank:
    """The one that was tapped while it has room, and then the highest that has."""
    if not (blanks := builder.blanks(pyramid)):
        raise Gone(pyramid)
    return next((rank for rank in blanks if str(rank) == tapped), max(blanks))


def _old_names(names: list[str]) -> str:
    return " ".join(filter(None, map(old_spellings(lexicon()).get, names)))


def skill_picker(visit: Visit, *, rank: str = "", unfolded: str = "") -> SkillPicker:
    who, builder = in_hand(visit)
    filling = _rank_to_fill(builder, Pyramid.SKILLS, rank)
    skills = builder.skills_for(filling)
    terms = (term for term in glossary(visit.house) if term.name in skills) if unfolded else None
    return SkillPicker(
        places=places(who, builder, Pyramid.SKILLS, visit.translate),
        rank=filling,
        is_last=builder.left(SheetPart.SKILLS) == 1,
        skills=skills,
        meanings=None if terms is None else {term.name: term.say(visit.translate) for term in terms},
    )


def field_picker(visit: Visit, *, rank: str = "") -> FieldPicker:
    who, builder = in_hand(visit)
    filling = _rank_to_fill(builder, Pyramid.FIELDS, rank)
    offered: dict[str, list[str]] = {}
    for field in builder.fields_for(filling, compendium().fields):
        offered.setdefault(split_field(field)[0], []).append(field)
    begun, by_name = {split_field(field)[0] for field in builder.character.education}, alphabetical(visit.translate)
    return FieldPicker(
        places=places(who, builder, Pyramid.FIELDS, visit.translate),
        rank=filling,
        is_last=builder.left(SheetPart.FIELDS) == 1,
        disciplines=[
            Discipline(
                name,
                name in offered[name],
                [field for field in offered[name] if field != name],
                _old_names(offered[name]),
            )
            for name in sorted(offered, key=lambda name: (name not in begun, by_name(name)))
        ],
    )


def rank_picker(visit: Visit, *, name: str) -> RankPicker:
    who, builder = in_hand(visit)
    for pyramid in Pyramid:
        if builder.is_open and (rank := pyramid.of(builder.character).get(name)):
            return RankPicker(who=who, kind=pyramid, name=name, rank=rank, ranks=builder.ranks(pyramid))
    raise Gone(name)


def speciality_picker(visit: Visit, *, skill: str) -> SpecialityPicker:
    who, builder = in_hand(visit)
    if skill not in BUNDLES or not builder.may_learn(skill):
        raise Gone(skill)
    return SpecialityPicker(
        who=who,
        bundle=bundle(builder, skill),
        costs_refresh=builder.speciality_costs_refresh(skill),
        specialities={name: not builder.has_speciality(skill, name) for name in specialities_of(skill)},
        old_names={name: _old_names([name]) for name in specialities_of(skill)},
    )


def stunt_picker(visit: Visit, *, unfolded: str = "") -> StuntPicker:
    who, builder = in_hand(visit)
    if not builder.may_take_stunt:
        raise Gone(who)
    rank, by_name = builder.character.rank, alphabetical(visit.translate)
    stunts = sorted(builder.stunts_for(compendium().stunts), key=lambda one: (-rank(one.skill), by_name(one.skill)))
    return StuntPicker(
        who=who,
        counted=not builder.character.is_npc,
        blanks=builder.blank_stunts,
        writing=bool(unfolded),
        offered=[SkillStunts(skill, rank(skill), [*some]) for skill, some in groupby(stunts, lambda one: one.skill)],
    )
