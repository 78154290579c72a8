"""What the present scene's notes call for, and how far play has come with it."""

from dataclasses import dataclass

from foc.prose import Call, Loss
from foc.prose.horrors import frights_of, is_from_a_text, value_of
from foc.prose.notes import Notes, Spot, read_notes
from foc.rules import chapters as written
from foc.rules.checks import ANY_FIELD, Way, better_way, rank_for
from foc.rules.compendium import Compendium
from foc.rules.ladder import Rank
from foc.rules.names import stem
from foc.rules.skills import Skill
from foc.rules.specialities import UNTRAINED, Training, training

from .chapters import Prop, as_scene, props
from .progress import staged_scene
from .state import State
from .things import Horror, Id, KeptScene, Person, Scene

Noted = KeptScene | Scene


@dataclass(frozen=True)
class Marked:
    """A spot in a scene's notes, with an id for commands to name it by."""

    source: Noted
    spot: Spot

    @property
    def id(self) -> Id:
        return f"{self.source.id}.{self.spot.key}"


def noted(state: State) -> list[Noted]:
    """The prepared scene's notes, and those that the Keeper wrote at the table."""
    return [one for one in (staged_scene(state), state.scene) if one and one.notes]


def notes_of(state: State, text: str, compendium: Compendium, names: tuple[str, ...] = ()) -> Notes:
    return read_notes(text, compendium.lexicon(), state.house, names)


def marked(state: State, compendium: Compendium) -> list[Marked]:
    return [Marked(one, spot) for one in noted(state) for spot in notes_of(state, one.notes, compendium).spots]


@dataclass(frozen=True)
class Attempt:
    """How one investigator would answer a call."""

    who: Person
    way: Way
    rank: Rank
    against: Rank
    training: Training  # untrained: they can try only if the Keeper finds something of theirs related


def ways_of(call: Call) -> dict[Way, Rank]:
    """Each with its lowest difficulty."""
    return {check.way: min(one.against for one in call.checks if one.way == check.way) for check in call.checks}


def is_a_challenge(call: Call) -> bool:
    return call.combined and len({way.rolls for way in ways_of(call)}) > 1


def attempt(who: Person, call: Call, compendium: Compendium) -> Attempt:
    """With their better way. For EDU and Know that is their highest field, unless the Keeper names another."""
    known, ways = compendium.specialities, ways_of(call)
    way = better_way(who, ways.items(), known) or next(iter(ways))
    against, way = ways[way], with_field(who, way)
    rank = rank_for(who, way, known)
    rank = who.rank(way.rolls) + UNTRAINED if rank is None else rank
    trained = training(who, way.rolls, way.speciality, known)
    can_wield = trained is Training.UNTRAINED and way.rolls in (Skill.FIGHT, Skill.SHOOT)
    return Attempt(who, way, rank, against, Training.RELATED if can_wield else trained)


def with_field(who: Person, way: Way) -> Way:
    return Way(max(who.education, key=who.education.__getitem__)) if way.rolls == ANY_FIELD and who.education else way


def attempts(state: State, call: Call, compendium: Compendium) -> list[Attempt]:
    """Of those who are here and sane, the best first."""
    found = (attempt(who, call, compendium) for who in state.party() if not who.is_insane)
    order = (Training.NATIVE, Training.UNTRAINED)
    return sorted(
        found, key=lambda one: (one.training is not order[0], one.training is order[1], one.against - one.rank)
    )


@dataclass(frozen=True)
class Fright:
    """What a loss in the notes is the sight of."""

    value: Rank
    shock: bool = False
    unsorted: bool = True
    faced: bool = False
    prop: Prop | None = None  # the scene's horror or shock
    thing: Horror | Person | None = None  # that as it waits in the tray, or the creature


def frights(state: State, source: Noted, compendium: Compendium) -> dict[str, Fright]:
    """By the keys of the losses."""
    spots = notes_of(state, source.notes, compendium).spots
    played = source if isinstance(source, Scene) else state.playing(source.id)
    made = played.made if played else {}
    meant = _props_meant(state, source, spots) if isinstance(source, KeptScene) else {}
    return {
        spot.key: _fright(state, spot.found, meant.get(spot.key), made, faced=Marked(source, spot).id in made)
        for spot in spots
        if isinstance(spot.found, Loss)
    }


def name_when_faced(state: State, horror: Horror | Prop) -> str:
    """Those of a text are numbered for the Keeper. The players would learn from that how many more are waiting."""
    listed = (one for scene in state.all(KeptScene) for one in (*scene.horrors, *scene.shocks))
    is_found = any(one.name == horror.name and is_from_a_text(one) for one in listed)
    return stem(horror.name) if is_found else horror.name


def _props_meant(state: State, scene: KeptScene, spots: list[Spot]) -> dict[str, Prop]:
    listed = {(type(one.item), one.item.identity): one for one in props(state, scene)}
    return {key: listed[type(one), one.identity] for key, one in frights_of(spots, as_scene(state, scene)).items()}


def _fright(state: State, loss: Loss, prop: Prop | None, made: dict[str, Id], *, faced: bool) -> Fright:
    if prop and isinstance(item := prop.item, written.Horror | written.Shock):
        waiting, value = state.find(Horror, made.get(prop.id)), value_of(item)
        return Fright(
            value=loss.value if value is None else value,
            shock=isinstance(item, written.Shock),
            unsorted=isinstance(item, written.Horror) and item.unsorted,
            faced=not waiting and (faced or prop.id in made),
            prop=prop,
            thing=waiting,
        )
    if creature := state.find(Person, prop.thing if prop else None):
        shock = creature.sanity_value != loss.value
        return Fright(loss.value, shock, unsorted=False, faced=faced or bool(creature.faced_by), thing=creature)
    return Fright(loss.value, faced=faced)
