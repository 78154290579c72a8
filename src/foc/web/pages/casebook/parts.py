"""What the casebook is made of. `turns(NAME, …)` links to a part, whose arguments are texts, as a panel's are."""

from collections.abc import Callable, Sequence

from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context

from .. import board, journey, passed_notes, recap
from ..clues.foot import leads
from ..clues.map import chapter_map, map_line
from ..search.page import search
from ..site import Panels
from ..take_home.offers import editions, home_line
from .front import Front, front
from .index import index
from .jottings import jottings
from .page import CasebookPage, Foot, casebook_page
from .players import agreed, happenings

# The blocks of the front page, and those at the foot of every page.
FRONT: Sequence[Callable[[Visit], Context | None]] = (
    recap.line,
    journey.line,
    map_line,
    board.line,
    passed_notes.line,
    home_line,
)
FOOT: Sequence[Foot] = (leads, board.foot)


def _front(visit: Visit) -> Front:
    return front(visit, [block for build in FRONT if (block := build(visit))])


def _page(visit: Visit, id: str, only: str = "", page: str = "") -> CasebookPage:
    return casebook_page(visit, id, only, page, FOOT)


PARTS: Panels[Visit] = {
    "front": _front,
    "index": index,
    "page": _page,
    "search": search,
    "jottings": jottings,
    **board.PARTS,
    **journey.PARTS,
    **recap.PARTS,
}
PLAYER_PARTS: Panels[Visit] = {"log": happenings, "agreed": agreed}
KEEPER_PARTS: Panels[KeeperVisit] = {"home": editions, "map": chapter_map}
