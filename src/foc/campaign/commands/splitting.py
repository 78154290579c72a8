"""A party in several scenes"""

from collections.abc import Iterator, Sequence
from typing import Annotated

from foc.prose.mends import rewritten
from foc.rules.matching import meant_by
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal

from ..cast import can_come
from ..clerk.cast import bring_on, is_here
from ..clerk.crossing import arrive, fetch_across
from ..clerk.merging import set_earshot
from ..clerk.reunion import reunite
from ..clerk.scenes import scene_is_running
from ..clerk.staging import WAITING, Stagehand
from ..events import event, worded
from ..labels import scene_label
from ..language.references import Who, named
from ..language.values import Anything, Name, Switch, Text, read_name
from ..language.verbs import Kind, Reading, Span, verb
from ..progress import chapter_in_hand, shown_name
from ..sight import scene_on_screen
from ..table import Table
from ..things import KeptScene, Person, Scene
from .chapters import Castable
from .clocks import begin, go_to, left_scenes, visited

CUT = event("scene.cut", "Cut to {scene}.")
UNHEARD = event("scene.unheard", "Out of earshot: {scene}. Nothing of it reaches the other seats or the screen.")
HEARD = event("scene.heard", "In earshot from now on: {scene}.")
NOTED = event("scene.noted", "The notes of {scene} are rewritten.")
RENAMED = event("scene.renamed", "The scene is called {name}.")


def _running(reading: Reading) -> Iterator[tuple[str, Scene]]:
    for scene in reading.sight.running_scenes():
        yield scene.name or f"@{scene.id}", scene
        if prepared := reading.sight.find(KeptScene, scene.prepared):
            yield prepared.name, scene


def _scenes_of_people(reading: Reading) -> Iterator[tuple[str, Scene]]:
    sight = reading.sight
    return ((one.name, scene) for one in sight.investigators() if (scene := sight.find(Scene, one.scene)))


def _known_scenes(reading: Reading) -> list[str]:
    return list(dict.fromkeys([*(scene.name for scene in reading.sight.all(KeptScene)), *left_scenes(reading)]))


Running = Annotated[Scene, named("running scene", _running, _scenes_of_people, hint="SCENE")]
AnyScene = Annotated[str, Kind(lambda text, _: read_name(text), _known_scenes, span=Span.TEXT, names_a_thing=True)]


@verb(
    "scene split",
    reach="present",
    examples=["scene split The cellar --with Mark", "scene split The roof --with Linda Thomas --out-of-earshot"],
)
def split(
    table: Table,
    name: AnyScene = "",
    *,
    with_: Sequence[Who],
    place: Name = "",
    notes: Text = "",
    out_of_earshot: bool = False,
    anew: bool = False,
) -> None:
    """Start another scene --with some investigators and NPCs, and cut to it. The one that they leave goes on.

    The name is a prepared scene's, one that was played before, or a new one; --anew, it is a new one. Nothing of a
    scene that is --out-of-earshot reaches the other seats or the screen, then or later.
    """
    going = {person.id for person in with_ if not person.is_npc}
    if not going:
        raise Refusal("nobody", "A scene needs an investigator.")
    if all(person.id in going for person in table.whole_party()):
        raise Refusal("nobody", "Nobody would stay behind.").typed("For the whole party: “scene start”, “stage”.")
    if table.secret:
        raise Refusal("not-secret", "A scene cannot be hidden.").typed("It can be --out-of-earshot.")
    if table.scene.name is None and scene_is_running(table):
        table.change(table.scene, name="")
    prepared, again = (None, None) if anew or not name else _meant(table, name, place)
    # Those who were all out of earshot stay so, and a place that only they know of is not passed on to the others.
    source = min((table.get(Scene, one.scene) for one in with_ if one.id in going), key=lambda one: one.out_of_earshot)
    new = table.add(Scene(place=source.place, out_of_earshot=out_of_earshot or source.out_of_earshot))
    _cut_to(table, new)
    fetch_across(table, with_)
    title = shown_name(prepared) if prepared else again.name or "" if again else name
    begin(table, title, again, prepared=prepared, place=place or (prepared.place if prepared else ""))
    if prepared:
        Stagehand(table, prepared).set_the_scene()
    if notes:
        table.change(table.scene, notes=notes)
    arrive(table, with_)
    if table.scene.out_of_earshot:
        table.whisper(UNHEARD, scene=scene_label(table, table.scene))


def _meant(table: Table, name: str, place: str) -> tuple[KeptScene | None, Scene | None]:
    """Only in the chapter in hand will the beginning of a name do, so that a new name is not taken for an old one."""
    if name.startswith("@") and (again := visited(table, name)):
        return table.find(KeptScene, again.prepared), again
    chapter = chapter_in_hand(table)
    at_hand = table.children(KeptScene, chapter.id) if chapter else []
    whole = [one for one in (*at_hand, *table.all(KeptScene)) if name == f"@{one.id}" or fold(one.name) == fold(name)]
    if not whole and (again := visited(table, name, place)):
        return None, again
    fitting = whole[:1] or [at_hand[at] for at in meant_by(name, [one.name for one in at_hand])]
    if len(fitting) > 1:
        raise BadInput(
            "ambiguous-name", "“{typed}” could be {choices:or}.", typed=name, choices=[one.name for one in fitting]
        )
    return (fitting[0], table.playing(fitting[0].id)) if fitting else (None, None)


def _cut_to(table: Table, scene: Scene) -> None:
    table.change(table.get(Scene, table.game.scene), waiting_since=table.context.number)
    table.change(table.game, scene=scene.id)
    table.turn_to(scene.id)


@verb("cut", "cut to", reach="present", examples=["cut The cellar", "cut to Mark", "cut"])
def cut(table: Table, scene: Running | None = None) -> None:
    """Turn to another running scene, by its name or by someone in it; by default, the one that has waited longest.

    Nothing ends. Your commands act in it, and the screen follows unless it is out of earshot.
    """
    scene, shown = _other(table, scene), scene_on_screen(table)
    _cut_to(table, scene)
    # To the others, a return from out of earshot is no news: for them the Keeper never left.
    (table.whisper if scene.id == shown else table.say)(CUT, scene=scene_label(table, scene))


def _other(table: Table, scene: Scene | None) -> Scene:
    if not (others := [one for one in table.running_scenes() if one.id != table.focus]):
        raise Refusal("not-split", "No other scene is running.").typed("Typed: “scene split”.")
    if scene and scene.id == table.focus:
        raise Refusal("this-scene", "You are in {scene} already.", scene=worded(scene_label(table, scene)))
    return scene or min(others, key=lambda one: one.waiting_since)


@verb("scene join", reach="present", examples=["scene join The cellar", "scene join"])
def join(table: Table, scene: Running | None = None) -> None:
    """Bring another running scene into this one, with all that is in it. The pools add up, and two fights become one.

    To bring only its people, and leave the rest there, use “bring”.
    """
    reunite(table, _other(table, scene))


@verb("bring", reach="present", examples=["bring Thomas", "bring Mark and Linda"])
def bring(table: Table, who: Sequence[Castable]) -> None:
    """Bring people into this scene: from another that is running, from one that was left, or from the cast.

    Their hits, boosts and own rolls, and the aspects on them, come along. They leave the conflict that they were in.
    A scene that its last investigator leaves is left as it stands. A hidden NPC waits in the tray, as does
    a thing or a handout that nobody holds.
    """
    things = [thing for thing in who if not isinstance(thing, Person) and can_come(thing) and not is_here(table, thing)]
    if not (coming := [one for one in who if isinstance(one, Person) and one.scene != table.focus]) and not things:
        raise Refusal("this-scene", "{who:and}: here already.", who=[person.name for person in who])
    if things:
        table.whisper(WAITING, things=[bring_on(table, thing) for thing in things])
    fetch_across(table, coming)
    for person in coming:
        table.change(person, hidden=person.hidden or table.secret)
    arrive(table, coming)


@verb("earshot", reach="present", examples=["earshot off", "earshot on"])
def earshot(table: Table, heard: Switch) -> None:
    """Take this scene out of the other seats' earshot, or back into it. What happened meanwhile stays unheard."""
    if not table.is_split:
        raise Refusal("not-split", "No other scene is running.").typed("Typed: “scene split”.")
    set_earshot(table, table.scene, out=not heard)
    table.whisper(HEARD if heard else UNHEARD, scene=scene_label(table, table.scene))


@verb("scene edit", reach="present", examples=["scene edit --notes The porter knows more", "scene edit --name The inn"])
def edit(table: Table, *, name: Name = "", place: Name = "", notes: Anything | None = None) -> None:
    """Change this scene's name or place, or your own notes on it. They are there on the next visit."""
    if not (name or place) and notes is None:
        raise BadInput("usage", "Say what to change.").typed("Typed: --name, --place, --notes.")
    if name:
        table.say(RENAMED, name=table.change(table.scene, name=name).name)
    go_to(table, place)
    if notes is not None:
        scene = table.change(table.scene, notes=rewritten(table.scene.notes, notes))
        table.whisper(NOTED, scene=scene_label(table, scene))
