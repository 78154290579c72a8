"""The tracks on the table, and the Keeper's timed events."""

from ..clerk.calendar import moment_on
from ..things.time import StoryTrack, TimedEvent
from ..timetable import agenda, clock_of, filled, occasion, times_due, tracks_in_play
from .time_shapes import EventView, TrackView
from .viewer import Viewer


def track_views(viewer: Viewer) -> list[TrackView]:
    return [track_view(track, is_keeper=viewer.is_keeper) for track in tracks_in_play(viewer)]


def track_view(track: StoryTrack, *, is_keeper: bool) -> TrackView:
    return TrackView(
        id=track.id,
        name=track.name,
        length=track.length,
        marked=track.marked,
        pool=track.is_pool,
        filled=filled(track),
        hidden=track.hidden,
        notes=track.notes if is_keeper else "",
    )


def event_views(viewer: Viewer) -> list[EventView]:
    clock = clock_of(viewer)
    return [
        EventView(
            id=one.what.id,
            name=one.what.name,
            when=viewer.text(occasion(viewer, one.what)),
            falls=""
            if one.moment is None or (one.what.parent and one.is_due)
            else viewer.text(moment_on(clock, one.moment)),
            due=times_due(one, clock.elapsed),
            notes=one.what.notes,
        )
        for one in agenda(viewer)
        if isinstance(one.what, TimedEvent)
    ]
