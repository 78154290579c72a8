"""What is set to happen and when: timed events, and debts with a date. Nothing here acts."""

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.clock import Clock
from foc.rules.timetable import When, first_moment, when_phrase
from foc.rules.words import Phrase

from .state import State
from .things import Debt
from .things.time import Phase, StoryTrack, TimedEvent


class Appointment(Struct, frozen=True):
    what: TimedEvent | Debt
    moment: int | None  # none: it waits for a track, or for the story to have a date
    is_due: bool


def clock_of(state: State) -> Clock:
    return Clock(state.game.date, state.game.time, state.game.elapsed)


def filled(track: StoryTrack) -> int:
    return track.length - track.marked if track.is_pool else track.marked


def has_reached(track: StoryTrack, level: int | None) -> bool:
    if level is None or level > track.length:
        return track.marked >= track.length
    return filled(track) <= level if track.is_pool else filled(track) >= level


def tracks_in_play(state: State) -> list[StoryTrack]:
    return [track for track in state.all(StoryTrack) if track.phase is Phase.IN_PLAY]


def when_of(state: State, event: TimedEvent) -> When:
    """With the name that its track has now."""
    track = state.find(StoryTrack, event.parent)
    return replace(event.when, track=track.name) if track else event.when


def occasion(state: State, event: TimedEvent) -> Phrase:
    track = state.find(StoryTrack, event.parent)
    return when_phrase(when_of(state, event), pool=bool(track and track.is_pool))


def next_moment(state: State, event: TimedEvent) -> int | None:
    """One that waits for a track has come when the track is there."""
    clock, every = clock_of(state), event.when.every
    if track := state.find(StoryTrack, event.parent):
        moment = clock.elapsed if has_reached(track, event.when.level) else None
    else:
        moment = first_moment(event.when, clock, event.since)
    if moment is not None and every and event.done_at is not None and moment <= event.done_at:
        moment += ((event.done_at - moment) // every + 1) * every
    return moment if moment is None or event.put_off_to is None else max(moment, event.put_off_to)


def is_done(event: TimedEvent) -> bool:
    return event.done_at is not None and not event.when.every


def agenda(state: State) -> list[Appointment]:
    """All that is in play and yet to be done, the earliest first."""
    clock = clock_of(state)
    events = (one for one in state.all(TimedEvent) if one.phase is Phase.IN_PLAY and not is_done(one))
    moments: list[tuple[TimedEvent | Debt, int | None]] = [(one, next_moment(state, one)) for one in events]
    moments += [(one, first_moment(When(date=one.due), clock, 0)) for one in state.all(Debt) if one.due]
    moments.sort(key=lambda pair: (pair[1] is None, pair[1] or 0))
    return [Appointment(what, moment, moment is not None and moment <= clock.elapsed) for what, moment in moments]


def minutes_to_the_next(state: State) -> int | None:
    """Until something falls due that is not due yet, or comes round again."""
    now = state.game.elapsed
    return min(filter(None, (_ahead(one, now) for one in agenda(state))), default=None)


def _ahead(one: Appointment, now: int) -> int | None:
    if one.moment is None:
        return None
    if not one.is_due:
        return one.moment - now
    every = one.what.when.every if isinstance(one.what, TimedEvent) else 0
    return every - (now - one.moment) % every if every else None


def times_due(one: Appointment, now: int) -> int:
    """How often it has fallen since it was last done."""
    if one.moment is None or not one.is_due:
        return 0
    every = one.what.when.every if isinstance(one.what, TimedEvent) else 0
    return (now - one.moment) // every + 1 if every else 1
