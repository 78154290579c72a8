"""Scenes, game sessions and scenarios"""

from collections.abc import Callable, Sequence

from foc.rules.fate_points import keeper_pool, points_at_session_start, refresh
from foc.rules.harm import cleared_by_a_breather
from foc.rules.house import HouseRules
from foc.rules.recovery import Unit, unit_ends, unit_starts
from foc.rules.refusal import Refusal
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit
from foc.rules.tracks import Track

from ..clerk.debts import remind_of_dates, tell_loose_ends
from ..clerk.points import earn
from ..clerk.settling import settle
from ..clerk.sheets import revise, tell_healed
from ..clerk.turns import end_conflict, rest
from ..events import event
from ..language.references import AspectName, Who
from ..language.values import Name
from ..language.verbs import verb
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Challenge, Compel, Contest, Debt, Person, Roll, RollKind, Zone
from .characters import ABSENT, dismiss
from .conflicts import unpaid_refusal

SCENE = event("scene.started", "Scene: {name}", memorable=True)
NAMELESS_SCENE = event("scene.started-unnamed", "A new scene begins.", memorable=True)
SCENE_ENDED = event("scene.ended", "The scene ends.")
SWEPT = event("scene.swept", "Gone with the scene: {things}.")
POOL = event("pool.reset", "The Keeper's pool is {points}.")
SESSION = event("session.started", "Game session {n} begins.")
SESSION_ENDED = event("session.ended", "Game session {n} ends.")
SCENARIO = event("scenario.started", "A new scenario begins: {name}", memorable=True)
SCENARIO_ENDED = event("scenario.ended", "The scenario ends.", memorable=True)


def in_the_open(table: Table) -> None:
    if table.secret:
        raise Refusal("not-secret", "Time passes for everyone, so it cannot be hidden.")


@verb("scene start", examples=["scene start The dining car", "scene start --place Trieste"])
def start_scene(table: Table, name: Name = "", *, place: Name = "", quiet: bool = False) -> None:
    """Begin a scene, ending the last. The Keeper's pool becomes one point for each investigator present.

    In a --quiet scene, with no NPCs that matter, the points that NPCs have earned wait for the next one.
    """
    in_the_open(table)
    if table.game.scene is not None:
        end_scene(table)
    table.change(table.game, scene=name, place=place or table.game.place)
    table.say(SCENE if name else NAMELESS_SCENE, name=name)
    earned = table.game.carried + table.game.brought
    table.change(table.game, carried=earned if quiet else 0, brought=0 if quiet else earned)
    table.whisper(POOL, points=_fill_pool(table))
    _heal(table, unit_starts, Unit.SCENE)


def _fill_pool(table: Table) -> int:
    return table.change(table.game, pool=keeper_pool(len(table.party()), table.game.brought)).pool


@verb("scene end", previewed=True, examples=["scene end", "scene end --no-breather --keep Shadows"])
def end_scene(table: Table, *, no_breather: bool = False, keep: Sequence[AspectName] = ()) -> None:
    """End the scene, and any conflict in it.

    Fate points that are due are paid, and stress clears unless there is --no-breather. Zones, boosts and situation
    aspects go, except hidden ones and those that you --keep.
    """
    in_the_open(table)
    table.obey(unpaid_refusal(table))
    _close_what_is_open(table)
    table.say(SCENE_ENDED)
    _sweep(table, {aspect.id for aspect in keep})
    for person in table.living():
        earn(table, None if person.is_npc else person.id, person.owed)
        table.put(renewed(table.change(person, owed=0, braced=False, reminded=False), [Limit.CONFLICT, Limit.SCENE]))
        if not person.is_npc:
            table.change(person, out=None)
        elif not person.members:
            dismiss(table, person)
    if not no_breather:
        rest(table, table.living(), cleared_by_a_breather(table.house))
    _heal(table, unit_ends, Unit.SCENE)
    for debt in table.all(Debt):
        table.change(debt, raised=False)
    # The pool is filled now too, for a Keeper who plays on without starting a scene.
    table.change(table.game, scene=None, brought=table.game.carried, carried=0)
    _fill_pool(table)


def _close_what_is_open(table: Table) -> None:
    moot: list[Contest | Challenge | Compel] = [*table.all(Contest), *table.all(Challenge), *table.all(Compel)]
    for thing in moot:
        table.drop(thing)
    for roll in table.all(Roll):
        plain = roll.kind in (RollKind.OVERCOME, RollKind.ADVANTAGE, RollKind.TREATMENT) and not roll.parent
        if plain and not any(side.waiting for side in table.sides(roll)):
            settle(table, roll)
        else:
            table.drop(roll)
    if table.conflict:
        end_conflict(table, breather=False)


def _sweep(table: Table, kept: set[str]) -> None:
    lasting = (AspectKind.GAME, AspectKind.WARD)
    zones = [zone for zone in table.all(Zone) if not zone.hidden]
    gone: list[Aspect | Zone] = []
    for aspect in table.all(Aspect):
        stays = aspect.id in kept or aspect.kind in lasting or not is_public(table, aspect)
        if not stays or (aspect.kind is AspectKind.BOOST and aspect.id not in kept):
            gone.append(aspect)
        elif any(aspect.parent == zone.id for zone in zones):
            table.change(aspect, parent=None)
    if seen := [thing for thing in (*gone, *zones) if is_public(table, thing)]:
        table.say(SWEPT, things=seen)
    for thing in (*gone, *zones):
        table.drop(thing)


def _heal(table: Table, step: Callable[[Person, Unit, HouseRules], Person], unit: Unit) -> None:
    for person in table.living():
        if (after := step(person, unit, table.house)) != person:
            tell_healed(table, person, after)
            revise(table, after)


@verb("session start", examples=["session start", "session start --absent Mark"])
def start_session(table: Table, *, absent: Sequence[Who] = ()) -> None:
    """Begin a game session. Fate points rise to refresh, and never fall to it. All are present but the --absent."""
    in_the_open(table)
    if table.game.in_session:
        raise Refusal("in-session", "Game session {n} is still running.", n=table.game.session).instead(
            "End it with “session end”."
        )
    table.say(SESSION, n=table.change(table.game, session=table.game.session + 1, in_session=True).session)
    for person in table.investigators():
        table.change(person, absent=person in absent, in_play=True)
        earn(table, person.id, points_at_session_start(person, table.house) - person.fate_points)
        if person in absent:
            table.say(ABSENT, who=person)
    if table.game.scene is None:
        _fill_pool(table)
    _heal(table, unit_starts, Unit.SESSION)
    tell_loose_ends(table)
    remind_of_dates(table)


@verb("session end", previewed=True, examples=["session end", "session end --cliffhanger"])
def end_session(table: Table, *, cliffhanger: bool = False) -> None:
    """End the game session, and the scene unless it is a --cliffhanger. The Keeper is told the loose ends."""
    in_the_open(table)
    if not table.game.in_session:
        raise Refusal("no-session", "No game session is running.").instead("Begin one with “session start”.")
    if not cliffhanger:
        if table.game.scene is not None or table.conflict:
            end_scene(table)
        rest(table, table.living(), tuple(Track))
    for person in table.living():
        table.put(renewed(person, [Limit.SESSION]))
    _heal(table, unit_ends, Unit.SESSION)
    table.say(SESSION_ENDED, n=table.change(table.game, in_session=False).session)
    tell_loose_ends(table)


@verb("scenario start", previewed=True, examples=["scenario start The Salt Chapel"])
def start_scenario(table: Table, name: Name) -> None:
    """Begin a scenario, ending the last. Fate points become exactly refresh, even if that is a loss."""
    in_the_open(table)
    if table.game.scenario is not None:
        end_scenario(table)
    table.change(table.game, scenario=name)
    table.say(SCENARIO, name=name)
    for person in table.investigators():
        earn(table, person.id, max(0, refresh(person, table.house)) - person.fate_points)
    _heal(table, unit_starts, Unit.SCENARIO)


@verb("scenario end", previewed=True, examples=["scenario end"])
def end_scenario(table: Table) -> None:
    """End the scenario. Severe consequences that rested all through it clear."""
    in_the_open(table)
    table.change(table.game, scenario=None)
    table.say(SCENARIO_ENDED)
    _heal(table, unit_ends, Unit.SCENARIO)
