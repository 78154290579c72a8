"""What the players see of a plan. The latest few are remembered by value, so that only a new one costs a thread."""

from collections.abc import Callable
from threading import Lock
from typing import NamedTuple

from foc.campaign.plans import Cutting
from foc.campaign.things import Id
from foc.files.plans import Cut, cut_out

_MOST_KEPT = 16
_cuts: dict[Cutting, Cut] = {}
_CUTTER = Lock()  # every seat asks for the same one at the same moment


class SeenPlan(NamedTuple):
    zones: tuple[Id, ...]  # in the order of the cut's rooms
    is_ready: bool
    cut: Callable[[], Cut]  # for a thread, unless it is ready


def seen_plan(cutting: Cutting, read: Callable[[str], bytes | None]) -> SeenPlan | None:
    """Call it on the event loop, where the campaign's file is read."""
    zones = tuple(id for id, _ in cutting.shown)
    if known := _cuts.get(cutting):
        return SeenPlan(zones, True, lambda: known)
    whole = read(cutting.digest)
    return SeenPlan(zones, False, lambda: _cut(cutting, whole)) if whole else None


def _cut(cutting: Cutting, whole: bytes) -> Cut:
    with _CUTTER:
        if cutting not in _cuts:
            if len(_cuts) >= _MOST_KEPT:
                del _cuts[next(iter(_cuts))]
            _cuts[cutting] = cut_out(whole, [box for _, box in cutting.shown], cutting.covered)
        return _cuts[cutting]
