"""A clue is knowledge: nobody's, some investigators', or the party's.

The party's is in the open, as its things and its log are, so a newcomer knows it too. Any other stays hidden, and is
put into the sight of those who know it. So no undo can leave one in the open by mistake.
"""

from foc.rules.possessions import PossessionKind

from .seats import Seat
from .state import State
from .things import Id, Item, Person


def is_clue(thing: object) -> bool:
    return isinstance(thing, Item) and thing.kind is PossessionKind.CLUE


def is_the_partys(clue: Item) -> bool:
    return not (clue.hidden or clue.parent)


def knows(who: Id, clue: Item) -> bool:
    return is_the_partys(clue) or who in clue.known_by


def knowers(state: State, clue: Item) -> list[Person]:
    """Among the living investigators."""
    return [person for person in state.investigators() if knows(person.id, clue)]


def known_to_some(state: State, seat: Seat) -> list[Item]:
    """The clues that a seat knows besides the party's. The screen knows what everyone at the table tonight does."""
    readers = {seat.character} if seat.character else {person.id for person in state.whole_party()}
    return [item for item in state.all(Item) if item.known_by and readers and readers.issubset(item.known_by)]
