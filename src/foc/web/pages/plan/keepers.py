"""The whole plan at the Keeper's table: small beside the text, and large to play on."""

from foc.campaign.plans import plan_digest, rooms_of
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import at_hand

from .rooms import Drawn, Token, drawn, token


class Miniature(Context, frozen=True, kw_only=True):
    template = "plan/miniature.html"
    digest: str
    rooms: list[Drawn]


class PlanPanel(Context, frozen=True, kw_only=True):
    template = "plan/panel.html"
    digest: str
    rooms: list[Drawn]
    not_set_out: set[str]  # rooms that are only prepared, and so cannot be uncovered or entered
    off_the_plan: list[Token]


def miniature(visit: KeeperVisit) -> Miniature | None:
    digest = plan_digest(visit.state, visit.state.scene)
    return Miniature(digest=digest, rooms=_rooms(visit)) if digest else None


def plan_panel(visit: KeeperVisit) -> PlanPanel:
    if not (digest := plan_digest(visit.state, visit.state.scene)):
        raise Gone("plan")
    rooms = _rooms(visit)
    placed = {one.id for room in rooms for one in room.tokens}
    return PlanPanel(
        digest=digest,
        rooms=rooms,
        not_set_out={room.id for room in rooms} - {zone.id for zone in visit.view.zones},
        off_the_plan=[token(card) for card in at_hand(visit.view) if card.id not in placed],
    )


def _rooms(visit: KeeperVisit) -> list[Drawn]:
    marked = ((room, room.box) for room in rooms_of(visit.state, visit.state.scene) if room.box)
    return [drawn(visit.view, room.id, room.name, box.shares, covered=room.covered) for room, box in marked]
