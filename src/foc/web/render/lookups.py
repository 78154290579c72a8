"""Finding things in a view."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from foc.campaign.views.shapes import AspectView, Card, KeeperView, RollView, Sheet, View, ZoneView

from .context import Gone, SeatContext

T = TypeVar("T")


def by_id(things: Iterable[T], wanted: str | None, key: str = "id") -> T:
    for thing in things:
        if getattr(thing, key) == wanted:
            return thing
    raise Gone(wanted)


def cards(view: View) -> list[Card]:
    return [*view.investigators, *view.npcs, *view.archive]


def card(view: View, who: str | None) -> Card:
    return by_id(cards(view), who)


def sheet(card: Card) -> Sheet:
    if card.sheet is None:
        raise Gone(card.id)
    return card.sheet


def played(view: View, who: str | None) -> Card:
    """One whom this seat acts for."""
    if not SeatContext.of(view).plays(who):
        raise Gone(who)
    return by_id((*view.investigators, *view.npcs), who)


def keepers(view: View) -> KeeperView:
    assert view.keeper
    return view.keeper


def party(view: View) -> list[Card]:
    """The investigators who are played tonight, in this seat's scene."""
    return [card for card in view.investigators if not card.absent and card.scene == view.scene_id and not card.away]


def npcs_in_sight(view: View) -> list[Card]:
    return [card for card in view.npcs if not card.hidden and card.scene == view.scene_id]


def on_stage(view: View) -> list[Card]:
    return [*party(view), *npcs_in_sight(view)]


def at_hand(view: View) -> list[Card]:
    """For the Keeper: those on stage, and the NPCs who wait in tonight's tray."""
    offstage = set(keepers(view).offstage)
    return [card for card in (*party(view), *view.npcs) if card.id not in offstage]


def aspects(view: View) -> Iterator[AspectView]:
    holders: list[Card | ZoneView] = [*view.investigators, *view.npcs, *view.zones]
    yield from view.aspects
    yield from (aspect for holder in holders for aspect in holder.aspects)


def rolls(view: View) -> Iterator[RollView]:
    yield from view.rolls
    yield from (row for test in view.tests for row in test.rows)
