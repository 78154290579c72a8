"""What of time lies on the table: the tracks, and for the Keeper the events that are due."""

from foc.campaign.views.shapes import View
from foc.campaign.views.time_shapes import EventView, TrackView
from foc.web.render.context import Context
from foc.web.render.lookups import keepers

_DUE = 2  # how many are in sight at once


class Tracks(Context, frozen=True, kw_only=True):
    template = "time/tracks.html"
    tracks: list[TrackView]


class Due(Context, frozen=True, kw_only=True):
    template = "time/due.html"
    events: list[EventView]
    more: int


def tracks(view: View) -> Tracks | None:
    return Tracks(tracks=view.tracks) if view.tracks else None


def due(view: View) -> Due | None:
    events = [one for one in keepers(view).events if one.due]
    return Due(events=events[:_DUE], more=len(events[_DUE:])) if events else None
