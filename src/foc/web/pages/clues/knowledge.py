"""The part of a clue's panel that says who knows it, and passes it on."""

from msgspec import Struct

from foc.campaign.cast import Kept, chapters_with
from foc.campaign.clerk.clues import strangers_to
from foc.campaign.clues import is_clue, is_known, knowers
from foc.campaign.progress import chapter_in_hand
from foc.campaign.sight import is_public
from foc.campaign.state import State
from foc.campaign.things import Handout, Id, Item
from foc.campaign.views.shapes import ItemView
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.lookups import party

from ..parts.choices import Named
from .pointers import Pointers, choices, pointers


class Knowledge(Struct, frozen=True, kw_only=True):
    hearers: list[Named]  # who is here to be told
    # The Keeper's:
    knowers: list[Named] = []
    sources: list[Named] = []  # that can be named to those who know it, or are about to
    source: Id | None = None
    pointers: Pointers = Pointers()


def knowledge(visit: Visit, seen: ItemView) -> Knowledge:
    here = [Named(card.id, card.name) for card in party(visit.view)]
    if not isinstance(visit, KeeperVisit):
        return Knowledge(hearers=[one for one in here if one.id != visit.seat.character] if seen.holder else [])
    state, trail = visit.state, visit.table.campaign.trail
    clue = state.get(Item, seen.id)
    knowing = choices(knowers(state, clue))
    finders = knowers(state, clue) or state.party()
    near = [*in_sight(state), *(one for one in state.company() if one.is_npc and one.hidden)]
    return Knowledge(
        hearers=[one for one in here if one not in knowing],
        knowers=knowing,
        sources=choices(one for one in near if not strangers_to(state, trail, one, finders)),
        source=seen.source_id if is_known(clue) else clue.source or clue.parent,
        pointers=pointers(state, next(iter(chapters_with(state, clue.id)), chapter_in_hand(state)), clue.id),
    )


def in_sight(state: State) -> list[Kept]:
    """The NPCs who are here, and the things and handouts that have come to light in this scene."""
    npcs = [one for one in state.company() if one.is_npc and not one.hidden]
    set_out = state.scene.made.values()
    things = [one for one in state.here(Item) if not one.parent or one.id in set_out]
    things = [one for one in things if not is_clue(one) and is_public(state, one)]
    return [*npcs, *things, *(one for one in state.here(Handout) if one.holders or one.on_screen)]
