"""The Keeper's panels for the clock, for a chapter's timetable, and for one track or event."""

from msgspec import Struct

from foc.campaign.planned import held_by
from foc.campaign.state import State
from foc.campaign.things import ChapterRun, Id, KeptChapter, KeptScene, Phase, StoryTrack, TimedEvent
from foc.campaign.timetable import is_done, occasion
from foc.campaign.views.time import track_view
from foc.campaign.views.time_shapes import EventView, TrackView
from foc.rules.timetable import LONGEST_TRACK, size_phrase
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import keepers


class Row(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    about: Phrase
    scene: str
    phase: Phase
    is_done: bool = False


class TimePanel(Context, frozen=True, kw_only=True):
    template = "time/time.html"
    date: str
    time: str
    tracks: list[TrackView]
    events: list[EventView]
    chapters: dict[Id, str]  # those in play
    longest: int = LONGEST_TRACK


class TimetablePanel(Context, frozen=True, kw_only=True):
    template = "time/timetable.html"
    id: Id
    title: str
    scenes: list[tuple[Id, str]]
    tracks: list[Row]
    events: list[Row]
    longest: int = LONGEST_TRACK


class TrackPanel(Context, frozen=True, kw_only=True):
    template = "time/track.html"
    track: TrackView
    phase: Phase
    comes_hidden: bool
    longest: int = LONGEST_TRACK


class EventPanel(Context, frozen=True, kw_only=True):
    template = "time/event.html"
    id: Id
    name: str
    notes: str
    when: Phrase
    waiting: EventView | None  # if it is in play, and yet to be done


def time_panel(visit: KeeperVisit) -> TimePanel:
    view, state = visit.view, visit.state
    running = (state.get(KeptChapter, run.parent) for run in state.all(ChapterRun) if not run.over)
    chapters = {one.id: one.title for one in running}
    return TimePanel(date=view.date, time=view.time, tracks=view.tracks, events=keepers(view).events, chapters=chapters)


def timetable_panel(visit: KeeperVisit, id: str) -> TimetablePanel:
    state = visit.state
    if not (chapter := state.find(KeptChapter, id)):
        raise Gone(id)
    return TimetablePanel(
        id=id,
        title=chapter.title,
        scenes=[(scene.id, scene.name) for scene in state.children(KeptScene, id)],
        tracks=[_row(state, one, size_phrase(one.length, pool=one.is_pool)) for one in held_by(state, StoryTrack, id)],
        events=[_row(state, one, occasion(state, one)) for one in held_by(state, TimedEvent, id)],
    )


def _row(state: State, one: StoryTrack | TimedEvent, about: Phrase) -> Row:
    scene, done = state.find(KeptScene, one.comes_with), isinstance(one, TimedEvent) and is_done(one)
    return Row(id=one.id, name=one.name, about=about, scene=scene.name if scene else "", phase=one.phase, is_done=done)


def track_panel(visit: KeeperVisit, id: str) -> TrackPanel:
    if not (track := visit.state.find(StoryTrack, id)):
        raise Gone(id)
    return TrackPanel(track=track_view(track, is_keeper=True), phase=track.phase, comes_hidden=track.comes_hidden)


def event_panel(visit: KeeperVisit, id: str) -> EventPanel:
    if not (one := visit.state.find(TimedEvent, id)):
        raise Gone(id)
    waiting = next((seen for seen in keepers(visit.view).events if seen.id == id), None)
    return EventPanel(id=id, name=one.name, notes=one.notes, when=occasion(visit.state, one), waiting=waiting)
