"""The Sheet tab: what the investigator has to do and has suffered, round the sheet itself."""

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.views.shapes import AspectView, Card, ItemView, View
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Regions
from foc.web.render.lookups import played, rolls

from .. import action, sheets
from .bars import own_card


class Exchange(Struct, frozen=True):
    number: int
    is_own_turn: bool
    next: str  # whose it is


class Prompts(Context, frozen=True, kw_only=True):
    template = "phone/prompts.html"
    card: Card
    exchange: Exchange | None


class Condition(Context, frozen=True, kw_only=True):
    template = "phone/condition.html"
    card: Card
    held: list[AspectView]  # the scene's, on which the investigator has a free invoke
    rolling: bool


class SheetLinks(Context, frozen=True, kw_only=True):
    template = "phone/links.html"
    carried: list[ItemView]


class PocketPanel(Context, frozen=True, kw_only=True):
    template = "phone/pocket.html"
    who: str
    name: str


class PrintPanel(Context, frozen=True, kw_only=True):
    template = "phone/print.html"


def sheet_tab(visit: Visit) -> Regions:
    view, own, struggle = visit.view, own_card(visit), action.struggle(visit)
    held = [one for one in view.aspects if any(invokes.owner == own.id for invokes in one.free_invokes)]
    return {
        "main": Prompts(card=own, exchange=None if own.out else _exchange(view)),
        "struggle": struggle and replace(struggle, conflict=None),  # the prompts say whose turn it is
        "aspects": Condition(card=own, held=held, rolling=is_rolling(view)),
        "sheet": sheets.sheet(visit, own.id),
        "more": SheetLinks(carried=[item for item in view.items if item.holder == own.id and item.kind != "clue"]),
    }


def pocket_panel(visit: Visit) -> PocketPanel:
    card = played(visit.view, visit.view.character)
    return PocketPanel(who=card.id, name=card.name)


def print_panel(visit: Visit) -> PrintPanel:
    return PrintPanel()


def is_rolling(view: View) -> bool:
    """Whether the investigator has a side in an open roll."""
    return any(side.offers for roll in rolls(view) for side in (roll.actor, *roll.opposition))


def _exchange(view: View) -> Exchange | None:
    conflict = view.conflict
    if not conflict or conflict.over or all(turn.who != view.character for turn in conflict.order):
        return None
    name = next((turn.name for turn in conflict.order if turn.who == conflict.next), "")
    return Exchange(conflict.exchange, conflict.next == view.character, name)
