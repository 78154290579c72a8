"""The check for helpers that go behind a seat's view. They are offered to every seat."""

from foc.campaign.state import State
from foc.web.live.visit import Visit

from .registry import Gone


def keepers_state(visit: Visit) -> State:
    """For a page, which to any other seat is not there."""
    if not visit.seat.is_keeper:
        raise Gone(visit.page)
    return visit.state
