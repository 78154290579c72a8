"""Timed events"""

from typing import Annotated

from msgspec.structs import replace

from foc.rules.clock import HOUR
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.timetable import When, level_refusal

from ..clerk.calendar import moment_on
from ..clerk.planned import free_key, placing, rename, set_for
from ..clerk.timekeeping import count_from_now, end_chapter, run_of
from ..events import event, worded
from ..language.naming import pick
from ..language.references import named, things
from ..language.values import Anything, Name, Occasion, While
from ..language.verbs import verb
from ..planned import held_by
from ..table import Table
from ..things import ChapterRun, Id, KeptChapter, Phase, StoryTrack, TimedEvent
from ..timetable import agenda, clock_of, is_done, next_moment, occasion, tracks_in_play
from .chapters import ChapterName, SceneName, in_hand
from .tracks import is_in_play

SET = event("timed.set", "Set, for the Keeper alone: {name}")
FALLS = event("timed.falls", "It comes up next: {when}.")
NO_DATE = event("timed.no-date", "It cannot come up until the story has a date.")
NO_HOUR = event("timed.no-hour", "No time of day is set, so it goes by the day.")
DONE = event("timed.done", "Done: {name}")
PUT_OFF = event("timed.put-off", "Put off: {name}")
EDITED = event("timed.edited", "The event is rewritten: {name}")
REMOVED = event("timed.removed", "The event is struck out: {name}")
ENDED = event("chapter.ended", "{title} is done.")

EventName = Annotated[TimedEvent, named("event", things(TimedEvent), hint="EVENT", prefer=is_in_play)]


@verb(
    "event add",
    examples=[
        "event add The telegram comes --when 7 January 1923",
        "event add The dream returns --when every night",
        "event add The ship sails --when day 3 at dawn",
        "event add The police arrive --when in 20 minutes",
        "event add The gate opens --when The ritual is full",
    ],
)
def add(
    table: Table,
    name: Name,
    *,
    when: Occasion,
    notes: Anything = "",
    chapter: ChapterName | None = None,
    scene: SceneName | None = None,
) -> None:
    """Set an event for a date, an hour or a track. It comes up for the Keeper alone, and does nothing by itself.

    Its days and hours are counted from now. For one that is written into a --chapter, or a prepared --scene, they are
    counted from when that begins.
    """
    new = replace(TimedEvent(name=name, when=When(), notes=notes, hidden=True), **placing(chapter, scene))
    new = table.add(replace(new, key=free_key(table, new), since=table.game.elapsed))
    table.whisper(SET, name=new)
    _tell_when(table, set_for(table, new, when, _track_for(table, when, new.chapter)))


def _track_for(table: Table, when: When, chapter: Id | None) -> Id | None:
    """A chapter's event waits for a track of that chapter, so that its file can say so."""
    if not when.track:
        return None
    tracks = held_by(table, StoryTrack, chapter) if chapter else tracks_in_play(table)
    track = pick(when.track, "track", ((one.name, one) for one in tracks))
    enforce(level_refusal(replace(when, track=track.name), track.length))
    return track.id


def _tell_when(table: Table, one: TimedEvent) -> None:
    clock, moment = clock_of(table), next_moment(table, one)
    if one.phase is not Phase.IN_PLAY or is_done(one):
        return
    if moment is not None and moment > clock.elapsed:
        table.whisper(FALLS, when=moment_on(clock, moment))
    if one.when.date and not clock.date:
        table.whisper(NO_DATE)
    elif one.when.time and not clock.time:
        table.whisper(NO_HOUR)


def _moment_of(table: Table, one: TimedEvent) -> int | None:
    if one.phase is not Phase.IN_PLAY or is_done(one):
        raise Refusal("not-waiting", "{name} is done, or is not in play.", name=one.name)
    return next_moment(table, one)


@verb("event done", examples=["event done The telegram"])
def done(table: Table, event: EventName) -> None:
    """Say that an event has been played, even before it is due. One that repeats comes up again at its next time."""
    now, moment = table.game.elapsed, _moment_of(table, event)
    table.whisper(DONE, name=event)
    _tell_when(table, table.change(event, done_at=now if moment is None else max(now, moment), put_off_to=None))


@verb("event postpone", "event put off", examples=["event postpone The telegram 2 days", "event put off The dream"])
def postpone(table: Table, event: EventName, time: While = HOUR) -> None:
    """Put an event off, by an hour unless you say how long. One that is not yet due falls that much later."""
    if (moment := _moment_of(table, event)) is None:
        raise Refusal("not-waiting", "{name} has no time yet to be put off from.", name=event.name)
    table.whisper(PUT_OFF, name=event)
    _tell_when(table, table.change(event, put_off_to=max(table.game.elapsed, moment) + time))


@verb("event edit", examples=["event edit The telegram --when day 2 at noon", "event edit The dream --notes Of water"])
def edit(
    table: Table,
    event: EventName,
    *,
    name: Name | None = None,
    when: Occasion | None = None,
    notes: Anything | None = None,
) -> None:
    """Change an event. With another --when it is yet to happen, even if it was done."""
    if name is None and when is None and notes is None:
        raise BadInput("usage", "Say what to change.").typed("Typed: --name, --when, --notes.")
    now = table.change(rename(table, event, name or event.name), notes=event.notes if notes is None else notes)
    table.whisper(EDITED, name=now)
    if when and (moved := set_for(table, now, when, _track_for(table, when, event.chapter))) != now:
        _tell_when(table, moved if event.chapter else table.change(moved, since=table.game.elapsed))


@verb("event remove", examples=["event remove The telegram"])
def remove(table: Table, event: EventName) -> None:
    """Strike an event out, from its chapter too."""
    table.whisper(REMOVED, name=event)
    table.drop(event)


@verb("events", question=True, examples=["events"])
def events(table: Table) -> None:
    """List the events in play that are yet to be done, the earliest first."""
    for one in agenda(table):
        if not isinstance(what := one.what, TimedEvent):
            continue
        facts = {"name": what.name, "when": occasion(table, what)}
        if one.is_due:
            table.answer("Due: {name} ({when})", **facts)
        elif one.moment is None:
            table.answer("{name} ({when})", **facts)
        else:
            table.answer("{falls}: {name} ({when})", falls=worded(moment_on(clock_of(table), one.moment)), **facts)
    if not table.answers:
        table.answer("No event is waiting.")


@verb("chapter begin", reach="table", examples=["chapter begin", "chapter begin Salt"])
def begin(table: Table, chapter: ChapterName | None = None) -> None:
    """Count a chapter's days from now, and bring on its tracks and events. Staging its first scene does so too."""
    count_from_now(table, chapter or in_hand(table))


@verb("chapter end", reach="table", examples=["chapter end", "chapter end Salt"])
def end(table: Table, chapter: ChapterName | None = None) -> None:
    """Take a chapter's tracks and events off the table. So does the end of its last scene, or another chapter."""
    runs = [run_of(table, chapter.id)] if chapter else table.all(ChapterRun)
    if not (running := [run for run in runs if run and not run.over]):
        raise Refusal("no-chapter", "There is no such chapter in play.")
    table.whisper(ENDED, title=table.get(KeptChapter, running[-1].parent).title)
    end_chapter(table, running[-1])
