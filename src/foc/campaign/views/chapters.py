"""The Keeper's chapters, in outline."""

from ..chapters import scenes_of
from ..progress import is_played, meant_for
from ..state import State
from ..things import Horror, KeptChapter, KeptScene
from . import shapes


def scene_view(state: State, scene: KeptScene) -> shapes.SceneView:
    return shapes.SceneView(id=scene.id, name=scene.name, place=scene.place, played=is_played(state, scene))


def chapter_view(state: State, chapter: KeptChapter) -> shapes.ChapterView:
    scenes = [scene_view(state, scene) for scene in scenes_of(state, chapter)]
    return shapes.ChapterView(id=chapter.id, title=chapter.title, scenes=scenes)


def horror_view(state: State, horror: Horror) -> shapes.HorrorView:
    seen_by = [person.id for person in meant_for(state, horror)] if horror.seen_by else None
    return shapes.HorrorView(
        id=horror.id, name=horror.name, value=horror.value, shock=horror.shock, notes=horror.notes, seen_by=seen_by
    )
