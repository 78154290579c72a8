"""Tracks"""

from sys import maxsize
from typing import Annotated

from msgspec.structs import replace

from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.timetable import length_refusal

from ..clerk.planned import free_key, placing, rename, resize
from ..clerk.timekeeping import tell_of_track
from ..events import event
from ..language.references import named, things
from ..language.values import Anything, Name, Positive, SetOutName, Switch, read_number
from ..language.verbs import Kind, Reading, verb
from ..planned import held_by
from ..table import Table
from ..things import Id, Phase, StoryTrack, TimedEvent
from ..timetable import filled, tracks_in_play
from .chapters import ChapterName, SceneName

PLANNED = event("track.planned", "The track {track} is written into the chapter.")
MARKED = event("track.marked", "{track}: {n} of {length}.")
LEFT_IN_POOL = event("track.is_pool", "{track}: {n} of {length} left.")
FULL = event("track.full", "Full: {track}.", memorable=True)
SPENT = event("track.spent", "Spent: {track}.")
RENAMED = event("track.renamed", "The track {old} is now called {track}.")
EDITED = event("track.edited", "The track {track} is rewritten.")
REMOVED = event("track.removed", "The track {track} is taken away.")
EVENTS_GO = event("track.events-go", "The events that waited for it go too: {names:semicolons}.", loss=True)


def is_in_play(one: StoryTrack | TimedEvent, _: Reading) -> bool:
    return one.phase is Phase.IN_PLAY


AnyTrack = Annotated[StoryTrack, named("track", things(StoryTrack), hint="TRACK", prefer=is_in_play)]
# The verb judges it, since a number that is refused here would be taken for the end of the name.
Length = Annotated[int, Kind(lambda text, _: read_number(text, -maxsize, maxsize), hint="LENGTH")]


@verb(
    "track add",
    reach="table",
    examples=["track add The ritual 6 --hidden", "track add Pieces of the statue 7", "track add Lamp oil 40 --pool"],
)
def add(
    table: Table,
    name: SetOutName,
    length: Length,
    *,
    pool: bool = False,
    notes: Anything = "",
    chapter: ChapterName | None = None,
    scene: SceneName | None = None,
) -> None:
    """Put a track on the table, from 1 to 999 long. A --pool starts full, and is spent.

    It stays from scene to scene. One that is written into a --chapter, or a prepared --scene, comes into play with
    that, and leaves when the chapter is done. One that is added out of earshot is hidden until you reveal it.
    """
    enforce(length_refusal(length))
    new = StoryTrack(name=name, length=length, is_pool=pool, notes=notes, **placing(chapter, scene))
    _refuse_a_twin(table, name, new.chapter)
    hidden = new.hidden or table.scene.out_of_earshot
    track = table.add(replace(new, key=free_key(table, new), hidden=hidden, comes_hidden=table.secret))
    if track.chapter:
        table.whisper(PLANNED, track=track)
    else:
        tell_of_track(table, track)


def _refuse_a_twin(table: Table, name: str, chapter: Id | None, but: Id | None = None) -> None:
    if any(fold(one.name) == fold(name) and one.id != but for one in held_by(table, StoryTrack, chapter)):
        raise Refusal("name-taken", "There is a track called {name} already.", name=name)


@verb("track mark", "track spend", reach="table", examples=["track mark The ritual", "track spend Lamp oil 5"])
def mark(table: Table, track: AnyTrack, count: Positive = 1) -> None:
    """Mark a track, or spend from a pool, as far as it goes. An event that waits for it comes up, and does nothing."""
    if track.marked == track.length:
        raise Refusal("track-end", "{track} is at its end.", track=track.name)
    track = _count(table, track, min(count, track.length - track.marked))
    if track.marked == track.length:
        table.say(SPENT if track.is_pool else FULL, track=track)


@verb("track unmark", "track refill", reach="table", examples=["track unmark The ritual", "track refill Lamp oil 40"])
def unmark(table: Table, track: AnyTrack, count: Positive = 1) -> None:
    """Take marks off a track, or put points back in a pool, as far as it goes."""
    if not track.marked:
        raise Refusal("track-end", "{track} is at its beginning.", track=track.name)
    _count(table, track, -min(count, track.marked))


def _count(table: Table, track: StoryTrack, marks: int) -> StoryTrack:
    return _tell_how_it_stands(table, table.count(track, marked=marks))


def _tell_how_it_stands(table: Table, track: StoryTrack) -> StoryTrack:
    table.say(LEFT_IN_POOL if track.is_pool else MARKED, track=track, n=filled(track), length=track.length)
    return track


@verb("track edit", reach="table", examples=["track edit The ritual --length 8", "track edit Lamp oil --name Paraffin"])
def edit(
    table: Table,
    track: AnyTrack,
    *,
    name: Name | None = None,
    length: Length | None = None,
    pool: Switch | None = None,
    notes: Anything | None = None,
    comes_hidden: Switch | None = None,
) -> None:
    """Change a track, and keep its marks. --comes-hidden is for a chapter's; one in play takes “reveal” and “hide”."""
    enforce(None if length is None else length_refusal(length))
    traits = {"is_pool": pool, "notes": notes, "comes_hidden": comes_hidden}
    given = {trait: value for trait, value in traits.items() if value is not None}
    if not (given or name or length):
        raise BadInput("usage", "Say what to change.").typed("Typed: --name, --length, --pool, --notes.")
    _refuse_a_twin(table, name or track.name, track.chapter, but=track.id)
    now = table.change(resize(table, rename(table, track, name or track.name), length or track.length), **given)
    if now.name != track.name:
        table.say(RENAMED, old=track, track=now)
    if (now.length, now.is_pool) != (track.length, track.is_pool):
        _tell_how_it_stands(table, now)
    if not table.events:
        table.whisper(EDITED, track=now)


@verb("track fetch", reach="table", examples=["track fetch The ritual"])
def fetch(table: Table, track: AnyTrack) -> None:
    """Bring a chapter's track to the table early, or after the chapter is done. It is hidden until you reveal it."""
    if track.phase is Phase.IN_PLAY:
        raise Refusal("in-play", "{name} is in play already.", name=track.name)
    tell_of_track(table, table.change(track, phase=Phase.IN_PLAY))


@verb("track remove", reach="table", examples=["track remove The ritual"])
def remove(table: Table, track: AnyTrack) -> None:
    """Take a track away, with the events that wait for it."""
    table.say(REMOVED, track=track)
    if events := table.children(TimedEvent, track.id):
        table.whisper(EVENTS_GO, names=events)
    table.drop(track)


@verb("tracks", players=True, question=True, examples=["tracks"])
def tracks(table: Table) -> None:
    """List the tracks on the table, as far as the seat may know them."""
    for track in tracks_in_play(table.sight):
        facts = {"track": track.name, "n": filled(track), "length": track.length}
        if track.is_pool:
            table.answer("{track}: {n} of {length} left.", **facts)
        else:
            table.answer("{track}: {n} of {length}.", **facts)
    if not table.answers:
        table.answer("There are no tracks on the table.")
