"""The lists that forms choose from."""

from collections.abc import Iterable

from msgspec import Struct

from foc.campaign.things import Person
from foc.campaign.views.shapes import AspectView, Card, View, ZoneView
from foc.content import compendium
from foc.rules import HouseRules, Skill, Spell


class Named(Struct, frozen=True):
    id: str
    name: str


def named(things: Iterable[Person | Card | ZoneView | AspectView]) -> list[Named]:
    return [Named(one.id, one.text if isinstance(one, AspectView) else one.name) for one in things]


def all_skills(house: HouseRules) -> list[str]:
    return [*(skill.value for skill in Skill), *house.extra_skills]


def skills_and_fields(house: HouseRules, card: Card) -> list[str]:
    return [*all_skills(house), *(card.sheet.education if card.sheet else ())]


def specialities_of(skill: str) -> list[str]:
    return compendium().specialities_of(skill)


def known_spells(view: View) -> list[Spell]:
    """All that the Keeper could teach."""
    if not view.keeper:
        return []
    learnt = (spell for card in (*view.investigators, *view.npcs) if card.sheet for spell in card.sheet.spells)
    return list({spell.name: spell for spell in (*compendium().spells, *learnt, *view.keeper.spells)}.values())
