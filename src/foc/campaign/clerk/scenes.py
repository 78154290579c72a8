"""Table time: which units are running, and clearing the table when a scene is over."""

from collections.abc import Callable, Collection, Iterable, Iterator

from foc.rules.fate_points import keeper_pool
from foc.rules.harm import cleared_by_a_breather
from foc.rules.house import HouseRules
from foc.rules.recovery import Unit, unit_ends
from foc.rules.refusal import Refusal
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit

from ..events import event
from ..labels import masked, scene_label
from ..revelations import warnings
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Challenge, Compel, Contest, Id, Person, Roll, RollKind, Scene, Zone
from .debts import LOOSE_END, rearm_reminders
from .leaving import dismiss
from .merging import merge, step_out
from .points import earn
from .rolls import drop_roll
from .settling import SETTLED, SETTLED_AGAINST, settle
from .sheets import revise, tell_healed
from .turns import NO_BREATHER, end_conflict, rest
from .unpaid import is_withstood, unpaid_refusal

SCENE_ENDED = event("scene.ended", "The scene ends.")
IN_SCENE = event("scene.within", "In {scene}:")
BACK_IN_EARSHOT = event("scene.back-in-earshot", "Everyone now sees the wounds and finds of {who:and}.")
DEATH_KNOWN = event("scene.death-known", "Everyone now learns of the death of {who:and}.")
SWEPT = event("scene.swept", "Gone with the scene: {things}.")
KEPT = event("scene.kept", "Kept with the scene, for another visit: {things}.")
CONTEST_DROPPED = event("scene.contest-dropped", "The contest is dropped, with no winner.")
CHALLENGE_DROPPED = event("scene.challenge-dropped", "The challenge is dropped, with its results unread: {name}")
COMPEL_DROPPED = event("scene.compel-dropped", "The compel of {who} by {aspect} is dropped, unanswered.")
STILL_HERE = event("time.npcs-stay", "Still in the players' sight, until you hide or remove them: {names:and}.")
STAY_BEHIND = event("scene.npcs-stay", "Left behind with the scene: {names:and}.")
STILL_RUNNING = event("scene.others", "Still running, to cut to or to join: {scenes:semicolons}.")
HOURS_LEFT = event("insanity.hours", "{who} is insane for some hours yet, until they pass or you end it.")


def told_since(table: Table, end: str) -> Iterator[str]:
    """The codes of what the table was told after the last such event, newest first. Secrets sway nothing."""
    for record in table.context.history.newest_first():
        for happening in () if record.undone else reversed(record.entry.events):
            if happening.code == end:
                return
            if happening.public:
                yield happening.code


def was_played_since(table: Table, end: str) -> bool:
    """A Keeper need not type every start: a unit in which a roll was settled has been running."""
    return any(code in (SETTLED, SETTLED_AGAINST) for code in told_since(table, end))


def scene_is_running(table: Table) -> bool:
    frames = (table.conflict, table.first(Contest), table.first(Challenge))
    return (
        table.scene.name is not None
        or any(is_public(table, frame) for frame in frames)
        or any(person.owed for person in table.company() if not person.is_npc)
        or (not table.is_split and was_played_since(table, SCENE_ENDED))
    )


def fill_pool(table: Table) -> int:
    return table.change(table.scene, pool=keeper_pool(len(table.party()), table.scene.brought)).pool


def count_in(table: Table, investigator: Person, change: int = 1) -> None:
    """One who comes to the table in mid-scene brings the pool a point, and one who leaves it takes one along."""
    with table.within((table.find(Person, investigator.id) or investigator).scene or table.focus):
        if scene_is_running(table):
            earn(table, None, max(change, -table.scene.pool))
        elif table.game.in_session:
            fill_pool(table)


def close_scene(table: Table, *, breather: bool, kept: Collection[Id] = (), time_passes: bool = False) -> None:
    """Its investigators go on together, between scenes. One that was never started cannot be left, so it is cleared.

    If `time_passes` next, nothing is said of the stress and the hours of insanity that it is about to end.
    """
    _close_what_is_open(table)
    table.say(SCENE_ENDED)
    clear_the_table(table, kept)
    if breather:
        rest(table, table.company(), cleared_by_a_breather(table.house))
    elif not time_passes:
        table.say(NO_BREATHER)
    heal(table, unit_ends, Unit.SCENE, table.company())
    for person in table.company():
        if person.insane_days == 0 and not (time_passes or person.is_npc):
            table.whisper(HOURS_LEFT, who=person)
    if table.scene.name is not None:
        known = warnings(table)
        step_out(table, kept)
        for warning in (one for one in warnings(table) if one not in known):
            table.whisper(LOOSE_END, what=warning)
    # The pool is filled now too, for a Keeper who plays on without starting a scene.
    table.change(table.scene, brought=table.game.carried)
    table.change(table.game, carried=0)
    fill_pool(table)


def lone_death_refusal(table: Table) -> Refusal | None:
    """The end of a scene brings its investigators' fates to light, though none is left to tell of them."""
    there = [person for person in table.here(Person) if not person.is_npc]
    if not (table.scene.out_of_earshot and there and all(person.dead for person in there)):
        return None
    names = [person.name for person in there]
    refusal = Refusal("out-of-earshot", "Everyone would learn of the death of {who:and}, out of earshot.", who=names)
    return refusal.instead("To keep it secret, leave that scene running. A game session can end on a cliffhanger.")


def _tell_what_comes_to_light(table: Table) -> None:
    if returning := table.party():
        table.whisper(BACK_IN_EARSHOT, who=returning)
    if dead := [person for person in table.here(Person) if person.dead and not person.is_npc]:
        table.whisper(DEATH_KNOWN, who=dead)


def end_every_scene(table: Table, *, breather: bool, time_passes: bool = False) -> bool:
    """The party is together afterwards. Gives whether any scene was running."""
    ended = False
    for scene in table.running_scenes():
        with table.within(scene.id):
            table.obey(unpaid_refusal(table))
            if scene.out_of_earshot:  # started or not, it is left, so that nothing in it comes to light
                table.obey(lone_death_refusal(table))
                _tell_what_comes_to_light(table)
                table.change(scene, name=scene.name or "")
            if scene_is_running(table):
                if table.is_split:
                    table.say(IN_SCENE, scene=scene_label(table, scene))
                close_scene(table, breather=breather, time_passes=time_passes)
                ended = True
    # What is known to all is kept, so that no place which was out of earshot is named.
    first, *others = sorted(table.running_scenes(), key=lambda scene: (scene.out_of_earshot, scene.order))
    for other in others:
        merge(table, other, first)
    if others and first.out_of_earshot:
        table.change(first, place="")
    table.turn_to(first.id)
    return ended


def tell_who_stays(table: Table, left: Scene | None = None) -> None:
    """The NPCs of a scene that was `left` are out of sight. Those of one that was never started are not."""
    scene = table.find(Scene, left.id) if left else table.scene
    if scene and (npcs := [one for one in table.focused_on(scene.id).company() if one.is_npc and not one.hidden]):
        table.whisper(STILL_HERE if scene.running else STAY_BEHIND, names=npcs)
    if others := [scene for scene in table.running_scenes() if scene.id != table.focus]:
        table.whisper(STILL_RUNNING, scenes=[scene_label(table, scene).keeper for scene in others])


def abandon(table: Table) -> None:
    """The last investigator has gone to another scene. This one is left as it stands."""
    _close_what_is_open(table)
    _sweep(table, ())


def clear_the_table(table: Table, kept: Collection[Id] = ()) -> None:
    """All of a scene's end that does no harm if it is done twice."""
    _sweep(table, kept)
    for person in table.company():
        earn(table, None if person.is_npc else person.id, person.owed)
        table.put(renewed(table.change(person, owed=0, braced=False), [Limit.CONFLICT, Limit.SCENE]))
        if not person.is_npc:
            table.change(person, out=None)
        elif not person.members:
            table.say_apart(SWEPT, "things", [person, *table.children(Aspect, person.id)])
            dismiss(table, person)
    rearm_reminders(table)


def _close_what_is_open(table: Table) -> None:
    for contest in table.all(Contest):
        table.say(CONTEST_DROPPED)
        table.drop(contest)
    for challenge in table.all(Challenge):
        table.say(CHALLENGE_DROPPED, name=challenge)
        table.drop(challenge)
    for compel in table.all(Compel):
        drop_compel(table, compel)
    for roll in table.all(Roll):
        plain = roll.kind in (RollKind.OVERCOME, RollKind.ADVANTAGE, RollKind.TREATMENT) and not roll.parent
        if is_withstood(table, roll) or (plain and not any(side.waiting for side in table.sides(roll))):
            settle(table, roll)
        else:
            drop_roll(table, roll)
    if table.conflict:
        end_conflict(table, breather=False)


def drop_compel(table: Table, compel: Compel) -> None:
    aspect = table.aspect(compel.aspect)
    assert aspect
    with table.secretly(not is_public(table, compel)):
        table.say(COMPEL_DROPPED, who=table.get(Person, compel.who), aspect=masked(table, aspect))
    table.drop(compel)


def _sweep(table: Table, kept: Collection[Id]) -> None:
    """What is fleeting goes for good. The scenery of a scene that can be visited again only goes out of sight."""
    stays = table.scene.name is not None
    zones = [zone for zone in table.all(Zone) if not zone.hidden]
    gone: list[Aspect | Zone] = []
    for aspect in table.all(Aspect):
        prepared = aspect.kind is not AspectKind.BOOST and not is_public(table, aspect)
        if not (prepared or aspect.id in kept or aspect.kind in (AspectKind.GAME, AspectKind.WARD)):
            gone.append(aspect)
        elif table.find(Zone, aspect.parent) and (
            not prepared or (not stays and table.things[aspect.parent or ""] in zones)
        ):
            table.change(aspect, parent=None)
    for compel in table.all(Compel):
        if any(compel.aspect == aspect.id for aspect in gone):
            drop_compel(table, compel)
    going: list[Aspect | Zone] = [*gone, *zones]
    swept = [thing for thing in going if not stays or _is_fleeting(table, thing)]
    table.say_apart(SWEPT, "things", swept)
    table.say_apart(KEPT, "things", [thing for thing in going if thing not in swept])
    for thing in swept:
        table.drop(thing)


def _is_fleeting(table: Table, thing: Aspect | Zone) -> bool:
    bearer = table.find(Person, thing.parent)
    is_brief = isinstance(thing, Aspect) and thing.kind in (AspectKind.BOOST, AspectKind.TWIST)
    return is_brief or (bearer is not None and not bearer.is_npc)


def heal(
    table: Table, step: Callable[[Person, Unit, HouseRules], Person], unit: Unit, people: Iterable[Person] | None = None
) -> None:
    for person in table.living() if people is None else people:
        if (after := step(person, unit, table.house)) != person:
            tell_healed(table, person, after)
            revise(table, after)
