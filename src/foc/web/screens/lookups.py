"""Finding things in a view, for templates."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar
from urllib.parse import urlencode
from zlib import crc32

from foc.campaign.house_settings import SETTINGS
from foc.campaign.reading import LogLine
from foc.campaign.views.shapes import AspectView, Card, HitView, RollView, TestView, View, Way, ZoneView
from foc.rules.sanity import PREPARATION
from foc.rules.skills import BUNDLES
from foc.rules.tracks import Severity

from ..visit import Visit
from .environment import translator
from .registry import Gone, helper

T = TypeVar("T")
Expectable = RollView | TestView | HitView | AspectView | Card

# What a panel adds to the query. The rest belongs to the page under it.
_OF_PANELS = ("panel", "id", "who", "skill", "action", "name", "kind", "shock", "term")


def surroundings(view: View) -> dict[str, Any]:
    cards = _cards(view)
    party = [card for card in view.investigators if not card.absent]
    return {
        "keeper": view.role == "keeper",
        "cards": cards,
        "me": cards.get(view.character or ""),
        "party": party,
        "on_stage": [*party, *(card for card in view.npcs if not card.hidden)],
        "every_aspect": list(_aspects(view)),
        "every_roll": list(_rolls(view)),
        "bundle_skills": [skill.value for skill in BUNDLES],
        "preparations": PREPARATION,
        "house_settings": SETTINGS,
    }


def _cards(view: View) -> dict[str, Card]:
    return {card.id: card for card in (*view.investigators, *view.npcs, *view.archive)}


def _holders(view: View) -> list[Card | ZoneView]:
    return [*view.investigators, *view.npcs, *view.zones]


def _aspects(view: View) -> Iterator[AspectView]:
    yield from view.aspects
    yield from (aspect for holder in _holders(view) for aspect in holder.aspects)


def _rolls(view: View) -> Iterator[RollView]:
    yield from view.rolls
    yield from (row for test in view.tests for row in test.rows)


def expectable(view: View) -> Iterable[Expectable]:
    return (*_rolls(view), *view.tests, *view.hits, *_aspects(view), *view.investigators, *view.npcs)


def digest(thing: Expectable) -> str:
    """A thing's id, and a checksum of what a decision about it depends on."""
    facts: object
    match thing:
        case RollView():
            facts = [(side.who, side.total) for side in (thing.actor, *thing.opposition)]
        case TestView():
            facts = [digest(row) for row in thing.rows]
        case HitView():
            facts = thing.shifts
        case AspectView():
            facts = thing.free_invokes
        case Card():
            facts = thing.sheet and thing.sheet.to_spend
    return f"{thing.id}:{crc32(repr(facts).encode()):x}"


@helper
def expect(visit: Visit, thing: Expectable) -> str:
    return digest(thing)


@helper
def link(visit: Visit, **query: str) -> str:
    """The address of a panel on this page; with no arguments, of the page without one."""
    kept = {key: value for key, value in visit.query.items() if key not in _OF_PANELS}
    return f"?{urlencode(kept | query)}"


@helper
def plays(visit: Visit, who: str | None) -> bool:
    """Whether this seat acts for a character. The Keeper acts for all, and for nobody: the NPCs' side."""
    view = visit.view
    return view.role == "keeper" or (who == view.character and any(card.id == who for card in view.investigators))


@helper
def played(visit: Visit, who: str) -> Card:
    if not plays(visit, who):
        raise Gone(who)
    return _cards(visit.view)[who]


@helper
def by_id(visit: Visit, things: Iterable[T], wanted: str, key: str = "id") -> T:
    for thing in things:
        if getattr(thing, key) == wanted:
            return thing
    raise Gone(wanted)


@helper
def open_roll(visit: Visit, id: str) -> RollView:
    return by_id(visit, _rolls(visit.view), id)


@helper
def holder_of(visit: Visit, aspect: AspectView) -> Card | None:
    return next((one for one in _holders(visit.view) if isinstance(one, Card) and aspect in one.aspects), None)


@helper
def open_things(visit: Visit) -> list[RollView | TestView]:
    view = visit.view
    things: list[RollView | TestView] = [*view.rolls, *view.tests]
    return sorted(things, key=lambda thing: view.open.index(thing.id))


@helper
def takes_part(visit: Visit, thing: RollView | TestView) -> bool:
    rolls = thing.rows if isinstance(thing, TestView) else [thing]
    return any(side.offers for roll in rolls for side in (roll.actor, *roll.opposition))


@helper
def split_ways(visit: Visit, ways: Sequence[Way]) -> tuple[list[Way], list[Way]]:
    """The few that a card leads with, and all the others. It leads with the cheapest, and the cheapest with no box."""
    lead: list[Way] = []
    for way in ways:
        if way.lean and Severity.EXTREME not in way.slots and not (lead and (way.box or not lead[-1].box)):
            lead.append(way)
    return lead, [way for way in ways if way not in lead]


@helper
def log(visit: Visit, count: int, before: int | None = None) -> list[LogLine]:
    return visit.campaign.log(visit.seat, count, translator(visit.language), before=before)


@helper
def last_undoable(visit: Visit) -> LogLine | None:
    """So that the Undo button can name its entry. The first entry made the campaign."""
    lines = reversed(log(visit, 40))
    return next((line for line in lines if not (line.undone or line.is_undo) and line.entry != 1), None)
