"""A room as it is drawn, with whoever stands in it."""

from msgspec import Struct

from foc.campaign.views.shapes import Card, View
from foc.rules.boxes import Shares


class Token(Struct, frozen=True, kw_only=True):
    """So little of a card that a spent point or a marked box leaves the plan as it was."""

    id: str
    name: str
    picture: str
    npc: bool
    hidden: bool
    members: int
    side: str
    out: bool


class Drawn(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    place: str  # its left, top, right and bottom, as shares of the picture
    covered: bool
    tokens: list[Token]


def token(card: Card) -> Token:
    return Token(
        id=card.id,
        name=card.name,
        picture=card.picture,
        npc=card.npc,
        hidden=card.hidden,
        members=card.members,
        side=card.side,
        out=card.out is not None,
    )


def drawn(view: View, id: str, name: str, shares: Shares, *, covered: bool = False) -> Drawn:
    here = (card for card in (*view.investigators, *view.npcs) if card.zone == id and not card.absent)
    place = ",".join(f"{share:.4f}" for share in shares)
    return Drawn(id=id, name=name, place=place, covered=covered, tokens=list(map(token, here)))
