"""The panels of things, clues and tomes."""

from foc.campaign.eligibility import giving_refusal
from foc.campaign.progress import chapter_in_hand
from foc.campaign.things import KeptScene
from foc.campaign.views.shapes import Card, ItemView
from foc.rules import Skill
from foc.rules import chapters as written
from foc.rules.matching import meant_by
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import at_hand, by_id, cards, keepers, on_stage, party

from ..clues.knowledge import Knowledge, in_sight, knowledge
from ..clues.pointers import Pointers, pointers
from ..notes.text import Text, on_a_card
from ..parts.choices import known_spells, specialities_of
from ..parts.props import props_of


class ItemPanel(Context, frozen=True, kw_only=True):
    template = "table/item.html"
    item: ItemView
    notes: Text
    holder: str
    may_give: bool
    receivers: dict[str, str]
    readers: list[Card]
    reader: str | None
    knowledge: Knowledge | None  # of a clue


class NewItem(Context, frozen=True, kw_only=True):
    template = "table/new_item.html"
    kind: str
    holders: list[tuple[str, str]]
    languages: list[str]
    spells: list[str]
    pointers: Pointers


def item(visit: Visit, id: str) -> ItemPanel:
    view = visit.view
    found = by_id(view.items, id)
    return ItemPanel(
        item=found,
        notes=on_a_card(visit.state, found.notes) if isinstance(visit, KeeperVisit) else Text(),
        holder=next((card.name for card in cards(view) if card.id == found.holder), ""),
        knowledge=knowledge(visit, found) if found.kind == "clue" else None,
        may_give=not giving_refusal(visit.seat, found.holder),
        receivers={card.id: card.name for card in on_stage(view) if card.id != found.holder},
        readers=party(view) if found.kind == "tome" else [],
        reader=found.holder or (_meant_reader(visit, id) if isinstance(visit, KeeperVisit) else None),
    )


def _meant_reader(visit: KeeperVisit, tome: str) -> str | None:
    """Whom the running scene expects to read a tome that it has put out."""
    scene, investigators = visit.state.find(KeptScene, keepers(visit.view).staged), visit.view.investigators
    for prop in props_of(visit.state, scene) if scene else ():
        if prop.made == tome and isinstance(prop.item, written.Find) and prop.item.reader:
            found = meant_by(prop.item.reader, [card.name for card in investigators])
            return investigators[found[0]].id if len(found) == 1 else None
    return None


def new_item(visit: KeeperVisit, kind: str = "clue") -> NewItem:
    if kind not in ("clue", "thing", "tome"):
        raise Gone(kind)
    view = visit.view
    return NewItem(
        kind=kind,
        holders=[(card.id, card.name) for card in at_hand(view)],
        pointers=pointers(visit.state, chapter_in_hand(visit.state), None, in_sight(visit.state)),
        languages=specialities_of(Skill.LANGUAGE),
        spells=[spell.name for spell in known_spells(view)],
    )
