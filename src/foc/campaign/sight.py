"""What a seat may know to exist. Views are built from it, and typed names are resolved against it."""

from .clues import known_to_some
from .earshot import is_unheard
from .seats import Seat
from .state import State, is_lasting
from .things import (
    Aspect,
    Casting,
    Challenge,
    Compel,
    Conflict,
    Contest,
    Fighter,
    FreeInvoke,
    Game,
    Hit,
    House,
    Id,
    Item,
    Person,
    Question,
    Roll,
    Scene,
    Side,
    StoryTrack,
    Task,
    Team,
    Test,
    Thing,
    Zone,
)

# An allow-list: a new kind of thing is the Keeper's alone until it is named here.
_OPEN = {
    Game,
    House,
    Scene,
    Person,
    Aspect,
    Zone,
    Conflict,
    Roll,
    Side,
    Test,
    Casting,
    Contest,
    Team,
    Challenge,
    Task,
    StoryTrack,
    Question,
}


def is_public(state: State, thing: Thing | None) -> bool:
    """Whether the players who are in its scene may know that this exists."""
    if thing is None or thing.hidden:
        return False
    if thing.parent and not is_public(state, state.things.get(thing.parent)):
        return False
    if type(thing) in _OPEN:
        return True
    match thing:
        case FreeInvoke():
            return is_public(state, state.aspect(thing.aspect))
        case Fighter():
            return is_public(state, state.things.get(thing.who))
        case Hit() | Compel():
            return _is_investigator(state, thing.who)
        case Item():
            return thing.parent is None or _is_investigator(state, thing.parent)
    return False


def _is_investigator(state: State, id: Id | None) -> bool:
    person = state.find(Person, id)
    return person is not None and not person.is_npc and not person.hidden


def scene_on_screen(state: State) -> Id:
    """The screen follows the Keeper, and stays with the last scene in earshot while they are out of it."""
    heard = [scene for scene in state.running_scenes() if not scene.out_of_earshot]
    latest = max(heard, key=lambda scene: (scene.id == state.game.scene, scene.waiting_since), default=None)
    return latest.id if latest else ""


def scene_of(state: State, seat: Seat) -> Id:
    if seat.is_keeper:
        return state.focus
    own = state.find(Person, seat_in(state, seat).character)
    return own.scene if own and own.scene and state.is_onstage(own) else scene_on_screen(state)


def seen_from(state: State, scene: Id) -> State:
    """What the seats in one scene all know of. Of an investigator who is out of earshot, that is only the name."""
    if scene not in state.public:
        seen = {id: one for id, one in state.things.items() if is_public(state, one) and _reaches(state, one, scene)}
        for one in state.all(Person):
            if one.id not in seen and _is_investigator(state, one.id):
                seen[one.id] = Person(id=one.id, order=one.order, name=one.name, role=one.role)
        state.public[scene] = State(seen).focused_on(scene)
    return state.public[scene]


def _with_own_clues(state: State, scene: Id, seat: Seat) -> State:
    if (key := f"{scene} {seat.id}") not in state.public:
        shared, own = seen_from(state, scene), {clue.id: clue for clue in known_to_some(state, seat)}
        state.public[key] = shared.after(shared.things | own, own).focused_on(scene) if own else shared
    return state.public[key]


def _reaches(state: State, thing: Thing, scene: Id) -> bool:
    bearer = state.bearer(thing)
    if isinstance(bearer, Game | House | StoryTrack | Question) or state.where(bearer) == scene:
        return True
    if isinstance(bearer, Scene):
        return bearer.running and not bearer.out_of_earshot
    return (is_lasting(bearer) or _is_investigator(state, bearer.id)) and not is_unheard(state, bearer)


def seat_in(state: State, seat: Seat) -> Seat:
    """An undo can turn an investigator back into an NPC, whose sheet is then no longer that seat's to read."""
    return seat if _is_investigator(state, seat.character) else Seat(seat.role)


class Sight(State):
    """The state with only those things that a seat knows of. Which of their traits it is shown is up to the views."""

    def __init__(self, state: State, seat: Seat, scene: Id | None = None) -> None:
        scene = scene_of(state, seat) if scene is None else scene
        self.seat = seat_in(state, seat)
        self._share(state.focused_on(scene) if seat.is_keeper else _with_own_clues(state, scene, self.seat))

    @property
    def own(self) -> Person | None:
        """The investigator that this seat plays."""
        return self.find(Person, self.seat.character)

    def aspects(self) -> list[Aspect]:
        return [aspect for aspect in super().aspects() if self.seat.is_keeper or not aspect.hidden]

    def aspect(self, id: Id | None) -> Aspect | None:
        aspect = super().aspect(id)
        return aspect if aspect and (self.seat.is_keeper or not aspect.hidden) else None

    def reads_sheet_of(self, person: Person) -> bool:
        return self.seat.is_keeper or person.id == self.seat.character
