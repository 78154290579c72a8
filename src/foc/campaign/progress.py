"""How far play has come in the chapters."""

from foc.rules import chapters as written
from foc.rules.matching import meant_by

from .chapters import scenes_of
from .state import State
from .things import Horror, Id, KeptChapter, KeptScene, Person, Staging


def staging_of(state: State, scene: KeptScene) -> Staging | None:
    return next(iter(state.children(Staging, scene.id)), None)


def is_played(state: State, scene: KeptScene) -> bool:
    return any(staging.name for staging in state.children(Staging, scene.id))


def latest_staging(state: State) -> Staging | None:
    return next((staging for staging in reversed(state.all(Staging)) if staging.name), None)


def staged_scene(state: State) -> KeptScene | None:
    """The prepared scene that is running now."""
    latest = latest_staging(state)
    return state.get(KeptScene, latest.parent) if latest and latest.name == state.game.scene else None


def allows_a_breather(state: State) -> bool:
    """Not in a prepared scene that was planned with no rest."""
    return not (scene := staged_scene(state)) or scene.rest is not written.Rest.NONE


def chapter_in_hand(state: State) -> KeptChapter | None:
    """The one that is being played, until it is played out; then the first that has scenes left, or the newest."""
    chapters, latest = state.all(KeptChapter), latest_staging(state)
    playing = [state.get(KeptChapter, state.get(KeptScene, latest.parent).parent)] if latest else []
    if playing and (staged_scene(state) or not is_played(state, scenes_of(state, playing[0])[-1])):
        return playing[0]
    fresh = (one for one in chapters if not any(is_played(state, scene) for scene in scenes_of(state, one)))
    return next(iter([*fresh, *playing, *reversed(chapters)]), None)


def upcoming(state: State) -> list[KeptScene]:
    """The unplayed scenes of the chapter in hand: those after the last that was staged, then those passed over."""
    chapter, latest = chapter_in_hand(state), latest_staging(state)
    scenes = scenes_of(state, chapter) if chapter else []
    place = next((place for place, scene in enumerate(scenes) if latest and scene.id == latest.parent), 0)
    return [scene for scene in (*scenes[place:], *scenes[:place]) if not is_played(state, scene)]


def called_for(state: State) -> set[Id]:
    """What the latest scene set out, and what has been fetched since."""
    latest = latest_staging(state)
    since = [staging for staging in state.all(Staging) if latest is None or staging.order >= latest.order]
    return {id for staging in since for id in staging.made.values()}


def offstage(state: State) -> list[Person]:
    """The chapters' NPCs who are out of sight, and whom the scene that is running does not call for."""
    away = {id for chapter in state.all(KeptChapter) for id in chapter.cast.values()} - called_for(state)
    return [person for person in state.living() if person.hidden and person.id in away]


def meant_for(state: State, horror: Horror) -> list[Person]:
    """The investigators who are here and are meant to see it. A name that fits several names none."""
    party = state.party()
    fitting = [meant_by(name, [person.name for person in party]) for name in horror.seen_by]
    return [person for place, person in enumerate(party) if [place] in fitting or not horror.seen_by]
