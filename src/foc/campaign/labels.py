"""What things are called in events and views."""

from msgspec.structs import replace

from foc.rules.rolls import Effort

from .events import Part, Secret, Simple, Sum, event
from .sight import is_public
from .state import State
from .things import Aspect, AspectKind, Debt, Id, KeptScene, KeptSpell, Person, Scene, Side, Thing

THE_KEEPER = Part(event("name.keeper", "the Keeper"))
SOMEONE = Part(event("name.someone", "Someone unseen"))
SOMETHING = Part(event("name.something", "something unseen"))
A_SPELL = Part(event("name.spell", "a spell"))
_UNNAMED = {
    AspectKind.BOOST: event("name.boost", "a boost"),
    AspectKind.TWIST: event("name.twist", "a twist"),
    AspectKind.PSYCHOSIS: event("name.psychosis", "an unnamed {severity:term} Psychosis"),
    AspectKind.CONSEQUENCE: event("name.consequence", "an unnamed {severity:term} consequence"),
}
_SCENE_OF = event("name.scene-of", "the scene with {who:and}")
_A_SCENE = Part(event("name.scene", "a scene"))
_QUOTED = event("name.quoted", "“{text}”")


def label(thing: Thing) -> str | Part:
    match thing:
        case Aspect(text=""):
            return Part(_UNNAMED[thing.kind], {"severity": str(thing.severity)} if thing.severity else {})
        case Aspect() | Debt():
            return quoted(thing.text)
        case KeptSpell():
            return thing.spell.name
    return str(getattr(thing, "name", ""))


def scene_name(state: State, scene: Scene) -> str | None:
    """A prepared scene whose name would spoil it goes by another among the players, whose sight holds no chapter."""
    prepared = state.find(KeptScene, scene.prepared)
    return prepared.name if prepared and prepared.shown_as is not None else scene.name


def scene_label(state: State, scene: Scene) -> Secret:
    """One without a name is known by who is in it."""
    people: list[Simple] = [person.name for person in state.investigators() if person.scene == scene.id]
    shown = scene.name or (Part(_SCENE_OF, {"who": people}) if people else _A_SCENE)
    return Secret(scene_name(state, scene) or shown, shown)


def quoted(text: str) -> Part:
    return Part(_QUOTED, {"text": text})


def masked(state: State, thing: Thing) -> str | Part | Secret:
    """Its label, for an event that stays public even if the thing is not."""
    if is_public(state, thing):
        return label(thing)
    return Secret(label(thing), SOMEONE if isinstance(thing, Person) else SOMETHING)


def owner_label(state: State, owner: Id | None) -> Person | Part:
    return state.find(Person, owner) or THE_KEEPER


def side_sum(state: State, side: Side) -> Secret:
    """Everyone sees the dice and the total; only the Keeper sees an NPC's sheet, or a hidden aspect's words."""
    effort = Effort(rank=side.rank, skill=side.skill, dice=side.dice, modifiers=side.modifiers)
    person = state.find(Person, side.who)
    if side.who and (person is None or person.is_npc):
        bare = Effort(rank=side.total - (side.dice.total if side.dice else 0), dice=side.dice)
        return Secret(Sum(effort), Sum(bare, sheet_shown=False))
    known = tuple(replace(m, label="", source="") if m.source in side.unseen else m for m in side.modifiers)
    return Secret(Sum(effort), Sum(replace(effort, modifiers=known)))
