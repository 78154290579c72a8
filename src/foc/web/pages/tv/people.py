"""Who is there: the party, and whom they face."""

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.views.shapes import Card, View
from foc.web.render.context import Context
from foc.web.render.lookups import party

from ..scenes.whereabouts import elsewhere


class Presence(Struct, frozen=True, kw_only=True):
    card: Card
    turn: str  # in a conflict: `acted`, `next`, or nothing
    guarding: bool


class Others(Context, frozen=True, kw_only=True):
    template = "tv/others.html"
    npcs: list[Presence]


class Company(Context, frozen=True, kw_only=True):
    template = "tv/company.html"
    party: list[Presence]
    elsewhere: list[str]


def others(view: View) -> Others | None:
    """Those who fight come first, since the last are the first to be left out."""
    npcs = sorted(view.npcs, key=lambda card: (card.out is not None, not card.side))
    return Others(npcs=[_presence(view, card) for card in npcs]) if npcs else None


def company(view: View) -> Company:
    return Company(party=[_presence(view, card) for card in party(view)], elsewhere=elsewhere(view))


def _presence(view: View, card: Card) -> Presence:
    conflict = view.conflict if view.conflict and not view.conflict.over else None
    turn = next((one for one in conflict.order if one.who == card.id and not one.out), None) if conflict else None
    return Presence(
        card=card if card.npc else replace(card, stress={}, aspects=[]),
        turn="acted" if turn and turn.acted else "next" if conflict and conflict.next == card.id else "",
        guarding=bool(turn and turn.guarding),
    )
