"""The tracks and timed events of a chapter as the Keeper writes them, and when an event falls."""

from collections.abc import Sequence

from msgspec import Struct

from .clock import DAY, MIDNIGHT, Clock, minute_of, span_phrase
from .refusal import BadInput
from .words import Phrase, translatable

LONGEST_TRACK = 999
ON_A_TRACK = _REACHES, _IS_SPENT, _IS_FULL = (
    translatable("when {track} reaches {n}"),
    translatable("when {track} is spent"),
    translatable("when {track} is full"),
)


class Written(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class When(Written, frozen=True, kw_only=True):
    """One of `date`, `day`, `after`, `every` and `track`; or a `time`, alone or with a date, a day or every day."""

    date: str = ""  # ISO
    day: int = 0  # the one on which the count begins is day 1
    after: int = 0  # minutes
    every: int = 0  # minutes
    time: str = ""  # 21:30
    track: str = ""  # its name
    level: int | None = None  # the figure that it reaches; none: its end


class Entry(Written, frozen=True, kw_only=True):
    name: str
    key: str = ""
    scene: str = ""  # the identity of the one that brings it into play; none named: the chapter's beginning does
    notes: str = ""

    @property
    def identity(self) -> str:
        return self.key or self.name


class PlannedTrack(Entry, frozen=True, kw_only=True):
    length: int
    pool: bool = False  # it starts full, and a mark spends a point
    hidden: bool = False


class PlannedEvent(Entry, frozen=True, kw_only=True):
    when: When


def length_refusal(length: int) -> BadInput | None:
    if 1 <= length <= LONGEST_TRACK:
        return None
    return BadInput("number", "A track is from 1 to {most} long.", most=LONGEST_TRACK)


def level_refusal(when: When, length: int) -> BadInput | None:
    if when.level is None or when.level <= length:
        return None
    return BadInput("number", "{track} is only {n} long.", track=when.track, n=length)


def first_moment(when: When, clock: Clock, since: int) -> int | None:
    """None if it waits for a track, or for the story to have a date. With no hour on the clock, days are counted."""
    began = (minute_of(clock.time) - (clock.elapsed - since)) % DAY
    if when.track or (when.date and not clock.date):
        return None
    if when.date:
        return clock.elapsed + clock.until(when.date, when.time)
    if when.day:
        return since + (when.day - 1) * DAY + (minute_of(when.time) - began if clock.time else 0)
    if when.time:
        return since + ((minute_of(when.time) - began) % DAY if clock.time else DAY)
    return since + (when.after or when.every)


def when_phrase(when: When, *, pool: bool = False) -> Phrase:
    """It reads back as the same. `pool` says that its track is one."""
    if when.track:
        wording = _REACHES if when.level is not None else _IS_SPENT if pool else _IS_FULL
        return Phrase(wording, track=when.track, n=when.level)
    if when.after:
        return Phrase("after {time}", time=span_phrase(when.after))
    hour = Phrase("at midnight") if when.time == MIDNIGHT else Phrase("at {hour}", hour=when.time)
    day = _day_phrase(when)
    return Phrase("{day} {hour}", day=day, hour=hour) if day and when.time else day or hour


def _day_phrase(when: When) -> Phrase | None:
    if when.every == DAY:
        return Phrase("every day")
    if when.every:
        return Phrase("every {time}", time=span_phrase(when.every))
    if when.date:
        return Phrase("{day:date}", day=when.date)
    return Phrase("day {n}", n=when.day) if when.day else None


def occasion_of(event: PlannedEvent, tracks: Sequence[PlannedTrack]) -> Phrase:
    return when_phrase(event.when, pool=any(one.pool and one.name == event.when.track for one in tracks))


def size_phrase(length: int, *, pool: bool) -> Phrase:
    return Phrase("a pool of {n}", n=length) if pool else Phrase("{n} long", n=length)
