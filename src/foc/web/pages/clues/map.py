"""The map of a chapter: its clues scene by scene, and a thread from each to what it points to."""

from collections.abc import Iterator
from statistics import mean

from msgspec import Struct

from foc.campaign.chapters import scenes_of
from foc.campaign.progress import chapter_in_hand, is_played, staged_scenes
from foc.campaign.revelations import Goal, Standing, Way, can_be_brought, goals_of, ways_of
from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter, Revelation
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone

from ..parts.choices import Named

_HEIGHT = 1000  # of the drawings, which are stretched to that of the rows


class Stop(Struct, frozen=True, kw_only=True):
    """A scene. The one without an id has what is in none of them."""

    id: Id = ""
    name: str = ""
    number: int = 0
    is_running: bool = False
    is_played: bool = False
    goal: Goal | None = None


class Line(Struct, frozen=True, kw_only=True):
    """A row of the map. A scene is named on the first of its rows, and has one even if it has no clue."""

    stop: Stop | None
    way: Way | None
    can_be_brought: bool = False


class Thread(Struct, frozen=True, kw_only=True):
    start: int
    end: int
    standing: Standing
    goal: Id


class ChapterMap(Context, frozen=True, kw_only=True):
    template = "clues/map.html"
    chapter: Named
    chapters: list[Named]
    lines: list[Line]
    revelations: list[Goal]  # in the order in which they are drawn
    marks: dict[Id, str]  # the number of each scene, and the letter of each revelation
    to_revelations: list[Thread]
    to_scenes: list[Thread]
    chosen: Goal | None
    notes: str


class MapLine(Context, frozen=True, kw_only=True):
    """On the casebook's front page."""

    template = "clues/map_line.html"
    title: str


def map_line(visit: Visit) -> MapLine | None:
    chapter = chapter_in_hand(visit.state) if isinstance(visit, KeeperVisit) else None
    return MapLine(title=chapter.title) if chapter else None


def chapter_map(visit: KeeperVisit, *, chapter: str = "", goal: str = "") -> ChapterMap:
    state = visit.state
    if not (shown := state.find(KeptChapter, chapter) if chapter else chapter_in_hand(state)):
        raise Gone(chapter)
    ways = ways_of(state, shown)
    goals = goals_of(state, shown, ways)
    lines = list(_lines(state, shown, ways, goals))
    rows = {one.id: _middle(row, len(lines)) for row, line in enumerate(lines) for one in (line.stop, line.way) if one}
    # Each lies beside the bulk of its clues, so that few threads cross.
    revelations = sorted(
        (one for one in goals if not one.is_scene),
        key=lambda one: mean([rows[way.id] for way in one.ways] or [_HEIGHT]),
    )
    rows |= {one.id: _middle(place, len(revelations)) for place, one in enumerate(revelations)}

    def threads(to: list[Goal]) -> list[Thread]:
        return [
            Thread(start=rows[way.id], end=rows[one.id], standing=way.standing, goal=one.id)
            for one in to
            for way in one.ways
        ]

    return ChapterMap(
        chapter=Named(shown.id, shown.title),
        chapters=[Named(one.id, one.title) for one in state.all(KeptChapter) if one.id != shown.id],
        lines=lines,
        revelations=revelations,
        marks={line.stop.id: str(line.stop.number) for line in lines if line.stop}
        | {one.id: _letter(place) for place, one in enumerate(revelations)},
        to_revelations=threads(revelations),
        to_scenes=threads([one for one in goals if one.is_scene]),
        chosen=next((one for one in goals if one.id == goal), None),
        notes=chosen.notes if (chosen := state.find(Revelation, goal)) else "",
    )


def _lines(state: State, chapter: KeptChapter, ways: list[Way], goals: list[Goal]) -> Iterator[Line]:
    running = staged_scenes(state)
    stops = [
        Stop(
            id=scene.id,
            name=scene.name,
            number=number,
            is_running=scene in running,
            is_played=is_played(state, scene),
            goal=next((one for one in goals if one.id == scene.id), None),
        )
        for number, scene in enumerate(scenes_of(state, chapter), 1)
    ]
    for stop in (*stops, Stop()):
        own = [way for way in ways if (way.scene or "") == stop.id]
        if stop.id and not own:
            yield Line(stop=stop, way=None)
        for place, way in enumerate(own):
            yield Line(stop=None if place else stop, way=way, can_be_brought=can_be_brought(state, way))


def _middle(place: int, count: int) -> int:
    return round((place + 0.5) / count * _HEIGHT)


def _letter(place: int) -> str:
    return chr(ord("A") + place % 26) * (1 + place // 26)
