"""The Print page."""

from functools import partial

from foc.campaign.seats import KEEPER
from foc.campaign.sight import Sight
from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter
from foc.paper.material import DOCUMENTS, from_campaign, lack
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later


class PrintPage(Context, frozen=True, kw_only=True):
    template = "printing/page.html"
    lacks: dict[str, Phrase | None]  # for each document, why it cannot be printed yet
    investigators: dict[Id, str]
    chapters: list[tuple[Id, str]]
    chapter: Id  # none chosen: the one in hand, and all that is at the table tonight


def print_page(visit: KeeperVisit) -> Later:
    return partial(_printable, visit.state, visit.query.get("chapter"))


def _printable(state: State, chosen: Id | None) -> PrintPage:
    chapter = state.find(KeptChapter, chosen)
    material = from_campaign(Sight(state, KEEPER), chapter)
    return PrintPage(
        lacks={name: lack(name, material) for name in DOCUMENTS},
        investigators={person.id: person.name for person in state.investigators()},
        chapters=[(one.id, one.title) for one in state.all(KeptChapter)],
        chapter=chapter.id if chapter else "",
    )
