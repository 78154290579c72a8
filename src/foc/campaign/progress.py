"""How far play has come in the chapters."""

from foc.rules import chapters as written
from foc.rules.matching import meant_by

from .cast import Kept, has_come_out
from .chapters import scenes_of
from .state import State
from .things import ChapterRun, Handout, Horror, Id, Item, KeptChapter, KeptScene, Person, Scene

_RECENT_SCENES = 8  # about two evenings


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


def is_finished(state: State, chapter: KeptChapter) -> bool:
    """Play has been in it and has moved on. It is taken up again for as long as one of its scenes is revisited."""
    if any(scene.parent == chapter.id for scene in staged_scenes(state)):
        return False
    if runs := state.children(ChapterRun, chapter.id):
        return runs[0].over
    return any(is_played(state, scene) for scene in scenes_of(state, chapter)) and chapter != chapter_in_hand(state)


def filed(state: State) -> set[Id]:
    """The NPCs, things and handouts that are not tonight's. Only the casebook lists them.

    Those of a chapter are filed with it, and the others when their scene is no longer recent. Whatever is brought
    back is tonight's again.
    """
    chapters = state.all(KeptChapter)
    finished = {chapter.id for chapter in chapters if is_finished(state, chapter)}
    written = {id for chapter in chapters for id in chapter.cast}
    in_hand = {id for chapter in chapters if chapter.id not in finished for id in chapter.cast}
    recent = sorted(state.all(Scene), key=lambda one: (one.running, one.begun))[-_RECENT_SCENES:]
    over = {scene.id for chapter in finished for scene in state.children(KeptScene, chapter)}
    places = {scene.id for scene in recent if scene.prepared not in over}
    first_made, first_begun = state.all(Scene)[-_RECENT_SCENES:][0].order, recent[0].begun

    def is_tonights(thing: Kept) -> bool:
        holder = state.find(Person, thing.parent)
        is_set_out = not thing.waiting and (holder is None or holder.is_npc)
        if thing.id in in_hand or (is_set_out and state.where(thing) in places):
            return True
        if thing.id in written:
            return False
        received = thing.received.values() if isinstance(thing, Handout) else ()
        return not has_come_out(thing) or thing.order >= first_made or any(when >= first_begun for when in received)

    npcs = (one for one in state.with_waiting(Person) if one.is_npc)
    things: tuple[Kept, ...] = (*npcs, *state.with_waiting(Item), *state.with_waiting(Handout))
    return {thing.id for thing in things if not is_tonights(thing)}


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
