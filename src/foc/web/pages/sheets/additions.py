"""The Keeper's forms for a new investigator and a new spell."""

from foc.campaign.eligibility import vacant_seats
from foc.rules import Rank, Skill, Track
from foc.rules.actions import Action
from foc.rules.pyramid import SKILL_PYRAMID
from foc.rules.skills import actions_of
from foc.rules.spells import SpellKind
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context

from ..parts.choices import all_skills


class NewInvestigator(Context, frozen=True, kw_only=True):
    template = "sheets/new_investigator.html"
    skills: list[str]
    peak: Rank = max(SKILL_PYRAMID)
    seats: dict[str, str]


class NewSpell(Context, frozen=True, kw_only=True):
    template = "sheets/new_spell.html"
    skills: list[str]
    attacks: list[str]
    kinds: tuple[SpellKind, ...] = tuple(SpellKind)
    harms: tuple[Track, ...] = tuple(Track)


def new_investigator(visit: KeeperVisit) -> NewInvestigator:
    skills = [name for name in all_skills(visit.house) if name != Skill.MYTHOS]
    return NewInvestigator(skills=skills, seats=vacant_seats(visit.state))


def new_spell(visit: KeeperVisit) -> NewSpell:
    skills = all_skills(visit.house)
    return NewSpell(skills=skills, attacks=[name for name in skills if Action.ATTACK in actions_of(name)])
