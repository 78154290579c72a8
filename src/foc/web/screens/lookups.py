"""Finding things in a view, for templates."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar
from urllib.parse import urlencode
from zlib import crc32

from foc.campaign.reading import LogLine
from foc.campaign.views.shapes import AspectView, Card, HitView, RollView, TestView, View, Way
from foc.rules.tracks import Severity

from ..visit import Visit
from .environment import translator
from .names import aspects, holders, rolls
from .registry import Gone, helper

T = TypeVar("T")
Expectable = RollView | TestView | HitView | AspectView | Card


def expectable(view: View) -> Iterable[Expectable]:
    return (*rolls(view), *view.tests, *view.hits, *aspects(view), *view.investigators, *view.npcs)


@helper
def digest(thing: Expectable) -> str:
    """A thing's id, and a checksum of what a decision about it depends on."""
    facts: object
    match thing:
        case RollView():
            facts = (
                [(side.who, side.total) for side in (thing.actor, *thing.opposition)],
                thing.standing,
                thing.buying_off,
                thing.trading,
            )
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
@lru_cache(maxsize=1000)
def link(page_query: tuple[tuple[str, str], ...], /, **query: str) -> str:
    """The address of a panel on this page; with no arguments, of the page without one."""
    return f"?{urlencode(dict(page_query) | query)}"


@helper
def plays(acts_for: str | None, /, who: str | None) -> bool:
    """Whether this seat acts for a character. The Keeper acts for all, and for nobody: the NPCs' side."""
    return acts_for in ("keeper", who or "nobody")


@helper
def played(acts_for: str | None, cards: dict[str, Card], /, who: str) -> Card:
    if not plays(acts_for, who):
        raise Gone(who)
    return cards[who]


@helper
def by_id(things: Iterable[T], wanted: str, key: str = "id") -> T:
    for thing in things:
        if getattr(thing, key) == wanted:
            return thing
    raise Gone(wanted)


@helper
def open_roll(visit: Visit, id: str) -> RollView:
    return by_id(rolls(visit.view), id)


@helper
def holder_of(visit: Visit, aspect: AspectView) -> Card | None:
    return next((one for one in holders(visit.view) if isinstance(one, Card) and aspect in one.aspects), None)


@helper
def takes_part(thing: RollView | TestView) -> bool:
    rolls = thing.rows if isinstance(thing, TestView) else [thing]
    return any(side.offers for roll in rolls for side in (roll.actor, *roll.opposition))


@helper
def split_ways(ways: Sequence[Way]) -> tuple[list[Way], list[Way]]:
    """The few that a card leads with, and all the others. It leads with the cheapest, and the cheapest with no box."""
    lead: list[Way] = []
    for way in ways:
        if way.lean and Severity.EXTREME not in way.slots and not (lead and (way.box or not lead[-1].box)):
            lead.append(way)
    return lead, [way for way in ways if way not in lead]


@helper
def log(visit: Visit, count: int, before: int | None = None) -> list[LogLine]:
    return visit.campaign.log(visit.seat, count, translator(visit.language), before=before)
