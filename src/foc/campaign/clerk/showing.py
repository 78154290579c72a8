"""The shared screen shows one thing at a time over its scene, and that thing leaves with the scene."""

from foc.rules.refusal import Refusal

from ..pictures import picture_of
from ..sight import scene_on_screen, seen_from
from ..state import State
from ..table import Table
from ..things import Handout, Id, Person, Scene
from .scenes import SCENE_ENDED


def clear_screen(table: Table) -> None:
    table.change(table.game, showing="", close_up=None)
    for handout in table.all(Handout):
        if handout.on_screen:
            table.change(handout, on_screen=False, page=1)


def take_screen(table: Table, **shown: str) -> None:
    """Make room for something that the whole table is to see. `shown` are the game's traits that say what."""
    if table.secret:
        raise Refusal("not-secret", "This cannot be hidden: everyone sees the screen.")
    table.aloud = True
    clear_screen(table)
    table.change(table.game, **shown)


def screen_sees_portrait(table: Table, who: Id) -> bool:
    portrait = picture_of(table, who)
    person = seen_from(table.copy(), scene_on_screen(table)).find(Person, who)
    return bool(portrait and portrait.digest and not portrait.hidden and person and (person.scene or person.dead))


def tidy_screen(table: Table, before: State) -> None:
    if table.game.close_up and not screen_sees_portrait(table, table.game.close_up):
        clear_screen(table)
    # A scene that was never started ends without giving way to another.
    has_ended = table.focus == scene_on_screen(table) and any(one.code == SCENE_ENDED for one in table.events)
    if has_ended or _visit(table) != _visit(before):
        clear_screen(table)
    # A later game session opens with the recap, unless it takes up a scene that was left running.
    if table.game.session > max(1, before.game.session) and not any(one.name for one in table.running_scenes()):
        clear_screen(table)
        table.change(table.game, showing="recap")


def _visit(state: State) -> tuple[Id, int] | None:
    scene = state.find(Scene, scene_on_screen(state))
    return (scene.id, scene.begun) if scene else None
