"""What must hold of any state, whichever way it was reached."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from foc.rules.boxes import Box
from foc.rules.checking import range_refusals, slot_refusals
from foc.rules.fate_points import refresh_refusal
from foc.rules.refusal import Refusal
from foc.rules.sanity import cap_refusal

from .chapters import holds_together, plan_of, referred_to
from .language.whereabouts import in_another_scene
from .pictures import digest_of
from .state import State
from .things import (
    Action,
    Challenge,
    Compel,
    Conflict,
    Contest,
    Fighter,
    FreeInvoke,
    Game,
    Handout,
    Hit,
    Id,
    KeptScene,
    Person,
    Plan,
    Scene,
    StoryTrack,
    Thing,
    dependencies,
    people_in,
)

# The traits that each rule about a sheet depends on, to find the entries that stand behind a fault.
_TRAITS = {
    "below-zero": ("fate_points", "sanity", "mythos", "skill_points", "members"),
    "no-such-box": ("stress", "skills", "sanity", "role", "extra_boxes"),
    "slots": ("consequences", "psychoses", "skills", "extra_psychosis_slots", "consequence_slots"),
    "sanity-cap": ("sanity", "mythos"),
    "refresh": ("stunts", "specialities", "skills", "milestones"),
}
_LEANING = FreeInvoke | Game | Action


class Fault(Struct, frozen=True):
    id: Id
    refusal: Refusal
    traits: tuple[str, ...] = ()  # none named: the whole thing
    may_override: bool = False
    others: tuple[Id, ...] = ()  # the things whose coming or going may have caused it


def at_risk(before: State, after: State) -> Iterator[Thing]:
    """The things in which a change may have made a fault: those changed, and those that lean on others."""
    gone, new_rules = before.things.keys() - after.things.keys(), before.house != after.house
    for id, thing in after.things.items():
        changed = new_rules or before.things.get(id) is not thing
        if (
            changed
            or isinstance(thing, _LEANING)
            or (gone and not gone.isdisjoint(_needs(thing)))
            or (isinstance(thing, Person) and not thing.is_npc and not after.is_onstage(thing))
        ):
            yield thing


def faults(state: State, things: Iterable[Thing]) -> Iterator[Fault]:
    for thing in things:
        if isinstance(thing, Person):
            yield from _sheet_faults(state, thing)
        elif (isinstance(thing, Game) and thing.carried < 0) or (isinstance(thing, Scene) and thing.pool < 0):
            yield Fault(thing.id, Refusal("below-zero", "The Keeper's pool cannot go below 0."), ("pool", "carried"))
        elif isinstance(thing, StoryTrack) and not 0 <= thing.marked <= thing.length:
            yield Fault(thing.id, Refusal("no-such-box", "The track has no such mark."), ("marked", "length"))
        elif not holds_together(state, thing):
            yield Fault(thing.id, Refusal("orphan", "Something in the scene depends on it, or has taken its place."))
        if missing := _missing(state, thing):
            traits = ("zone", "scene") if isinstance(thing, Person) else ()
            yield Fault(thing.id, Refusal("orphan", "Something in play depends on it."), traits, others=missing)
        if rivals := _rivals(state, thing):
            yield Fault(thing.id, Refusal("double", "Another has taken its place."), others=rivals)
        yield from _scene_faults(state, thing)


def undoing_faults(before: State, after: State) -> Iterator[Fault]:
    """What the verbs see to by themselves, so that only an undo can bring it about."""
    if (crowded := _screen_fault(after)) and not _screen_fault(before):
        yield crowded
    for owner in {plan.parent or "" for plan in after.everywhere(Plan)}:
        (was, drawn), (now, left) = _marked(before, owner), _marked(after, owner)
        # A box that was drawn on one picture would show the players whatever lies under it on another.
        if now != was and drawn & left:
            plans = tuple(plan.id for plan in after.children(Plan, owner))
            yield Fault(owner, Refusal("orphan", "Something in play depends on it."), ("zones",), others=plans)


def _marked(state: State, owner: Id) -> tuple[str, set[Box]]:
    """The hash of a scene's plan, and the boxes on it."""
    plan, prepared = plan_of(state, owner), state.find(KeptScene, owner)
    boxes = {zone.box for zone in prepared.zones if zone.box} if prepared else set()
    return (digest_of(state, plan.id), boxes | set(plan.rooms.values())) if plan else ("", boxes)


def _screen_fault(state: State) -> Fault | None:
    """The shared screen shows one thing at a time."""
    game, handouts = state.game, tuple(one.id for one in state.all(Handout) if one.on_screen)
    if len(handouts) + bool(game.showing) + bool(game.close_up) <= 1:
        return None
    return Fault(game.id, Refusal("double", "Another has taken its place."), ("showing", "close_up"), others=handouts)


def _scene_faults(state: State, thing: Thing) -> Iterator[Fault]:
    """The Keeper, the party and all that is under way are in running scenes, and nothing reaches across two."""
    scene = thing.scene if isinstance(thing, Game) else state.where(thing)
    is_investigator = isinstance(thing, Person) and not (thing.is_npc or thing.dead)
    plays = is_investigator or (isinstance(thing, Game | Action) and not isinstance(thing, Hit))
    if plays and (found := state.find(Scene, scene)) and not found.running:
        refusal = Refusal("scene-over", "The scene that it belongs to is over.")
        yield Fault(thing.id, refusal, ("scene",), others=(found.id,))
    for person in (state.find(Person, id) for id in people_in(thing)):
        if person and not person.dead and person.scene != scene:
            refusal = in_another_scene(person.name).typed("Typed: “bring”, “scene join”.")
            yield Fault(thing.id, refusal, others=(person.id,))
    if isinstance(thing, Person) and (zone := state.things.get(thing.zone or "")) and state.where(zone) != scene:
        yield Fault(thing.id, in_another_scene(thing.name), ("zone", "scene"), others=(zone.id,))


def _sheet_faults(state: State, person: Person) -> Iterator[Fault]:
    for refusal in range_refusals(person, state.house):
        yield Fault(person.id, refusal, _TRAITS.get(refusal.rule, ()))
    for rule in (*slot_refusals(person), cap_refusal(person), refresh_refusal(person, state.house)):
        if rule:
            yield Fault(person.id, rule, _TRAITS.get(rule.rule, ()), may_override=True)


def _needs(thing: Thing) -> list[Id]:
    return [
        *dependencies(thing),
        *referred_to(thing),
        *filter(None, (getattr(thing, trait, None) for trait in ("zone", "scene"))),
    ]


def _missing(state: State, thing: Thing) -> tuple[Id, ...]:
    """What this means nothing without, and is not there. A sheet stands for the aspects on it."""
    missing = [id for id in _needs(thing) if id not in state.things]
    if isinstance(thing, FreeInvoke | Compel) and not state.aspect(thing.aspect):
        missing.append(thing.aspect.partition(".")[0])
    return tuple(missing)


def _rivals(state: State, thing: Thing) -> tuple[Id, ...]:
    """Others in a place that holds only one."""
    if not isinstance(thing, Fighter | Conflict | Contest | Challenge):
        return ()
    others = [other for other in state.focused_on(state.where(thing) or "").all(type(thing)) if other.id != thing.id]
    return tuple(other.id for other in others if getattr(other, "who", None) == getattr(thing, "who", None))
