"""People going from one scene to another, with all that is theirs."""

from collections import Counter
from collections.abc import Collection, Sequence

from foc.rules.refusal import Refusal

from ..events import event
from ..seats import SCREEN
from ..sight import Sight
from ..state import State
from ..table import Table
from ..things import (
    Aspect,
    AspectKind,
    Casting,
    Compel,
    Contest,
    Id,
    Person,
    Roll,
    Scene,
    Team,
    Test,
    Thing,
    Zone,
    people_in,
)
from .merging import leave
from .scenes import CONTEST_DROPPED, abandon, drop_compel
from .turns import join, leave_conflict, note_if_decided

LEAVES = event("scene.left-by", "Exit {who:and}.")
ARRIVES = event("scene.entered-by", "Enter {who:and}.")


def fetch_across(table: Table, people: Sequence[Person]) -> None:
    """Bring people into this scene, from wherever they are. A point of the pool goes with each investigator."""
    to = table.scene
    for source in dict.fromkeys(person.scene for person in people if person.scene != to.id):
        group = [table.fresh(person) for person in people if person.scene == source]
        if not (scene := table.find(Scene, source)) or not scene.running:
            _move(table, group, to)
            continue
        with table.within(scene.id):
            staying = [person for person in table.company() if not person.is_npc and person not in group]
            is_deserted = any(not person.is_npc for person in group) and all(person.absent for person in staying)
            group += staying if is_deserted else []  # whoever is not played tonight keeps no scene running
            points = min(scene.pool, sum(person in table.party() for person in group))
            _take_leave(table, group, to)
            table.count(scene, pool=-points)
            table.count(to, pool=points)
            _move(table, group, to)
            if is_deserted:
                abandon(table)
                leave(table, table.fresh(scene), to)


def arrive(table: Table, people: Sequence[Person]) -> None:
    """Investigators come in where most of the party is, and into the conflict."""
    for person in (one for one in map(table.fresh, people) if not (one.is_npc or one.absent)):
        find_a_place(table, person)
        join(table, person)
    table.say_apart(ARRIVES, "who", [table.fresh(one) for one in people])


def find_a_place(table: Table, person: Person) -> None:
    """Someone without a zone stands where most of those in their scene are seen to."""
    seen = Sight(table, SCREEN, person.scene)
    zones = Counter(one.zone for one in seen.party() if seen.find(Zone, one.zone))
    if zones and not person.zone:
        table.change(person, zone=zones.most_common()[0][0])


def _move(table: Table, people: Sequence[Person], to: Scene) -> None:
    for person in people:
        table.change(person, scene=to.id, zone=None)


def _take_leave(table: Table, people: Sequence[Person], to: Scene) -> None:
    """Their hits and the aspects on them follow by themselves. Their boosts and their own rolls are handed on."""
    going = {person.id for person in people}
    _take_rolls(table, going, to)
    _leave_the_contest(table, going)
    for compel in table.all(Compel):
        aspect = table.aspect(compel.aspect)
        if aspect and (compel.who in going) != (aspect.parent in going):
            drop_compel(table, compel)
    for aspect in table.children(Aspect, None):
        if aspect.kind is AspectKind.BOOST and any(token.owner in going for token in table.free_invokes(aspect)):
            table.change(aspect, scene=to.id)
    table.say_apart(LEAVES, "who", people)
    if fighters := [fighter for id in going if (fighter := table.fighter(id))]:
        for fighter in sorted(fighters, key=lambda fighter: fighter.order):
            leave_conflict(table, fighter)
        note_if_decided(table)


def _take_rolls(table: Table, going: Collection[Id], to: Scene) -> None:
    """A roll, test or spell goes along if all in it do. One that would be torn in two has to be closed first."""
    frames: list[Roll | Test | Casting] = [*table.all(Roll), *table.all(Test), *table.all(Casting)]
    for frame in frames:
        if frame.id not in table.things or isinstance(table.things.get(frame.parent or ""), Test | Casting):
            continue
        involved = _involved(table, frame)
        if involved <= set(going) and not frame.parent:
            table.change(frame, scene=to.id)
        elif torn := [table.get(Person, id) for id in going if id in involved]:
            names = sorted(person.name for person in torn)
            refusal = Refusal("open-roll", "A roll that belongs to this scene is open for {names:and}.", names=names)
            table.obey(refusal.instead("Close it or cancel it first.").typed("Typed: “done”, “cancel”."))
            table.drop(frame)


def _involved(state: State, frame: Thing) -> set[Id]:
    """Whom it is about, and the zone or aspect of the scene."""
    within = (
        one for one in state.things.values() if one.id == frame.id or (one.parent and frame in state.ancestry(one))
    )
    about = (state.aspect(id) or state.things.get(id) for one in within for id in people_in(one))
    return {state.bearer(thing).id for thing in about if thing}


def _leave_the_contest(table: Table, going: Collection[Id]) -> None:
    for team in table.all(Team):
        if not table.change(team, runners=tuple(id for id in team.runners if id not in going)).runners:
            table.drop(team)
    if (contest := table.first(Contest)) and len(table.all(Team)) < 2:
        table.say(CONTEST_DROPPED)
        table.drop(contest)
