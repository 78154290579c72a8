"""The panel in which a plan is chosen and its rooms are marked. The box in hand is in the address."""

from msgspec.structs import astuple

from foc.campaign.plans import Room, plan_digest, rooms_of
from foc.campaign.things import KeptScene
from foc.rules.boxes import Box, box_in
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone

from ..book import page_of
from .rooms import Drawn, drawn

_SNAP = 8  # thousandths; less than an arrow key's step, or a box could not be moved off a wall


class Marking(Context, frozen=True, kw_only=True):
    template = "plan/marking.html"
    prepared: str | None  # the scene's id, unless it is the one at the table
    scene: str
    of_the_book: tuple[str, int]  # the prepared scene and its page, if it was read from one
    digest: str
    rooms: list[Room]
    drawn: list[Drawn]
    box: Box | None
    chosen: Room | None
    takers: list[Room]  # the zones that the box may be meant for
    neighbours: list[Room]  # those that it touches
    notches: list[str]  # the names of those that it overlaps


def rooms_panel(visit: KeeperVisit, scene: str = "", box: str = "", room: str = "") -> Marking:
    state = visit.state
    prepared = state.find(KeptScene, scene)
    if not (prepared if scene else state.scene.name is not None):
        raise Gone(scene)
    rooms = rooms_of(state, prepared or state.scene)
    chosen = next((one for one in rooms if one.id == room and one.box), None)
    others = [(one, one.box) for one in rooms if one.box and one is not chosen]
    in_hand = _snapped(given, [its for _, its in others]) if (given := box_in(box)) else None
    if any(its == in_hand for _, its in others):  # it has been given to that one
        in_hand = None
    shared = [(one, in_hand.shared_with(its), _is_much_the_same(in_hand, its)) for one, its in others if in_hand]
    written = prepared or state.find(KeptScene, state.scene.prepared)
    return Marking(
        prepared=prepared.id if prepared else None,
        scene=(prepared or state.scene).name or "",
        of_the_book=(written.id if written else "", page_of(state, written)),
        digest=plan_digest(state, prepared or state.scene),
        rooms=rooms,
        drawn=[drawn(visit.view, one.id, one.name, one.box.shares, covered=one.covered) for one in rooms if one.box],
        box=in_hand,
        chosen=chosen if in_hand else None,
        takers=[*(one for one, _, is_same in shared if is_same), *(one for one in rooms if not one.box)],
        neighbours=[
            one for one, sides, _ in shared if min(sides) >= 0 and max(sides) > 0 and (prepared or one.at_the_table)
        ],
        notches=[one.name for one, sides, is_same in shared if min(sides) > 0 and not is_same],
    )


def _snapped(box: Box, others: list[Box]) -> Box:
    """A wall that is drawn twice by hand is one wall."""
    across = [edge for one in others for edge in (one.left, one.right)]
    down = [edge for one in others for edge in (one.top, one.bottom)]
    edges = (
        min((wall for wall in walls if abs(wall - edge) <= _SNAP), key=lambda wall: abs(wall - edge), default=edge)
        for edge, walls in zip(astuple(box), (across, down, across, down), strict=True)
    )
    return box_in(str(Box(*edges))) or box


def _is_much_the_same(one: Box, other: Box) -> bool:
    def area(first: Box, second: Box) -> int:
        width, height = first.shared_with(second)
        return max(width, 0) * max(height, 0)

    return 2 * area(one, other) > max(area(one, one), area(other, other))
