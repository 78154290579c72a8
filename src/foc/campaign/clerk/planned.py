"""Writing tracks and timed events into a chapter, from its file or by a line."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from foc.rules.chapters import Chapter
from foc.rules.names import fold, numbered
from foc.rules.timetable import Entry, When

from ..events import event
from ..planned import T, held_by, planned_events, planned_tracks
from ..table import Table
from ..things import Id, KeptChapter, KeptScene, Phase, StoryTrack, TimedEvent

GONE = event("timetable.gone", "Tracks and events that go, since the file lacks them: {names:semicolons}.", loss=True)
CHANGED = event("timetable.changed", "Tracks and events that the file rewrites: {names:semicolons}.", loss=True)


def placing(chapter: KeptChapter | None, scene: KeptScene | None) -> dict[str, Any]:
    """The traits of a new one. A chapter's waits, until `keep_time` brings it on."""
    if holder := scene.parent if scene else chapter.id if chapter else None:
        return {"chapter": holder, "comes_with": scene.id if scene else None, "phase": Phase.WAITING, "hidden": True}
    return {}


def free_key(table: Table, new: T) -> str:
    """As in a file, the second `Bell` gets the key `Bell 2`."""
    key = numbered(new.name, (one.identity for one in held_by(table, type(new), new.chapter)))
    return key if new.chapter and key != new.name else ""


def rename(table: Table, one: T, name: str) -> T:
    """A chapter's keeps its first name as its key, so that the file still finds it."""
    return table.change(one, name=name, key=one.identity if one.chapter and name != one.name else one.key)


def resize(table: Table, track: StoryTrack, length: int) -> StoryTrack:
    for one in table.children(TimedEvent, track.id):
        if (one.when.level or 0) > length:
            table.change(one, when=replace(one.when, level=length))
    return table.change(track, length=length, marked=min(track.marked, length))


def set_for(table: Table, one: TimedEvent, when: When, track: Id | None) -> TimedEvent:
    """With another occasion it is yet to happen."""
    when = replace(when, track="")
    if (when, track) == (one.when, one.parent):
        return one
    return table.change(one, when=when, parent=track, done_at=None, put_off_to=None)


def take_timetable(table: Table, chapter: KeptChapter, read: Chapter) -> None:
    """Make the chapter's tracks and events those of its file. Marks, and what is done or put off, are kept."""
    changed = [
        *_differing(planned_tracks(table, chapter), read.tracks),
        *_differing(planned_events(table, chapter), read.events),
    ]
    tracks, events = [], []
    for plan in read.tracks:
        track = _taken(table, chapter, plan, StoryTrack(name=plan.name, length=plan.length))
        tracks.append(table.change(resize(table, track, plan.length), is_pool=plan.pool, comes_hidden=plan.hidden))
    ids = {track.name: track.id for track in tracks}
    for entry in read.events:
        one = _taken(table, chapter, entry, TimedEvent(name=entry.name, when=When()))
        events.append(set_for(table, one, entry.when, ids.get(entry.when.track)))
    gone = [*_keep_only(table, chapter, TimedEvent, events), *_keep_only(table, chapter, StoryTrack, tracks)]
    for code, names in ((GONE, gone), (CHANGED, changed)):
        if names:
            table.whisper(code, names=names)


def _differing(kept: Sequence[Entry], read: Sequence[Entry]) -> list[str]:
    wanted = {fold(one.identity): one for one in read}
    return [one.name for one in kept if wanted.get(fold(one.identity), one) != one]


def _taken(table: Table, chapter: KeptChapter, plan: Entry, new: T) -> T:
    known = [one for one in held_by(table, type(new), chapter.id) if fold(one.identity) == fold(plan.identity)]
    one = known[0] if known else table.add(replace(new, **placing(chapter, None)))
    scene = next((scene.id for scene in table.children(KeptScene, chapter.id) if scene.identity == plan.scene), None)
    return table.change(one, name=plan.name, key=plan.key, notes=plan.notes, comes_with=scene)


def _keep_only(table: Table, chapter: KeptChapter, kind: type[T], wanted: Sequence[T]) -> list[str]:
    """In this order. Gives the names of all that goes."""
    gone: list[str] = []
    ids = {kept.id for kept in wanted}
    for one in held_by(table, kind, chapter.id):
        if one.id not in ids:
            gone += _drop(table, one)
    orders = sorted(kept.order for kept in wanted)
    for placed, order in zip(wanted, orders, strict=True):
        table.change(placed, order=order)
    return gone


def _drop(table: Table, one: StoryTrack | TimedEvent) -> list[str]:
    names = [one.name, *(waiting.name for waiting in table.children(TimedEvent, one.id))]
    table.drop(one)
    return names
