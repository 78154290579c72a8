"""Scenes, game sessions and scenarios"""

from collections.abc import Sequence

from foc.rules.character import after_play
from foc.rules.fate_points import points_at_scenario_start, points_at_session_start
from foc.rules.recovery import Unit, unit_ends, unit_starts
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit
from foc.rules.tracks import Track

from ..chapters import allows_a_breather
from ..clerk.debts import rearm_reminders, tell_loose_ends
from ..clerk.points import earn
from ..clerk.scenes import (
    SCENE_ENDED,
    clear_the_table,
    close_scene,
    fill_pool,
    heal,
    scene_is_running,
    tell_who_stays,
    told_since,
    was_played_since,
)
from ..clerk.turns import NO_BREATHER, rest
from ..clerk.unpaid import unpaid_refusal
from ..events import event
from ..language.references import AspectName, Who
from ..language.values import Name
from ..language.verbs import verb
from ..sight import is_public
from ..table import Table
from .comings import ABSENT

SCENE = event("scene.started", "Scene: {name}", memorable=True)
NAMELESS_SCENE = event("scene.started-unnamed", "A new scene begins.", memorable=True)
PLACE = event("time.place", "The place is {place}.", memorable=True)
POOL = event("pool.reset", "The Keeper's pool is {points}.")
SESSION = event("session.started", "Game session {n} begins.")
SESSION_ENDED = event("session.ended", "Game session {n} ends.")
UNSTARTED = event("session.unstarted", "It was never started: only starting one raises fate points to refresh.")
SCENARIO = event("scenario.started", "A new scenario begins: {name}", memorable=True)
SCENARIO_ENDED = event("scenario.ended", "The scenario ends.", memorable=True)


def go_to(table: Table, place: str) -> None:
    if place:
        table.say(PLACE, place=table.change(table.game, place=place).place)


@verb("scene start", "new scene", "next scene", examples=["scene start The dining car", "scene start --place Trieste"])
def start_scene(
    table: Table,
    name: Name = "",
    *,
    place: Name = "",
    quiet: bool = False,
    no_breather: bool = False,
    keep: Sequence[AspectName] = (),
) -> None:
    """Begin a scene, ending the last as “scene end” does. The Keeper's pool is one point for each investigator present.

    In a --quiet scene, with no NPCs that matter, the points that NPCs have earned wait for the next one.
    """
    if scene_is_running(table):
        _finish_scene(table, no_breather=no_breather, keep=keep)
    earned = table.game.carried + table.game.brought
    table.change(table.game, scene=name, carried=earned if quiet else 0, brought=0 if quiet else earned)
    table.say(SCENE if name else NAMELESS_SCENE, name=name)
    go_to(table, place)
    table.whisper(POOL, points=fill_pool(table))
    heal(table, unit_starts, Unit.SCENE)
    rearm_reminders(table)


@verb("scene end", previewed=True, examples=["scene end", "scene end --no-breather --keep Shadows"])
def end_scene(table: Table, *, no_breather: bool = False, keep: Sequence[AspectName] = ()) -> None:
    """End the scene, whether or not it was started, and any conflict in it.

    Fate points that are due are paid, and stress clears unless there is --no-breather or the chapter plans no rest.
    Zones, boosts and situation aspects go, except hidden ones and those that you --keep. NPCs stay.
    """
    _finish_scene(table, no_breather=no_breather, keep=keep)
    tell_who_stays(table)


def _finish_scene(table: Table, *, no_breather: bool, keep: Sequence[AspectName]) -> None:
    table.obey(unpaid_refusal(table))
    close_scene(table, breather=not no_breather and allows_a_breather(table), kept={aspect.id for aspect in keep})


@verb("session start", "new session", bare="absent", examples=["session start", "session start --absent Mark"])
def start_session(table: Table, *, absent: Sequence[Who] = ()) -> None:
    """Begin a game session, ending the last. Fate points rise to refresh, and never fall to it.

    All are present but the --absent. A fight that the last game session left unfinished goes on.
    """
    if table.game.in_session:
        _close_session(table, cliffhanger=is_public(table, table.conflict))
    table.say(SESSION, n=table.change(table.game, session=table.game.session + 1, in_session=True).session)
    away = {person.id for person in absent}
    for person in table.investigators():
        table.change(person, absent=person.id in away)
        earn(table, person.id, points_at_session_start(person, table.house) - person.fate_points)
        if person.id in away:
            table.say(ABSENT, who=person)
    _note_who_plays(table)
    if table.game.scene is None and not is_public(table, table.conflict):
        fill_pool(table)
    heal(table, unit_starts, Unit.SESSION)
    rearm_reminders(table)
    tell_loose_ends(table)


@verb("session end", previewed=True, examples=["session end", "session end --cliffhanger"])
def end_session(table: Table, *, cliffhanger: bool = False, no_breather: bool = False) -> None:
    """End the game session, and the scene unless it is a --cliffhanger. The Keeper is told the loose ends.

    All stress clears, unless there is --no-breather or the last scene ended without one.
    """
    started = table.game.in_session
    if not started:
        table.change(table.game, session=table.game.session + 1)
        _note_who_plays(table)
    _close_session(table, cliffhanger=cliffhanger, no_breather=no_breather)
    if not started:
        table.whisper(UNSTARTED)
    tell_loose_ends(table)


def _note_who_plays(table: Table) -> None:
    for person in table.party():
        table.put(after_play(person))


def _close_session(table: Table, *, cliffhanger: bool, no_breather: bool = False) -> None:
    if not cliffhanger:
        table.obey(unpaid_refusal(table))
        if scene_is_running(table):
            close_scene(table, breather=not no_breather)
        else:
            no_breather |= NO_BREATHER in told_since(table, SCENE_ENDED) and _is_the_same_evening(table)
            clear_the_table(table)
        if not no_breather:
            rest(table, table.living(), tuple(Track))
    for person in table.living():
        table.put(renewed(person, [Limit.SESSION]))
    heal(table, unit_ends, Unit.SESSION)
    table.say(SESSION_ENDED, n=table.change(table.game, in_session=False).session)


def _is_the_same_evening(table: Table) -> bool:
    return SESSION_ENDED not in told_since(table, SCENE_ENDED)


@verb("scenario start", previewed=True, examples=["scenario start The Salt Chapel"])
def start_scenario(table: Table, name: Name) -> None:
    """Begin a scenario, ending the last. Fate points become exactly refresh, even if that is a loss."""
    if table.game.scenario is not None or was_played_since(table, SCENARIO_ENDED):
        end_scenario(table)
    table.change(table.game, scenario=name)
    table.say(SCENARIO, name=name)
    for person in table.investigators():
        earn(table, person.id, points_at_scenario_start(person, table.house) - person.fate_points)
    heal(table, unit_starts, Unit.SCENARIO)


@verb("scenario end", previewed=True, examples=["scenario end"])
def end_scenario(table: Table) -> None:
    """End the scenario, and the scene with it. Severe consequences that rested all through it clear."""
    if scene_is_running(table):
        end_scene(table)
    table.change(table.game, scenario=None)
    table.say(SCENARIO_ENDED)
    heal(table, unit_ends, Unit.SCENARIO)
