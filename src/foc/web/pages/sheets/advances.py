"""The legal ways to spend a milestone, as lines for buttons."""

from msgspec import Struct

from foc.campaign.clerk.advancing import described
from foc.campaign.events import worded
from foc.campaign.language.lexer import quote
from foc.campaign.things import Person
from foc.campaign.views.shapes import Card
from foc.content import compendium
from foc.rules import (
    Fill,
    HouseRules,
    Pyramid,
    Raise,
    Rename,
    Replace,
    Swap,
    TakeSpeciality,
    advance,
    legal_moves,
)
from foc.rules.drafts import field_blanks, fields_brought
from foc.rules.moves import Move
from foc.rules.words import Phrase
from foc.web.live.visit import Visit

from .environment import translator
from .registry import Gone, helper


class Moves(Struct):
    raises: list[tuple[str, str]] = []
    changes: list[tuple[str, str]] = []
    rewordable: list[str] = []
    new_field: bool = False
    blank_fields: dict[int, int] = {}  # how many of each rank can be chosen now, for free
    replaceable_fields: list[str] = []
    exchangeable: dict[str, list[str]] = {}  # specialities, by skill
    takes_speciality: list[str] = []  # skills
    fields: list[str] = []  # suggestions, without what the sheet has
    stunts: list[str] = []


@helper
def moves_of(visit: Visit, card: Card) -> Moves:
    """This goes behind the seat's view, so only for a sheet that the seat may read."""
    if not card.sheet:
        raise Gone(card.id)
    state, moves = visit.state, Moves()
    person = state.get(Person, card.id)
    for move in legal_moves(person, state.house):
        text = _label(person, move, state.house).say(translator(visit.language))
        match move:
            case Raise(name=""):
                moves.new_field = True
            case Raise():
                moves.raises.append((f"raise @{card.id} {quote(move.name)}", text))
            case Swap():
                moves.changes.append((f"swap @{card.id} {quote(move.one)} {quote(move.other)}", text))
            case Replace() if move.new:
                moves.changes.append((f"replace @{card.id} {quote(move.old)} with {quote(move.new)}", text))
            case Replace():
                moves.replaceable_fields.append(move.old)
            case Fill(pyramid=Pyramid.FIELDS):
                moves.blank_fields[move.rank] = field_blanks(person)[move.rank]
            case TakeSpeciality(instead_of=""):
                moves.takes_speciality.append(move.skill)
            case TakeSpeciality():
                moves.exchangeable.setdefault(move.skill, []).append(move.instead_of)
            case Rename():
                moves.rewordable.append(move.old)
    moves.fields = [field for field in compendium().fields if field not in person.education]
    moves.stunts = [stunt.name for stunt in compendium().stunts if not person.stunt(stunt.name)]
    return moves


def _label(person: Person, move: Move, house: HouseRules) -> Phrase:
    words = worded(described(person, move))
    brought = fields_brought(person, advance(person, [move], house))
    return Phrase("{move}, with {n:field|fields}", move=words, n=brought) if brought else words
