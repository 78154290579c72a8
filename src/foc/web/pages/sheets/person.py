"""All that lies behind someone's card on the Keeper's table. One tab of it is drawn at a time."""

from foc.campaign.eligibility import Eligibility, eligibility
from foc.campaign.things import Person
from foc.campaign.views.shapes import Card, ItemView
from foc.rules.tracks import SLOTS, Severity
from foc.web.live.visit import KeeperVisit
from foc.web.render import lookups
from foc.web.render.context import Context

from ..notes.text import Text, on_a_card
from ..parts.choices import known_spells
from ..parts.file_names import file_name
from ..prepare.placing import Placing, placing
from .abilities import Abilities, sheet

_TABS = ("skills", "wounds", "sanity", "spells", "more")


class PersonPanel(Context, frozen=True, kw_only=True):
    template = "sheets/person.html"
    card: Card
    notes: Text
    eligible: Eligibility
    rolling: bool
    zones: dict[str, str]
    is_close_up: bool  # on the TV
    is_elsewhere: bool  # in another scene than the Keeper's, or left behind in one
    tab: str
    abilities: Abilities
    things: list[ItemView]
    severities: tuple[Severity, ...] = SLOTS
    teachable: list[str]
    file: str
    placing: Placing | None  # while it waits in the cast


def person_panel(visit: KeeperVisit, *, who: str, tab: str = "") -> PersonPanel:
    view = visit.view
    card, abilities = lookups.card(view, who), sheet(visit, who)
    tab = tab if tab in _TABS and not card.dead else _TABS[0]
    spells = known_spells(view) if tab == "spells" else []
    person = visit.state.get(Person, who)
    known = {spell.name for spell in abilities.spells}
    return PersonPanel(
        card=card,
        notes=on_a_card(visit.state, card.notes),
        eligible=eligibility(visit.state, person),
        rolling=bool(view.open),
        zones={zone.id: zone.name for zone in view.zones},
        is_close_up=visit.view.close_up == card.id,
        is_elsewhere=person.scene not in (None, visit.state.game.scene),
        tab=tab,
        abilities=abilities,
        things=[item for item in view.items if item.holder == who and not item.known_by],
        teachable=[spell.name for spell in spells if spell.name not in known],
        file=file_name(card.name, "yaml"),
        placing=placing(visit.state, person) if person.waiting else None,
    )
