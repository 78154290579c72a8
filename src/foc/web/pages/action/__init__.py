"""Whatever is open (rolls, tests, hits, compels, contests), and the panels that roll."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Panels
from .decisions import decisions
from .panels import adjust, aspect, attempts, harm, invoke, powers, roll, struggles
from .struggle import struggle
from .zones import zones

__all__ = ["KEEPER_PANELS", "PANELS", "decisions", "struggle", "zones"]

PANELS: Panels[Visit] = {
    "roll": roll.roll_panel,
    "defend": attempts.defend_panel,
    "task": attempts.task_panel,
    "brace": attempts.brace_panel,
    "move": attempts.move_panel,
    "cast": powers.cast_panel,
    "stunt": powers.stunt_panel,
    "invoke": invoke.invoke_panel,
    "adjust": adjust.adjust_panel,
    "aspect": aspect.aspect_panel,
    "pay": harm.pay_panel,
}
KEEPER_PANELS: Panels[KeeperVisit] = {
    "hit": harm.hit_panel,
    "horror": harm.horror_panel,
    "insane": harm.insane_panel,
    "struggle": struggles.struggle_panel,
    "challenge": struggles.challenge_panel,
}
