"""The investigators' cards. All that is not on them is behind the name."""

from msgspec.structs import replace

from foc.campaign.things import AspectKind
from foc.campaign.views.shapes import AspectView, Card
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import party as present

_STANDING = {AspectKind.CONCEPT, AspectKind.TROUBLE, AspectKind.CHARACTER}


class Party(Context, frozen=True, kw_only=True):
    template = "table/party.html"
    present: list[Card]
    absent: list[Card]
    connected: set[str]
    next: str | None  # to act in a conflict
    rolling: bool
    writers: dict[str, str]  # the names of those whose notes are unread, by id


def party(visit: KeeperVisit, in_play: bool) -> Party:
    view = visit.view
    here = {card.id for card in present(view)}
    cards = [
        replace(
            card,
            sheet=None,
            stress=card.stress if in_play else {},
            aspects=[one for one in card.aspects if is_news(one) or (one.kind is AspectKind.TROUBLE and not in_play)],
        )
        for card in view.investigators
    ]
    return Party(
        present=[card for card in cards if card.id in here],
        absent=[card for card in cards if card.absent],
        connected=visit.host.connected(),
        next=view.conflict.next if view.conflict else None,
        rolling=bool(view.open),
        writers={card.id: card.name for card in view.investigators if card.id in visit.unread.notes},
    )


def is_news(aspect: AspectView) -> bool:
    """Whether play has put it there, or put a free invoke on it."""
    return aspect.kind not in _STANDING or bool(aspect.free_invokes)
