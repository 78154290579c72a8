"""The casebook's front page. It weighs the same after a year as after an evening, and a roll does not change it."""

from collections import Counter
from itertools import islice

from foc.campaign.casebook.shapes import KINDS, Kind
from foc.content import languages
from foc.web.live.visit import Visit
from foc.web.render.context import Context

from .entries import Entry, entries

_LATELY, _KEEPERS_LATELY = 4, 8


class Front(Context, frozen=True, kw_only=True):
    template = "casebook/front.html"
    title: str
    lately: list[Entry]
    blocks: list[Context]
    counts: dict[Kind, int]
    unread: dict[Kind, int]
    languages: dict[str, str]


def front(visit: Visit, blocks: list[Context]) -> Front:
    book, party = visit.casebook, {card.id for card in visit.view.investigators}
    latest = filter(None, (book.link(id) for id in reversed(book.memory.sightings) if id not in party))
    counts = Counter(link.kind for link in book.links.values())
    return Front(
        title=visit.view.title,
        lately=entries(visit, islice(latest, _KEEPERS_LATELY if visit.seat.is_keeper else _LATELY)),
        blocks=blocks,
        counts={kind: counts[kind] for kind in KINDS},
        unread=Counter(link.kind for link in book.linked(visit.unread.pages)),
        languages=dict(languages()),
    )
