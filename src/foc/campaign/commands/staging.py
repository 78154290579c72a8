"""Playing a chapter"""

from collections.abc import Sequence

from foc.rules.chapters import Rest
from foc.rules.refusal import Refusal
from foc.rules.tracks import Track

from ..chapters import props
from ..clerk.staging import Stagehand, put_back, send_off
from ..clerk.turns import rest
from ..events import event
from ..language.references import AspectName
from ..language.verbs import verb
from ..progress import offstage, staged_scene, staging_of, upcoming
from ..table import Table
from ..things import KeptScene
from .chapters import PropName, SceneName, in_hand
from .clocks import start_scene

RESTAGED = event("stage.again", "{name} is running, and is brought up to date.")
PUT_BACK = event("stage.put-back", "Unused, and back in the chapter: {things:semicolons}.")


@verb("scene notes", question=True, examples=["scene notes", "scene notes The nave"])
def notes(table: Table, scene: SceneName | None = None) -> None:
    """Read a prepared scene's notes and what it holds: by default, those of the scene that is running."""
    scene = scene or staged_scene(table) or _next(table)
    table.answers += [" · ".join(filter(None, (scene.name, scene.place))), *scene.notes.splitlines()]
    for prop in props(scene):
        told = prop.notes.strip()
        table.answers.append(f"  {prop.name}: {told}" if told else f"  {prop.name}")


def _next(table: Table) -> KeptScene:
    title = in_hand(table).title
    if scenes := upcoming(table):
        return scenes[0]
    raise Refusal("no-scene", "{title} has no scene left to play.", title=title).instead("Name the one that you mean.")


@verb("stage", previewed=True, examples=["stage", "stage The nave --no-breather"])
def stage(
    table: Table, scene: SceneName | None = None, *, no_breather: bool = False, keep: Sequence[AspectName] = ()
) -> None:
    """Start a prepared scene, by default the next, ending the last with the rest that was planned for it.

    Its zones and open aspects appear, with the party in the first zone and the NPCs in theirs. All else waits in the
    tray: creatures, NPCs without a zone, hidden aspects, horrors, things and handouts. What earlier scenes left unused
    goes back to the chapter. Staging the scene that is running adds only what has been written into it since.
    """
    scene, last = scene or _next(table), staged_scene(table)
    unused = put_back(table, but=scene)
    if scene == last:
        table.whisper(RESTAGED, name=table.change(table.game, scene=scene.name).scene)
    else:
        planned = Rest.NONE if no_breather else last.rest if last else Rest.BREATHER
        start_scene(table, scene.name, place=scene.place, no_breather=planned is Rest.NONE, keep=keep)
        if planned is Rest.FULL:
            rest(table, table.living(), tuple(Track))
        send_off(table)
    Stagehand(table, scene).set_the_scene(anew=scene != last)
    if unused:
        table.whisper(PUT_BACK, things=unused)


@verb("fetch", examples=["fetch The Tide Psalter"])
def fetch(table: Table, what: PropName) -> None:
    """Bring one thing from any prepared scene to the tray, such as a clue that the party missed."""
    staging = staging_of(table, what.scene)
    if staging and (made := table.things.get(staging.made.get(what.id, ""))) and made not in offstage(table):
        raise Refusal("in-play", "{name} is in play already.", name=what.name)
    Stagehand(table, what.scene).fetch(what)
    if not table.events:
        raise Refusal("in-play", "{name} has nothing to put in the tray.", name=what.name)
