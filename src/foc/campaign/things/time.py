"""Tracks, timed events, and how long a chapter has run. A moment is a value of `Game.elapsed`."""

from enum import StrEnum

from foc.rules.timetable import When

from .placed import Id, Placed


class Phase(StrEnum):
    WAITING = "not yet in play"
    IN_PLAY = "in play"
    OVER = "left with its chapter"


class Timed(Placed, frozen=True, kw_only=True):
    """Its chapter is not its parent, since players may see a track and never see a chapter."""

    name: str
    key: str = ""
    notes: str = ""  # the Keeper's
    chapter: Id | None = None
    comes_with: Id | None = None  # a prepared scene; none: the chapter's beginning
    phase: Phase = Phase.IN_PLAY

    @property
    def identity(self) -> str:
        return self.key or self.name


class StoryTrack(Timed, frozen=True, kw_only=True, tag="track"):
    """Always hidden unless it is in play."""

    length: int
    marked: int = 0
    is_pool: bool = False  # it is shown by what is left
    comes_hidden: bool = False


class TimedEvent(Timed, frozen=True, kw_only=True, tag="timed event"):
    """Its parent is the track that it waits for, if any; `when` does not name it."""

    when: When
    since: int = 0  # the moment from which its days and hours are counted
    put_off_to: int | None = None
    done_at: int | None = None  # one that repeats comes again after this


class ChapterRun(Placed, frozen=True, kw_only=True, tag="chapter run"):
    """Its parent has begun."""

    since: int = 0
    over: bool = False
