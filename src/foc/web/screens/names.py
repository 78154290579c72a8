"""The variables that every template has, and how each follows from the visit."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from foc.campaign.house_settings import SETTINGS
from foc.campaign.views.shapes import AspectView, Card, RollView, View, ZoneView
from foc.rules.sanity import PREPARATION
from foc.rules.skills import BUNDLES

from ..visit import Visit

TABS = ("sheet", "scene", "journal")


class Figure(Struct, frozen=True):
    """Who stands where. What is drawn from these, and not from the cards, outlasts a spent point or a marked box."""

    name: str
    npc: bool
    hidden: bool
    zone: str | None
    members: int


NAMES: dict[str, Callable[[Visit], Any]] = {
    "visit": lambda visit: visit,
    "view": lambda visit: visit.view,
    "base": lambda visit: visit.base,
    "page": lambda visit: visit.page,
    "query": lambda visit: dict(visit.query),
    "tab": lambda visit: tab if (tab := visit.query.get("tab")) in TABS else TABS[0],
    "keeper": lambda visit: visit.view.role == "keeper",
    "cards": lambda visit: cards(visit.view),
    "figures": lambda visit: {id: _figure(card) for id, card in cards(visit.view).items()},
    "me": lambda visit: cards(visit.view).get(visit.view.character or ""),
    "party": lambda visit: _party(visit.view),
    "on_stage": lambda visit: [*_party(visit.view), *(card for card in visit.view.npcs if not card.hidden)],
    "every_aspect": lambda visit: list(aspects(visit.view)),
    "every_roll": lambda visit: list(rolls(visit.view)),
    "bundle_skills": lambda _: [skill.value for skill in BUNDLES],
    "preparations": lambda _: PREPARATION,
    "house_settings": lambda _: SETTINGS,
}


def cards(view: View) -> dict[str, Card]:
    return {card.id: card for card in (*view.investigators, *view.npcs, *view.archive)}


def holders(view: View) -> list[Card | ZoneView]:
    return [*view.investigators, *view.npcs, *view.zones]


def aspects(view: View) -> Iterator[AspectView]:
    yield from view.aspects
    yield from (aspect for holder in holders(view) for aspect in holder.aspects)


def rolls(view: View) -> Iterator[RollView]:
    yield from view.rolls
    yield from (row for test in view.tests for row in test.rows)


def _figure(card: Card) -> Figure:
    return Figure(card.name, card.npc, card.hidden, card.zone, card.members)


def _party(view: View) -> list[Card]:
    return [card for card in view.investigators if not card.absent]
