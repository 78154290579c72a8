"""What a seat may know to exist. Views are built from it, and typed names are resolved against it."""

from .seats import Seat
from .state import State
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
    Roll,
    Side,
    Task,
    Team,
    Test,
    Thing,
    Zone,
)

# An allow-list: a new kind of thing is the Keeper's alone until it is named here.
_OPEN = {Game, House, Person, Aspect, Zone, Conflict, Roll, Side, Test, Casting, Contest, Team, Challenge, Task}


def is_public(state: State, thing: Thing | None) -> bool:
    """Whether the players may know that this exists."""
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


def seen_by(state: State, seat: Seat) -> State:
    """The Keeper sees all, and the other seats all see the same things."""
    if seat.is_keeper:
        return state
    if state.public is None:
        state.public = State({id: one for id, one in state.things.items() if is_public(state, one)})
    return state.public


def seat_in(state: State, seat: Seat) -> Seat:
    """An undo can turn an investigator back into an NPC, whose sheet is then no longer that seat's to read."""
    return seat if _is_investigator(state, seat.character) else Seat(seat.role)


class Sight(State):
    """The state with only those things that a seat knows of. Which of their traits it is shown is up to the views."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._share(seen_by(state, seat))
        self.seat = seat_in(state, seat)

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
