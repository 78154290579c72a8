"""A kept chapter's tracks and timed events, as its file would have them."""

from typing import Any, TypeVar

from foc.rules.timetable import PlannedEvent, PlannedTrack

from .state import State
from .things import Id, KeptChapter, KeptScene, StoryTrack, TimedEvent
from .timetable import when_of

T = TypeVar("T", StoryTrack, TimedEvent)


def held_by(state: State, kind: type[T], chapter: Id | None) -> list[T]:
    return [one for one in state.all(kind) if one.chapter == chapter]


def timed_things(state: State) -> list[StoryTrack | TimedEvent]:
    return [*state.all(StoryTrack), *state.all(TimedEvent)]


def planned_tracks(state: State, chapter: KeptChapter) -> tuple[PlannedTrack, ...]:
    return tuple(
        PlannedTrack(**_entry(state, one), length=one.length, pool=one.is_pool, hidden=one.comes_hidden)
        for one in held_by(state, StoryTrack, chapter.id)
    )


def planned_events(state: State, chapter: KeptChapter) -> tuple[PlannedEvent, ...]:
    return tuple(
        PlannedEvent(**_entry(state, one), when=when_of(state, one)) for one in held_by(state, TimedEvent, chapter.id)
    )


def _entry(state: State, one: StoryTrack | TimedEvent) -> dict[str, Any]:
    scene = state.find(KeptScene, one.comes_with)
    return {"name": one.name, "key": one.key, "notes": one.notes, "scene": scene.identity if scene else ""}
