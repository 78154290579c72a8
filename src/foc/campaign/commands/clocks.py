"""Scenes, game sessions and scenarios"""

from collections.abc import Sequence
from typing import Annotated

from foc.rules.character import after_play
from foc.rules.fate_points import points_at_scenario_start, points_at_session_start
from foc.rules.names import fold
from foc.rules.recovery import Unit, unit_ends, unit_starts
from foc.rules.refusal import Refusal
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit
from foc.rules.tracks import Track

from ..clerk.crossing import arrive, fetch_across
from ..clerk.debts import rearm_reminders, tell_loose_ends
from ..clerk.merging import leave, merge, set_earshot, share_lasting
from ..clerk.points import earn
from ..clerk.scenes import (
    SCENE_ENDED,
    clear_the_table,
    close_scene,
    end_every_scene,
    fill_pool,
    heal,
    lone_death_refusal,
    scene_is_running,
    tell_who_stays,
    told_since,
    was_played_since,
)
from ..clerk.turns import NO_BREATHER, rest
from ..clerk.unpaid import unpaid_refusal
from ..events import event
from ..language.references import AspectName, Who
from ..language.values import Name, Text, read_name
from ..language.verbs import Kind, Reading, Span, verb
from ..progress import allows_a_breather
from ..sight import is_public
from ..table import Table
from ..things import Conflict, KeptScene, Person, Scene
from .comings import ABSENT

SCENE = event("scene.started", "Scene: {name}")
NAMELESS_SCENE = event("scene.started-unnamed", "A new scene begins.")
KNOWN_AS = event("stage.known-as", "Only you know the scene as {name}.", memorable=True)
PLACE = event("time.place", "The place is {place}.")
AGAIN = event("scene.revisited", "It is as it was left.")
POOL = event("pool.reset", "The Keeper's pool is {points}.")
SESSION = event("session.started", "Game session {n} begins.")
SESSION_ENDED = event("session.ended", "Game session {n} ends.")
UNSTARTED = event("session.unstarted", "It was never started: only starting one raises fate points to refresh.")
SCENARIO = event("scenario.started", "A new scenario begins: {name}", memorable=True)
SCENARIO_ENDED = event("scenario.ended", "The scenario ends.", memorable=True)


def left_scenes(reading: Reading) -> list[str]:
    return list(dict.fromkeys(scene.name for scene in reading.sight.all(Scene) if scene.name and not scene.running))


NewOrLeft = Annotated[str, Kind(lambda text, _: read_name(text), left_scenes, span=Span.TEXT, names_a_thing=True)]


def go_to(table: Table, place: str) -> None:
    if place:
        with table.within(table.focus):  # it is this scene's, even in a command for the whole table
            table.say(PLACE, place=table.change(table.scene, place=place).place)


@verb(
    "scene start",
    "new scene",
    "next scene",
    reach="present",
    examples=["scene start The dining car", "scene start --place Trieste", "scene start The platform --with Thomas"],
)
def start_scene(
    table: Table,
    name: NewOrLeft = "",
    *,
    place: Name = "",
    notes: Text = "",
    with_: Sequence[Who] = (),
    anew: bool = False,
    quiet: bool = False,
    no_breather: bool = False,
    keep: Sequence[AspectName] = (),
) -> None:
    """Begin a scene, ending the last as “scene end” does. The Keeper's pool is one point for each investigator in it.

    NPCs stay behind, unless it is --with them. A name that was played before is that scene again, as it was left,
    unless it is --anew or in another --place. In a --quiet scene, with no NPCs that matter, the points that NPCs have
    earned wait for the next one.
    """
    if scene_is_running(table):
        finish_scene(table, no_breather=no_breather, keep=keep)
    again = None if anew else visited(table, name, place)
    begin(table, again.name or "" if again else name, again, place=place, with_=with_, quiet=quiet)
    if notes:
        table.change(table.scene, notes=notes)


def visited(table: Table, name: str, place: str = "") -> Scene | None:
    """The latest scene of this name, or the one with this @id."""
    if name.startswith("@") and (meant := table.find(Scene, name[1:])):
        return meant
    alike = [one for one in table.all(Scene) if name and fold(one.name or "") == fold(name)]
    return max((one for one in alike if fold(place) in ("", fold(one.place))), key=lambda one: one.begun, default=None)


def begin(
    table: Table,
    name: str,
    again: Scene | None,
    *,
    prepared: KeptScene | None = None,
    place: str = "",
    with_: Sequence[Person] = (),
    quiet: bool = False,
) -> None:
    """Start the scene that has been waiting to be, or take its people into one that was left."""
    if again and again.running:
        refusal = Refusal("scene-running", "{name} is running already.", name=again.name or name)
        raise refusal.instead("Cut to it, or join it.").typed("Typed: “cut”, “scene join”.")
    if again:
        between = table.scene
        table.change(again, running=True, place=again.place or between.place)
        set_earshot(table, again, out=between.out_of_earshot)
        merge(table, between, again)
        table.turn_to(again.id)
        place = place or (again.place if again.place != between.place else "")
    coming = [one for one in with_ if (now := table.find(Person, one.id)) and now.scene != table.focus]
    fetch_across(table, [table.fresh(one) for one in coming])
    earned = table.game.carried + table.scene.brought
    table.change(table.game, carried=earned if quiet else 0)
    table.change(table.scene, name=name, begun=table.context.number, brought=0 if quiet else earned)
    table.say(SCENE if name else NAMELESS_SCENE, name=name)
    if prepared and prepared.name != name:
        table.whisper(KNOWN_AS, name=prepared.name)
    go_to(table, place)
    if again and again.begun:
        table.whisper(AGAIN)
    arrive(table, coming)
    table.whisper(POOL, points=fill_pool(table))
    heal(table, unit_starts, Unit.SCENE, table.company())
    rearm_reminders(table)


@verb("scene end", reach="present", previewed=True, examples=["scene end", "scene end --no-breather --keep Shadows"])
def end_scene(table: Table, *, no_breather: bool = False, keep: Sequence[AspectName] = ()) -> None:
    """End the scene, whether or not it was started, and any conflict in it. Only those in it are cleared and paid.

    Fate points that are due are paid, and stress clears unless there is --no-breather or the chapter plans no rest.
    Boosts go. Its zones, NPCs, tray and situation aspects, but those that you --keep, stay behind for another visit.
    """
    scene = table.scene
    table.obey(lone_death_refusal(table))
    finish_scene(table, no_breather=no_breather, keep=keep)
    if table.is_split and all(person.is_npc for person in table.company()):  # nobody lived to go on from it
        waiting = (one for one in table.running_scenes() if one.id != table.focus)
        following = min(waiting, key=lambda one: one.waiting_since)
        share_lasting(table, table.scene)
        leave(table, table.scene, following)
        table.turn_to(following.id)
    tell_who_stays(table, scene)


def finish_scene(table: Table, *, no_breather: bool, keep: Sequence[AspectName]) -> None:
    table.obey(unpaid_refusal(table))
    close_scene(table, breather=not no_breather and allows_a_breather(table), kept={aspect.id for aspect in keep})


@verb(
    "session start",
    "new session",
    reach="table",
    bare="absent",
    examples=["session start", "session start --absent Mark"],
)
def start_session(table: Table, *, absent: Sequence[Who] = ()) -> None:
    """Begin a game session, ending the last. Fate points rise to refresh, and never fall to it.

    All are present but the --absent. A fight that the last game session left unfinished goes on.
    """
    if table.game.in_session:
        _close_session(table, cliffhanger=any(is_public(table, one) for one in table.everywhere(Conflict)))
    table.say(SESSION, n=table.change(table.game, session=table.game.session + 1, in_session=True).session)
    away = {person.id for person in absent}
    for person in table.investigators():
        table.change(person, absent=person.id in away)
        earn(table, person.id, points_at_session_start(person, table.house) - person.fate_points)
        if person.id in away:
            table.say(ABSENT, who=person)
    _note_who_plays(table)
    if table.scene.name is None and not is_public(table, table.conflict):
        fill_pool(table)
    heal(table, unit_starts, Unit.SESSION)
    rearm_reminders(table)
    tell_loose_ends(table)


@verb("session end", reach="table", previewed=True, examples=["session end", "session end --cliffhanger"])
def end_session(table: Table, *, cliffhanger: bool = False, no_breather: bool = False) -> None:
    """End the game session, and every scene unless it is a --cliffhanger. The Keeper is told the loose ends.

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
    for person in table.whole_party():
        table.put(after_play(person))


def _close_session(table: Table, *, cliffhanger: bool, no_breather: bool = False) -> None:
    if not cliffhanger:
        if not end_every_scene(table, breather=not no_breather):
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


@verb("scenario start", reach="table", previewed=True, examples=["scenario start The Salt Chapel"])
def start_scenario(table: Table, name: Name) -> None:
    """Begin a scenario, ending the last. Fate points become exactly refresh, even if that is a loss."""
    if table.game.scenario is not None or was_played_since(table, SCENARIO_ENDED):
        end_scenario(table)
    table.change(table.game, scenario=name)
    table.say(SCENARIO, name=name)
    for person in table.investigators():
        earn(table, person.id, points_at_scenario_start(person, table.house) - person.fate_points)
    heal(table, unit_starts, Unit.SCENARIO)


@verb("scenario end", reach="table", previewed=True, examples=["scenario end"])
def end_scenario(table: Table) -> None:
    """End the scenario, and every scene with it. Severe consequences that rested all through it clear."""
    if table.is_split:
        end_every_scene(table, breather=True)
    elif scene_is_running(table):
        end_scene(table)
    table.change(table.game, scenario=None)
    table.say(SCENARIO_ENDED)
    heal(table, unit_ends, Unit.SCENARIO)
