"""What the present scene's notes call for, and how far play has come with it."""

from collections import Counter
from dataclasses import dataclass

from foc.prose import Call, Loss, Mention, read_prose
from foc.prose.horrors import frights_of, value_of
from foc.prose.notes import Notes, Spot, read_notes
from foc.rules import chapters as written
from foc.rules.checks import ANY_FIELD, Way, better_way, rank_for
from foc.rules.compendium import Compendium
from foc.rules.ladder import Rank
from foc.rules.names import letters
from foc.rules.skills import Skill
from foc.rules.specialities import UNTRAINED, Training, training

from .cast import cast_of
from .chapters import Prop, as_scene, props
from .progress import staged_scene
from .state import State
from .things import Handout, Horror, Id, KeptChapter, KeptScene, Person, Scene

Noted = KeptScene | Scene
_SHORTEST_SURNAME = 3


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


def _cast(state: State, chapter: Id | None) -> list[Person | Handout]:
    kept = state.find(KeptChapter, chapter)
    here = (one for one in state.living() if one.is_npc and state.is_onstage(one))
    everyone = (*(cast_of(state, kept) if kept else ()), *here, *state.here(Handout))
    return list({one.id: one for one in everyone if isinstance(one, Person | Handout)}.values())


def names_in(state: State, chapter: Id | None) -> dict[str, Person | Handout]:
    """What notes may call the chapter's NPCs and handouts, and those at hand. A surname must be one's alone."""
    cast = _cast(state, chapter)
    npcs = [(name, one) for one in cast if isinstance(one, Person) for name in (one.name, one.true_name) if name]
    surnames = [(name.split()[-1], one) for name, one in npcs if " " in name]
    borne = Counter(surname for surname, _ in {(surname, one.id) for surname, one in surnames})
    named: dict[str, Person | Handout] = {
        surname: one
        for surname, one in surnames
        if borne[surname] == 1 and surname.istitle() and len(surname) >= _SHORTEST_SURNAME
    }
    return named | {one.name: one for one in cast} | dict(npcs)


def handout_meant(state: State, chapter: Id | None, spot: Spot, compendium: Compendium) -> Handout | None:
    """`Handout #3` is the one whose name begins so, or else the only one with that number."""
    if not isinstance(mention := spot.found, Mention):
        return None
    numbered = [
        (letters(one.name[own.start : own.end]), one)
        for one in _cast(state, chapter)
        if isinstance(one, Handout)
        for own in read_prose(one.name, compendium.lexicon()).handouts[:1]
        if own.number == mention.number
    ]
    alike = [one for words, one in numbered if words == letters(spot.words)]
    return alike[0] if alike else numbered[0][1] if len(numbered) == 1 else None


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
    meant = frights_of(spots, as_scene(state, source)) if isinstance(source, KeptScene) else {}
    listed = (
        {(type(one.item), one.item.identity): one for one in props(state, source)}
        if isinstance(source, KeptScene)
        else {}
    )
    found = {}
    for spot in spots:
        if isinstance(spot.found, Loss):
            fright, faced = meant.get(spot.key), Marked(source, spot).id in made
            prop = listed[type(fright), fright.identity] if fright else None
            found[spot.key] = _fright(state, spot.found, prop, made, faced=faced)
    return found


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
