"""Playing a chapter"""

from collections.abc import Sequence

from foc.prose.mends import without_mends
from foc.rules.chapters import Rest
from foc.rules.refusal import Refusal
from foc.rules.tracks import Track

from ..chapters import props
from ..clerk.crossing import arrive, fetch_across
from ..clerk.scenes import scene_is_running
from ..clerk.staging import Stagehand
from ..clerk.turns import rest
from ..events import event
from ..language.references import AspectName, Who
from ..language.verbs import verb
from ..progress import shown_name, staged_scene, upcoming
from ..table import Table
from ..things import KeptScene
from .chapters import PropName, SceneName, in_hand
from .clocks import begin, finish_scene

RESTAGED = event("stage.again", "{name} is running, and is brought up to date.")


@verb("scene notes", question=True, examples=["scene notes", "scene notes The nave"])
def notes(table: Table, scene: SceneName | None = None) -> None:
    """Read a prepared scene's notes and what it holds: by default, the notes of the scene that is running."""
    here = table.scene
    if not (scene or staged_scene(table)) and (here.name or here.notes):
        table.answers += [" · ".join(filter(None, (here.name, here.place))), *_lines(here.notes)]
        return
    scene = scene or staged_scene(table) or _next(table)
    played = table.playing(scene.id)
    table.answers += [" · ".join(filter(None, (scene.name, scene.place))), *_lines(scene.notes)]
    table.answers += _lines(played.notes) if played else []
    for prop in props(table, scene):
        told = prop.notes.strip()
        table.answers.append(f"  {prop.name}: {told}" if told else f"  {prop.name}")


def _lines(notes: str) -> list[str]:
    return without_mends(notes).splitlines()


def _next(table: Table) -> KeptScene:
    title = in_hand(table).title
    if scenes := upcoming(table):
        return scenes[0]
    raise Refusal("no-scene", "{title} has no scene left to play.", title=title).instead("Name the one that you mean.")


@verb("stage", reach="present", previewed=True, examples=["stage", "stage The nave --no-breather --with Thomas"])
def stage(
    table: Table,
    scene: SceneName | None = None,
    *,
    with_: Sequence[Who] = (),
    no_breather: bool = False,
    keep: Sequence[AspectName] = (),
) -> None:
    """Start a prepared scene, by default the next, ending the last with the rest that was planned for it.

    Its zones and open aspects appear, with the party in the first zone and the NPCs in theirs. All else waits in the
    tray: creatures, NPCs without a zone, hidden aspects, horrors, things and handouts. The last scene's NPCs stay
    behind, unless it is --with them. A scene that was played before is as it was left, and staging the one that is
    running adds only what has been written into it since.
    """
    scene, last = scene or _next(table), staged_scene(table)
    if scene == last:
        table.change(table.scene, name=shown_name(scene))
        table.whisper(RESTAGED, name=scene.name)
        coming = [person for person in with_ if person.scene != table.focus]
        fetch_across(table, coming)
        arrive(table, coming)
    else:
        planned = Rest.NONE if no_breather else last.rest if last else Rest.BREATHER
        if scene_is_running(table):
            finish_scene(table, no_breather=planned is Rest.NONE, keep=keep)
        begin(table, shown_name(scene), table.playing(scene.id), prepared=scene, place=scene.place, with_=with_)
        if planned is Rest.FULL:
            rest(table, table.company(), tuple(Track))
    Stagehand(table, scene).set_the_scene(arriving=scene != last)


@verb("fetch", reach="present", examples=["fetch The Tide Psalter"])
def fetch(table: Table, what: PropName) -> None:
    """Bring one thing from any prepared scene to the tray, such as a clue that the party missed."""
    played = table.playing(what.scene.id)
    made = table.things.get(what.thing or (played.made.get(what.id, "") if played else ""))
    if made and table.is_onstage(made):
        raise Refusal("in-play", "{name} is in play already.", name=what.name)
    Stagehand(table, what.scene).fetch(what)
    if not table.events:
        raise Refusal("in-play", "{name} has nothing to put in the tray.", name=what.name)
