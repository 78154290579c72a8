"""The NPCs who are in sight: their names at rest, and in play what they roll."""

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.strangers import stranger
from foc.campaign.things import Person
from foc.campaign.views.shapes import Card, View, ZoneView
from foc.content import strangers
from foc.rules import Skill
from foc.rules.rolls import rolls_at
from foc.rules.strangers import Stranger
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import npcs_in_sight, sheet

from ..parts.choices import all_skills
from ..parts.queries import number_in
from .party import is_news

_LATEST = 5  # besides those who fight


class Company(Context, frozen=True, kw_only=True):
    template = "table/company.html"
    npcs: list[Card]
    more: int


class Opponent(Struct, frozen=True, kw_only=True):
    card: Card
    skills: dict[str, int]  # as they would be rolled
    spells: list[str]


class Opposition(Context, frozen=True, kw_only=True):
    template = "table/opposition.html"
    npcs: list[Opponent]
    more: int
    next: str | None
    rolling: bool


class NewNpc(Context, frozen=True, kw_only=True):
    template = "table/new_npc.html"
    skills: list[str]
    zones: list[ZoneView]
    stranger: Stranger
    nth: int
    languages: list[str]  # that there are names in


def company(visit: KeeperVisit) -> Company:
    shown, more = _in_sight(visit.view)
    return Company(npcs=[replace(_with_news(card), stress={}) for card in shown], more=more)


def opposition(visit: KeeperVisit) -> Opposition:
    view = visit.view
    shown, more = _in_sight(view)
    return Opposition(
        npcs=[_opponent(card, visit.state.get(Person, card.id)) for card in shown],
        more=more,
        next=view.conflict.next if view.conflict else None,
        rolling=bool(view.open),
    )


def _in_sight(view: View) -> tuple[list[Card], int]:
    """An NPC who was never sent away may be months old, so only the latest are shown, and the rest counted."""
    everyone = npcs_in_sight(view)
    fighting = {turn.who for turn in view.conflict.order} if view.conflict else set()
    wanted = fighting | {card.id for card in everyone[-_LATEST:]}
    shown = [card for card in everyone if card.id in wanted]
    return shown, len(everyone) - len(shown)


def _with_news(card: Card) -> Card:
    return replace(card, sheet=None, aspects=list(filter(is_news, card.aspects)))


def _opponent(card: Card, person: Person) -> Opponent:
    return Opponent(
        card=_with_news(card),
        skills={name: rolls_at(person, name) for name in sheet(card).skills if name != Skill.EDUCATION},
        spells=[spell.name for spell in person.spells],
    )


def new_npc(visit: KeeperVisit, nth: str = "", speaks: str = "") -> NewNpc:
    lists, number = strangers(), number_in(nth) or 0
    language = speaks if speaks in lists.names else ""
    return NewNpc(
        skills=all_skills(visit.house),
        zones=visit.view.zones,
        stranger=stranger(visit.state, lists, visit.translate, nth=number, language=language),
        nth=number,
        languages=list(lists.names),
    )
