"""A clue is knowledge: nobody's, some investigators', or the party's.

The party's is in the open, as its things and its log are, so a newcomer knows it too. Any other stays hidden, and is
put into the sight of those who know it. So no undo can leave one in the open by mistake.
"""

from foc.rules.possessions import PossessionKind

from .earshot import present_as_known
from .seats import Seat
from .state import State
from .things import Id, Item, Origin, Person


def is_clue(thing: object) -> bool:
    return isinstance(thing, Item) and thing.kind is PossessionKind.CLUE


def is_the_partys(clue: Item) -> bool:
    return not (clue.hidden or clue.parent)


def is_known(clue: Item) -> bool:
    return is_the_partys(clue) or bool(clue.known_by)


def knows(who: Id, clue: Item) -> bool:
    return is_the_partys(clue) or who in clue.known_by


def knowers(state: State, clue: Item) -> list[Person]:
    """Among the living investigators."""
    return [person for person in state.investigators() if knows(person.id, clue)]


def origin_for(seat: Seat, clue: Item) -> Origin | None:
    """The screen has it only if it is kept from nobody."""
    if not clue.origin or seat.is_keeper:
        return clue.origin
    is_kept = seat.character in clue.origin.kept_from if seat.character else clue.origin.kept_from
    return None if is_kept else clue.origin


def is_common(state: State, clue: Item) -> bool:
    """Whether everyone who is at the table tonight knows it, though some who are absent may not."""
    present = present_as_known(state)
    return is_the_partys(clue) or (bool(present) and all(person.id in clue.known_by for person in present))


def yet_to_be_told(state: State, who: Person) -> list[Item]:
    """The clues that all the others who are here know, and this investigator does not."""
    others = [person for person in state.party() if person.id != who.id]
    unknown = (item for item in state.all(Item) if item.known_by and not knows(who.id, item))
    return [clue for clue in unknown if others and not who.is_npc and all(knows(one.id, clue) for one in others)]


def known_to_some(state: State, seat: Seat) -> list[Item]:
    """The clues that a seat knows besides the party's. The screen knows what everyone at the table tonight does."""
    told = (item for item in state.all(Item) if item.known_by)
    return [clue for clue in told if (seat.character in clue.known_by if seat.character else is_common(state, clue))]
