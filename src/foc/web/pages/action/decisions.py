"""All that waits for a decision. What there is no room for keeps one line, and opens at a tap."""

from collections.abc import Sequence

from foc.campaign.views.shapes import CompelView, HitView, RollView, TestView, View
from foc.web.live.visit import Visit
from foc.web.render.context import Context, SeatContext

from .cards import RollCard, TestCard, roll_card, test_card
from .dues import Due, due

Open = RollView | TestView

# What a laptop has room for, in rows of a test: one of six witnesses, with its head, and little else.
_ROOM = 8


class Decisions(Context, frozen=True, kw_only=True):
    template = "action/decisions.html"
    compels: list[CompelView]
    hits: list[tuple[HitView, Due]]
    cards: list[RollCard | TestCard]
    unfolded: set[str]
    npcs: set[str]  # among those compelled or hit


def decisions(visit: Visit, own: bool | None = None) -> Decisions | None:
    """`own` parts a phone's own decisions from those of the others."""
    view, seat = visit.view, SeatContext.of(visit.view)
    compels = [one for one in view.compels if own in (None, seat.plays(one.who))]
    hits = [one for one in view.hits if own in (None, seat.plays(one.who))]
    things = [one for one in _open(view) if own in (None, _takes_part(seat, one))]
    # A choice holds until something newer opens.
    chosen = visit.query.get("unfold") if things and visit.query.get("over") == things[0].id else None
    first = sorted(things, key=lambda one: (one.id != chosen, _has_answered(seat, one)))
    room = _ROOM - len(compels) - len(hits) if seat.is_keeper else 0
    return _decisions(visit, compels, hits, things, _fitting(first, room))


def _decisions(
    visit: Visit, compels: list[CompelView], hits: list[HitView], things: Sequence[Open], unfolded: set[str]
) -> Decisions | None:
    if not (compels or hits or things):
        return None
    seat = SeatContext.of(visit.view)
    concerned = {one.who for one in compels} | {one.who for one in hits}
    return Decisions(
        compels=compels,
        hits=[(one, due(one.id, one, payable=seat.plays(one.who))) for one in hits],
        cards=[test_card(visit, one) if isinstance(one, TestView) else roll_card(visit, one) for one in things],
        unfolded=unfolded,
        npcs={card.id for card in visit.view.npcs if card.id in concerned},
    )


def _open(view: View) -> list[Open]:
    things: list[Open] = [*view.rolls, *view.tests]
    return sorted(things, key=lambda thing: view.open.index(thing.id))


def _rows(thing: Open) -> list[RollView]:
    return thing.rows if isinstance(thing, TestView) else [thing]


def _takes_part(seat: SeatContext, thing: Open) -> bool:
    return any(side.offers and seat.plays(side.who) for row in _rows(thing) for side in (row.actor, *row.opposition))


def _has_answered(seat: SeatContext, thing: Open) -> bool:
    sides = (side for row in _rows(thing) for side in (row.actor, *row.opposition))
    return seat.character is not None and any(side.ready for side in sides if side.who == seat.character)


def _fitting(things: Sequence[Open], room: int) -> set[str]:
    """The first whatever its size, and then as many as fit."""
    found: set[str] = set()
    for thing in things:
        room -= len(thing.rows) + 1 if isinstance(thing, TestView) else 2 + sum(bool(s.name) for s in thing.opposition)
        if found and room < 0:
            break
        found.add(thing.id)
    return found
