"""The Journal tab. Its front has the latest of each kind; the rest, and the log, are lists that the address names.

So it weighs the same after a year as after an evening, and ordinary play does not change it.
"""

from msgspec import Struct

from foc.campaign.views.shapes import HandoutView, ItemView, View
from foc.content import languages
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Regions
from foc.web.render.lookups import cards, played, sheet

from ..handouts.paper import Title
from ..parts.findings import Findings, findings
from ..parts.pagination import Paged, paged
from .bars import own_card

_TITLES_IN_FRONT, _THINGS_IN_FRONT = 3, 5
_ON_A_PAGE = 20
_LOG_LINES = 30
_PANELS = ("handout", "item", "aspect")


class Journal(Context, frozen=True, kw_only=True):
    template = "phone/journal.html"
    latest: HandoutView | None
    titles: Paged[Title]  # of those before it
    things: Paged[ItemView]
    others_carry: bool
    lines: list[str]
    veils: list[str]
    consents: bool
    languages: dict[str, str]


class HandoutList(Context, frozen=True, kw_only=True):
    template = "phone/handouts.html"
    titles: Paged[Title]


class ThingList(Context, frozen=True, kw_only=True):
    template = "phone/things.html"
    things: Paged[ItemView]


class Carried(Struct, frozen=True):
    holder: str
    name: str


class CarriedList(Context, frozen=True, kw_only=True):
    template = "phone/carried.html"
    things: Paged[Carried]


class Happenings(Context, frozen=True, kw_only=True):
    template = "phone/log.html"
    entries: list[list[str]]  # the latest first


class SearchResults(Context, frozen=True, kw_only=True):
    template = "phone/found.html"
    words: str
    found: Findings


class PocketPanel(Context, frozen=True, kw_only=True):
    template = "phone/pocket.html"
    who: str
    name: str


def journal_tab(visit: Visit) -> Regions:
    view, number = visit.view, visit.query.get("page", "")
    if words := visit.query.get("words", "").strip():
        return {"main": lambda: SearchResults(words=words, found=findings(visit, words, _PANELS))}
    match visit.query.get("list"):
        case "handouts":
            return {"main": HandoutList(titles=paged([Title.of(one) for one in view.handouts], _ON_A_PAGE, number))}
        case "things":
            return {"main": ThingList(things=paged(_within_reach(view), _ON_A_PAGE, number))}
        case "carried":
            return {"main": CarriedList(things=paged(_carried(view), _ON_A_PAGE, number))}
        case "log":
            return {"main": Happenings(entries=[line.told for line in reversed(visit.log(_LOG_LINES))])}
    return {"main": _front(visit)}


def pocket_panel(visit: Visit, who: str = "") -> PocketPanel:
    card = played(visit.view, who or visit.view.character)
    return PocketPanel(who=card.id, name=card.name)


def _front(visit: Visit) -> Journal:
    view, within_reach = visit.view, _within_reach(visit.view)
    return Journal(
        latest=next(iter(view.handouts), None),
        titles=paged([Title.of(one) for one in view.handouts[1:]], _TITLES_IN_FRONT),
        things=paged(within_reach, _THINGS_IN_FRONT),
        others_carry=len(within_reach) < len(view.items),
        lines=view.lines,
        veils=view.veils,
        consents=sheet(own_card(visit)).consents,
        languages=dict(languages()),
    )


def _within_reach(view: View) -> list[ItemView]:
    return [item for item in reversed(view.items) if item.holder in (None, view.character)]


def _carried(view: View) -> list[Carried]:
    others = (card for card in cards(view) if card.id != view.character)
    return [Carried(card.name, item.name) for card in others for item in view.items if item.holder == card.id]
