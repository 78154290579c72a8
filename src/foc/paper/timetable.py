"""A chapter's tracks and timed events, to be kept with a pencil."""

from foc.rules.chapters import Chapter
from foc.rules.timetable import PlannedTrack, occasion_of, size_phrase
from foc.rules.words import Phrase

from .notes import set_notes
from .pieces import Words, entry, series
from .press import Data

_MOST_BOXES = 60


def timetable_sections(chapter: Chapter, scene: str = "") -> list[tuple[Phrase, list[Data]]]:
    """Those that come with the scene of this identity; with none, those that come with the chapter."""
    tracks = [_track(one) for one in chapter.tracks if one.scene == scene]
    events = [
        entry(one.name, aside=occasion_of(one, chapter.tracks)) | {"notes": set_notes(one.notes)}
        for one in chapter.events
        if one.scene == scene
    ]
    return [(title, entries) for title, entries in ((Phrase("Tracks"), tracks), (Phrase("Events"), events)) if entries]


def about_track(track: PlannedTrack) -> Words:
    return series((size_phrase(track.length, pool=track.pool), Phrase("hidden") if track.hidden else None))


def _track(track: PlannedTrack) -> Data:
    boxes = track.length if track.length <= _MOST_BOXES else 0
    return entry(track.name, aside=about_track(track)) | {"notes": set_notes(track.notes), "boxes": boxes}
