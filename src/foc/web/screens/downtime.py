"""The Downtime page."""

from foc.campaign.downtime import Pursuits, pursuits
from foc.content import compendium
from foc.web.live.visit import Visit

from .keepers import keepers_state
from .registry import helper


@helper
def downtime_pursuits(visit: Visit) -> list[Pursuits]:
    return pursuits(keepers_state(visit), compendium().specialities)
