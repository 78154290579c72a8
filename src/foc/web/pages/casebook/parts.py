"""What the casebook is made of. `turns(NAME, …)` links to a part, whose arguments are texts, as a panel's are."""

from collections.abc import Callable, Sequence
from typing import Any

from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context

from ..site import Panels
from .front import Front, front

# The blocks of the front page, and those at the foot of every page.
FRONT: Sequence[Callable[[Visit], Context | None]] = ()
FOOT: Sequence[Callable[[Visit, Any], Context | None]] = ()


def _front(visit: Visit) -> Front:
    return front(visit, [block for build in FRONT if (block := build(visit))])


PARTS: Panels[Visit] = {
    "front": _front,
}
KEEPER_PARTS: Panels[KeeperVisit] = {}
