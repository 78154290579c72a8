"""Table time: which units are running, and clearing the table when a scene is over."""

from collections.abc import Callable, Collection, Iterator

from foc.rules.fate_points import keeper_pool
from foc.rules.harm import cleared_by_a_breather
from foc.rules.house import HouseRules
from foc.rules.recovery import Unit, unit_ends
from foc.rules.stunt_use import renewed
from foc.rules.stunts import Limit

from ..events import event
from ..labels import masked
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Challenge, Compel, Contest, Id, Person, Roll, RollKind, Zone
from .debts import rearm_reminders
from .leaving import dismiss
from .points import earn
from .settling import SETTLED, SETTLED_AGAINST, settle
from .sheets import revise, tell_healed
from .telling import doing
from .turns import NO_BREATHER, end_conflict, rest
from .unpaid import is_withstood

SCENE_ENDED = event("scene.ended", "The scene ends.")
SWEPT = event("scene.swept", "Gone with the scene: {things}.")
CONTEST_DROPPED = event("scene.contest-dropped", "The contest is dropped, with no winner.")
CHALLENGE_DROPPED = event("scene.challenge-dropped", "The challenge is dropped, with its results unread: {name}")
COMPEL_DROPPED = event("scene.compel-dropped", "The compel of {who} by {aspect} is dropped, unanswered.")
ROLL_DROPPED = event("scene.roll-dropped", "An open roll is dropped: {who} {doing}.")
STILL_HERE = event("time.npcs-stay", "Still in the players' sight, until you hide or remove them: {names:and}.")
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
        table.game.scene is not None
        or any(is_public(table, frame) for frame in frames)
        or any(person.owed for person in table.investigators())
        or was_played_since(table, SCENE_ENDED)
    )


def fill_pool(table: Table) -> int:
    return table.change(table.game, pool=keeper_pool(len(table.party()), table.game.brought)).pool


def close_scene(table: Table, *, breather: bool, kept: Collection[Id] = (), time_passes: bool = False) -> None:
    """If `time_passes` next, nothing is said of the stress and the hours of insanity that it is about to end."""
    _close_what_is_open(table)
    table.say(SCENE_ENDED)
    clear_the_table(table, kept)
    if breather:
        rest(table, table.living(), cleared_by_a_breather(table.house))
    elif not time_passes:
        table.say(NO_BREATHER)
    heal(table, unit_ends, Unit.SCENE)
    for person in table.investigators():
        if person.insane_days == 0 and not time_passes:
            table.whisper(HOURS_LEFT, who=person)
    # The pool is filled now too, for a Keeper who plays on without starting a scene.
    table.change(table.game, scene=None, brought=table.game.carried, carried=0)
    fill_pool(table)


def tell_who_stays(table: Table) -> None:
    """Who leaves with a scene is the Keeper's to say."""
    if npcs := [person for person in table.living() if person.is_npc and not person.hidden]:
        table.whisper(STILL_HERE, names=npcs)


def clear_the_table(table: Table, kept: Collection[Id] = ()) -> None:
    """All of a scene's end that does no harm if it is done twice."""
    _sweep(table, kept)
    for person in table.living():
        earn(table, None if person.is_npc else person.id, person.owed)
        table.put(renewed(table.change(person, owed=0, braced=False), [Limit.CONFLICT, Limit.SCENE]))
        if not person.is_npc:
            table.change(person, out=None)
        elif not person.members:
            _tell_swept(table, [person, *table.children(Aspect, person.id)])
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
        _drop_compel(table, compel)
    for roll in table.all(Roll):
        plain = roll.kind in (RollKind.OVERCOME, RollKind.ADVANTAGE, RollKind.TREATMENT) and not roll.parent
        if is_withstood(table, roll) or (plain and not any(side.waiting for side in table.sides(roll))):
            settle(table, roll)
        else:
            who = table.get(Person, table.sides(roll)[0].who)
            with table.secretly(not is_public(table, roll)):
                table.say(ROLL_DROPPED, who=masked(table, who), doing=doing(table, roll))
            table.drop(roll)
    if table.conflict:
        end_conflict(table, breather=False)


def _drop_compel(table: Table, compel: Compel) -> None:
    aspect = table.aspect(compel.aspect)
    assert aspect
    with table.secretly(not is_public(table, compel)):
        table.say(COMPEL_DROPPED, who=table.get(Person, compel.who), aspect=masked(table, aspect))
    table.drop(compel)


def _sweep(table: Table, kept: Collection[Id]) -> None:
    lasting = (AspectKind.GAME, AspectKind.WARD)
    zones = [zone for zone in table.all(Zone) if not zone.hidden]
    gone: list[Aspect | Zone] = []
    for aspect in table.all(Aspect):
        prepared = aspect.kind is not AspectKind.BOOST and not is_public(table, aspect)
        if not (prepared or aspect.id in kept or aspect.kind in lasting):
            gone.append(aspect)
        elif any(aspect.parent == zone.id for zone in zones):
            table.change(aspect, parent=None)
    for compel in table.all(Compel):
        if any(compel.aspect == aspect.id for aspect in gone):
            _drop_compel(table, compel)
    _tell_swept(table, [*gone, *zones])
    for thing in (*gone, *zones):
        table.drop(thing)


def _tell_swept(table: Table, things: Collection[Aspect | Zone | Person]) -> None:
    """What is hidden is told apart, and so to the Keeper alone."""
    for public in (True, False):
        if told := [thing for thing in things if is_public(table, thing) is public]:
            table.say(SWEPT, things=told)


def heal(table: Table, step: Callable[[Person, Unit, HouseRules], Person], unit: Unit) -> None:
    for person in table.living():
        if (after := step(person, unit, table.house)) != person:
            tell_healed(table, person, after)
            revise(table, after)
