"""How far play has come in the chapters."""

from foc.rules import chapters as written
from foc.rules.matching import meant_by

from .chapters import scenes_of
from .state import State
from .things import Horror, KeptChapter, KeptScene, Person, Scene


def is_played(state: State, scene: KeptScene) -> bool:
    played = state.playing(scene.id)
    return played is not None and played.begun > 0


def last_staged(state: State) -> KeptScene | None:
    begun = sorted((one for one in state.all(Scene) if one.prepared and one.begun), key=lambda one: -one.begun)
    return next(filter(None, (state.find(KeptScene, one.prepared) for one in begun)), None)


def staged_scene(state: State) -> KeptScene | None:
    """The prepared scene that this one plays."""
    return state.find(KeptScene, state.scene.prepared)


def shown_name(scene: KeptScene) -> str:
    """What the players know it as."""
    return scene.name if scene.shown_as is None else scene.shown_as


def staged_scenes(state: State) -> list[KeptScene]:
    """All the prepared scenes that are running."""
    return [kept for scene in state.running_scenes() if (kept := state.find(KeptScene, scene.prepared))]


def allows_a_breather(state: State) -> bool:
    """Not in a prepared scene that was planned with no rest."""
    return not (scene := staged_scene(state)) or scene.rest is not written.Rest.NONE


def chapter_in_hand(state: State) -> KeptChapter | None:
    """The one that is being played, until it is played out; then the first that has scenes left, or the newest."""
    chapters, latest = state.all(KeptChapter), staged_scene(state) or last_staged(state)
    playing = [state.get(KeptChapter, latest.parent)] if latest else []
    if playing and (staged_scenes(state) or not is_played(state, scenes_of(state, playing[0])[-1])):
        return playing[0]
    fresh = (one for one in chapters if not any(is_played(state, scene) for scene in scenes_of(state, one)))
    return next(iter([*fresh, *playing, *reversed(chapters)]), None)


def upcoming(state: State) -> list[KeptScene]:
    """The unplayed scenes of the chapter in hand: those after this or the last one, then those passed over."""
    chapter, latest = chapter_in_hand(state), staged_scene(state) or last_staged(state)
    scenes = scenes_of(state, chapter) if chapter else []
    place = next((place for place, scene in enumerate(scenes) if latest and scene.id == latest.id), 0)
    return [scene for scene in (*scenes[place:], *scenes[:place]) if not is_played(state, scene)]


def offstage(state: State) -> list[Person]:
    """The NPCs who are in another scene, or stayed behind in one."""
    return [person for person in state.living() if person.is_npc and person.scene not in (None, state.focus)]


def meant_for(state: State, horror: Horror) -> list[Person]:
    """The investigators who are here and are meant to see it. A name that fits several names none."""
    party = state.party()
    fitting = [meant_by(name, [person.name for person in party]) for name in horror.seen_by]
    return [person for place, person in enumerate(party) if [place] in fitting or not horror.seen_by]
