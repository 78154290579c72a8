"""The legal ways to spend a milestone, as lines for buttons."""

from msgspec import Struct

from foc.campaign.clerk.advancing import described
from foc.campaign.events import worded
from foc.campaign.language.lexer import quote
from foc.campaign.things import Person
from foc.campaign.views.shapes import Card
from foc.rules import Raise, Rename, Replace, Swap, legal_moves

from ..visit import Visit
from .environment import translator
from .registry import Gone, helper


class Moves(Struct):
    raises: list[tuple[str, str]] = []
    changes: list[tuple[str, str]] = []
    rewordable: list[str] = []
    new_field: bool = False


@helper
def moves_of(visit: Visit, card: Card) -> Moves:
    """This goes behind the seat's view, so only for a sheet that the seat may read."""
    if not card.sheet:
        raise Gone(card.id)
    state, moves = visit.state, Moves()
    person = state.get(Person, card.id)
    for move in legal_moves(person, state.house):
        text = worded(described(person, move)).say(translator(visit.language))
        match move:
            case Raise(name=""):
                moves.new_field = True
            case Raise():
                moves.raises.append((f"raise @{card.id} {quote(move.name)}", text))
            case Swap():
                moves.changes.append((f"swap @{card.id} {quote(move.one)} {quote(move.other)}", text))
            case Replace() if move.new:
                moves.changes.append((f"replace @{card.id} {quote(move.old)} with {quote(move.new)}", text))
            case Rename():
                moves.rewordable.append(move.old)
    return moves
