"""Where an NPC, a thing or a handout is written in, and where else it could go."""

from msgspec import Struct

from foc.campaign.cast import Kept, can_come, chapters_with
from foc.campaign.chapters import mentioned_in, scenes_of
from foc.campaign.clerk.cast import is_here
from foc.campaign.progress import is_finished, is_played, staged_scenes
from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter


class Placing(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    written_in: list[tuple[Id, str]]  # prepared scenes
    offered: list[tuple[str, list[tuple[Id, str]]]]  # by chapter, the newest first: the scenes that are not over
    can_come: bool


def placing(state: State, thing: Kept) -> Placing:
    own = (scene for chapter in chapters_with(state, thing.id) for scene in scenes_of(state, chapter))
    written_in = {scene.id: scene.name for scene in own if thing.id in mentioned_in(scene)}
    running = staged_scenes(state)

    def ahead(chapter: KeptChapter) -> list[tuple[Id, str]]:
        if is_finished(state, chapter):
            return []
        scenes = (one for one in scenes_of(state, chapter) if one in running or not is_played(state, one))
        return [(one.id, one.name) for one in scenes if one.id not in written_in]

    return Placing(
        id=thing.id,
        name=thing.name,
        written_in=list(written_in.items()),
        offered=[(one.title, scenes) for one in reversed(state.all(KeptChapter)) if (scenes := ahead(one))],
        can_come=can_come(thing) and not is_here(state, thing),
    )
