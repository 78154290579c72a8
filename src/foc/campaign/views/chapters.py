"""The Keeper's chapters, in outline."""

from ..chapters import is_played, scenes_of
from ..state import State
from ..things import KeptChapter, KeptScene
from . import shapes


def scene_view(state: State, scene: KeptScene) -> shapes.SceneView:
    return shapes.SceneView(id=scene.id, name=scene.name, place=scene.place, played=is_played(state, scene))


def chapter_view(state: State, chapter: KeptChapter) -> shapes.ChapterView:
    scenes = [scene_view(state, scene) for scene in scenes_of(state, chapter)]
    return shapes.ChapterView(id=chapter.id, title=chapter.title, scenes=scenes)
