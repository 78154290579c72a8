"""Who is where."""

from msgspec.structs import replace

from ..labels import scene_label
from ..state import State
from ..things import Compel, Handout, Hit, Id, Item, Roll, Scene
from .shapes import LeftScene, RunningScene
from .viewer import Viewer


def running_scenes(viewer: Viewer) -> list[RunningScene]:
    scenes = viewer.running_scenes()
    if len(scenes) < 2 and all(person.scene == viewer.focus for person in viewer.investigators()):
        return []
    waiting = [scene for scene in scenes if scene.id != viewer.focus]
    longest = min(waiting, key=lambda scene: scene.waiting_since, default=None)
    return [_running(viewer, scene, waited_longest=scene == longest) for scene in scenes]


def _running(viewer: Viewer, scene: Scene, *, waited_longest: bool) -> RunningScene:
    there = viewer.focused_on(scene.id)
    seen = RunningScene(
        id=scene.id,
        name=scene.name,
        label=viewer.text(scene_label(viewer, scene)),
        place=scene.place,
        investigators=[person.id for person in there.company() if not person.is_npc],
        out_of_earshot=scene.out_of_earshot,
    )
    if not viewer.is_keeper:
        return seen
    return replace(
        seen,
        npcs=[person.id for person in there.company() if person.is_npc],
        pool=scene.pool,
        fighting=there.conflict is not None,
        open=len(there.all(Roll)) + len(there.all(Hit)) + len(there.all(Compel)),
        waiting_since=None if scene.id == viewer.focus else scene.waiting_since,
        waited_longest=waited_longest,
    )


def left_scenes(state: State) -> list[LeftScene]:
    left = sorted((one for one in state.all(Scene) if not (one.running or one.prepared)), key=lambda one: -one.begun)
    return [LeftScene(id=one.id, name=one.name, place=one.place) for one in left if one.name]


def put_away(state: State) -> list[Id]:
    here = (None, state.focus)
    items = (item for item in state.all(Item) if item.hidden and not item.known_by and state.where(item) not in here)
    handouts = (one for one in state.all(Handout) if not one.holders and one.scene not in here)
    return [*(item.id for item in items), *(handout.id for handout in handouts)]
