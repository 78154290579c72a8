"""The ways to a chapter's revelations and scenes, and how many are left. All of it is the Keeper's alone."""

from enum import StrEnum

from msgspec import Struct

from .cast import can_come, cast_of, has_come_out, kept
from .chapters import mentioned_in, scenes_of
from .clues import is_clue, is_the_partys, knowers
from .events import Part, event
from .labels import scene_name
from .progress import is_played, last_staged
from .sight import is_public
from .state import State
from .things import Handout, Id, Item, KeptChapter, KeptScene, Revelation, Scene

_ONE_WAY = event("end.one-way", "Only one way is left to “{goal}”: {way}.")
_NO_WAY = event("end.no-way", "No way is left to “{goal}”. Missed: {missed:semicolons}.")


class Standing(StrEnum):
    FOUND = "found"
    MISSED = "missed"  # play has left every scene that had it, or all who knew it are dead
    TO_COME = "to come"


class Way(Struct, frozen=True, kw_only=True):
    """A clue; or a thing or a handout that points to something."""

    id: Id
    name: str
    kind: str  # as in `plan KIND`
    standing: Standing
    scene: Id | None  # the prepared scene in which it was found, was missed or waits, or from which it was brought
    brought_to: str  # that scene's name
    source: str
    points_to: tuple[Id, ...]


class Goal(Struct, frozen=True, kw_only=True):
    """A revelation, or a scene that something points to."""

    id: Id
    name: str
    is_scene: bool
    is_reached: bool  # the revelation is settled, or the scene has been staged
    ways: tuple[Way, ...]

    def that_are(self, standing: Standing) -> list[Way]:
        return [way for way in self.ways if way.standing == standing]

    @property
    def is_at_risk(self) -> bool:
        """Nothing that points to it has been found, and at most one way is left."""
        return not (self.is_reached or self.that_are(Standing.FOUND)) and len(self.that_are(Standing.TO_COME)) < 2


def ways_of(state: State, chapter: KeptChapter) -> list[Way]:
    """In the order of the scenes in which they are written."""
    scenes = scenes_of(state, chapter)
    written = {scene.id: mentioned_in(scene) for scene in scenes}
    ids = [*(id for mentioned in written.values() for id in mentioned), *(one.id for one in cast_of(state, chapter))]
    ways = []
    for thing in (kept(state, id) for id in dict.fromkeys(ids)):
        if not isinstance(thing, Item | Handout):
            continue
        points_to = tuple(id for id in chapter.cast[thing.id].points_to if id in state.things)
        if points_to or is_clue(thing):
            ways.append(_way(state, thing, [one for one in scenes if thing.id in written[one.id]], written, points_to))
    return ways


def _way(
    state: State, thing: Item | Handout, homes: list[KeptScene], scenes: dict[Id, list[Id]], points_to: tuple[Id, ...]
) -> Way:
    lies_in = state.find(Scene, state.where(thing))
    ahead = [
        scene for scene in homes if not is_played(state, scene) or state.is_onstage(state.playing(scene.id) or scene)
    ]
    was_left = lies_in is not None and not lies_in.running
    if _is_found(state, thing):
        standing, ahead = Standing.FOUND, []
    elif isinstance(thing, Item) and thing.known_by:
        standing, ahead = Standing.MISSED, []
    elif lies_in and lies_in.running:
        standing, ahead = Standing.TO_COME, []
    else:
        standing = Standing.MISSED if not ahead and (was_left or (homes and thing.waiting)) else Standing.TO_COME
    now_in = lies_in.prepared if lies_in else None
    is_brought = bool(homes) and not ahead and all(scene.id != now_in for scene in homes)
    places = [*(scene.id for scene in ahead), *([] if is_brought else [now_in]), *(one.id for one in reversed(homes))]
    source = kept(state, thing.origin.id if thing.origin else thing.source) if isinstance(thing, Item) else None
    return Way(
        id=thing.id,
        name=thing.name,
        kind=thing.kind.value if isinstance(thing, Item) else "handout",
        standing=standing,
        scene=next((id for id in places if id in scenes), None),
        brought_to=scene_name(state, lies_in) or "" if lies_in and is_brought else "",
        source=source.name if source else "",
        points_to=points_to,
    )


def _is_found(state: State, thing: Item | Handout) -> bool:
    if isinstance(thing, Handout):
        return has_come_out(thing)
    return is_the_partys(thing) or bool(knowers(state, thing)) if is_clue(thing) else is_public(state, thing)


def can_be_brought(state: State, way: Way) -> bool:
    """What was missed can be moved to the present scene, unless someone carries it or took it to the grave."""
    return way.standing is Standing.MISSED and (thing := kept(state, way.id)) is not None and can_come(thing)


def goals_of(state: State, chapter: KeptChapter, ways: list[Way]) -> list[Goal]:
    """Its revelations, and then the scenes."""

    def goal(one: Revelation | KeptScene) -> Goal:
        return Goal(
            id=one.id,
            name=one.name,
            is_scene=isinstance(one, KeptScene),
            is_reached=is_played(state, one) if isinstance(one, KeptScene) else one.settled,
            ways=tuple(way for way in ways if one.id in way.points_to),
        )

    scenes = (goal(scene) for scene in scenes_of(state, chapter))
    return [*map(goal, state.children(Revelation, chapter.id)), *(scene for scene in scenes if scene.ways)]


def chapter_being_played(state: State) -> KeptChapter | None:
    """Until another is begun, so that what its last scene missed is still told."""
    return state.find(KeptChapter, scene.parent) if (scene := last_staged(state)) else None


def warnings(state: State) -> list[Part]:
    """Of what play has put at risk. What was written with few ways shows only on the map."""
    chapter = chapter_being_played(state)
    if not chapter or not any(member.points_to for member in chapter.cast.values()):
        return []
    goals = goals_of(state, chapter, ways_of(state, chapter))
    return [_warning(goal) for goal in goals if goal.is_at_risk and goal.that_are(Standing.MISSED)]


def _warning(goal: Goal) -> Part:
    if left := goal.that_are(Standing.TO_COME):
        return Part(_ONE_WAY, {"goal": goal.name, "way": left[0].name})
    return Part(_NO_WAY, {"goal": goal.name, "missed": [way.name for way in goal.ways]})
