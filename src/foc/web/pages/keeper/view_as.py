"""The very pages that another seat gets, for the Keeper to look at."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from foc.campaign.casebook.shapes import KINDS, Kind
from foc.campaign.seats import SCREEN, player
from foc.web.live.visit import KeeperVisit, Visit, visit_of
from foc.web.render.context import Context, Later, SeatContext
from foc.web.render.lookups import by_id
from foc.web.render.regions import render_regions

from ..frame import document
from ..site import Assets


class ViewAs(Context, frozen=True, kw_only=True):
    template = "keeper/view_as.html"
    players: dict[str, str]  # their investigators' names, by id
    chosen: str
    documents: list[str]  # the TV's, or one for each of a phone's tabs
    kinds: tuple[Kind, ...] = KINDS


def view_as_page(visit: KeeperVisit) -> Later:
    party, chosen = visit.view.investigators, visit.query.get("seat", SCREEN.id)
    if chosen == SCREEN.id:
        visits = [visit_of(visit.host, SCREEN, visit.language)]
    else:
        seat = player(by_id(party, chosen).id)
        queries = ("tab=sheet", "tab=scene", urlencode({**visit.query, "tab": "casebook"}))
        visits = [visit_of(visit.host, seat, visit.language, query=query) for query in queries]
    drawings, players = [_drawing(one) for one in visits], {card.id: card.name for card in party}
    return lambda: ViewAs(players=players, chosen=chosen, documents=[draw() for draw in drawings])


def _drawing(visit: Visit) -> Callable[[], str]:
    """The seat's document, inert, and with no script but those that fit the TV and a plan to their room."""
    from ..sites import SITES  # which holds this page too

    site = SITES[visit.seat.role]
    fitting = [name for name in site.assets.scripts if name in ("plan", "screen")]
    contexts, still = site.regions(visit), replace(site, assets=Assets(site.assets.styles, fitting))

    def draw() -> str:
        ready = {name: one() if callable(one) else one for name, one in contexts.items()}
        regions = render_regions(ready, SeatContext.of(visit.view), visit.language)
        return document(still, visit, regions, campaign="", base="").replace("<body ", "<body inert ", 1)

    return draw
