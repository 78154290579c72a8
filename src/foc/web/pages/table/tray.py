"""What waits to be put before the players tonight, and what the Keeper has noted for later."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from foc.campaign.clues import yet_to_be_told
from foc.campaign.events import worded
from foc.campaign.notes import notes_of
from foc.campaign.plans import rooms_of
from foc.campaign.progress import filed
from foc.campaign.revelations import Way, can_be_brought, chapter_being_played, warnings, ways_of
from foc.campaign.state import State
from foc.campaign.things import Handout, KeptScene
from foc.campaign.views.shapes import DebtView, View
from foc.content import compendium
from foc.rules import chapters as written
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import keepers, npcs_in_sight, party

from ..parts.props import Listed, props_of

_OTHERS, _FINDS, _DEBTS = 5, 2, 2  # how many of the latest are in sight, besides the scene's own
_ROOMS = 3  # a plan that has waited with more than these is uncovered on its picture, or they would bury all else


class Row(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    kind: str  # as in `plan KIND`
    waits: bool = True  # it has not been revealed, given or faced
    true_name: str = ""
    about: str = ""  # from a horror's or a handout's notes, since the name is the players' and may tell nothing
    value: int | None = None
    members: int = 1
    people: list[str] | None = None  # who is meant to see it, or who holds it
    on_screen: bool = False
    page: tuple[int, int] = (1, 1)  # which the TV shows, of so many
    is_spent: bool = False  # nothing but its place is left, so that the rows below do not move


class Tray(Context, frozen=True, kw_only=True):
    template = "table/tray.html"
    rows: list[Row]
    more: int


class Behind(Struct, frozen=True, kw_only=True):
    """An investigator who has yet to be told what all the others know."""

    id: str
    name: str
    clues: list[str]


class WholeTray(Context, frozen=True, kw_only=True):
    template = "table/whole_tray.html"
    waiting: list[Row]
    npcs: list[Row]
    finds: list[Row]
    debts: list[DebtView]
    missed: list[Way]
    warnings: list[Phrase]
    behind: list[Behind]
    has_a_map: bool


class Debts(Context, frozen=True, kw_only=True):
    template = "table/debts.html"
    debts: list[DebtView]
    more: int
    loose_ends: int
    party: dict[str, str]
    date: str


def tray(visit: KeeperVisit) -> Tray:
    view, state = visit.view, visit.state
    scene = state.find(KeptScene, keepers(view).staged)
    props = props_of(state, scene) if scene else []
    rooms = {room.id for room in rooms_of(state, state.scene) if room.box}
    on_the_plan = rooms if sum(prop.made in rooms and _has_waited(prop) for prop in props) > _ROOMS else set()
    props = [prop for prop in props if prop.made not in on_the_plan]
    own = {prop.made for prop in props}

    def age(id: str) -> int:
        return state.things[id].order

    latest = {id for id in _finds(view)[-_FINDS:] if state.where(state.things[id]) == state.focus}
    rows = {row.id: row for row in _rows(visit, own | latest) if row.id not in on_the_plan}
    others = sorted(rows.keys() - own - latest, key=age)
    return Tray(
        rows=[
            *(rows.get(prop.made or "") or _spent(prop) for prop in props if prop.made in rows or _has_waited(prop)),
            *(rows[id] for id in sorted({*others[-_OTHERS:], *latest} - own, key=age)),
        ],
        more=len(others[:-_OTHERS]),
    )


def _finds(view: View) -> list[str]:
    """What is merely carried is on its holder's sheet."""
    return [item.id for item in view.items if not item.hidden and not (item.kind == "thing" and item.holder)]


def _has_waited(prop: Listed) -> bool:
    match prop.item:
        case written.Zone() | written.Aspect():
            began_there = prop.item.hidden
        case written.Npc():
            began_there = prop.item.hidden or not prop.item.zone
        case _:
            began_there = True
    return began_there and bool(prop.made or prop.used)


def _spent(prop: Listed) -> Row:
    return Row(id=prop.made or prop.id, name=prop.name, kind=prop.kind, waits=False, is_spent=True)


def _rows(visit: KeeperVisit, also: Collection[str | None]) -> Iterator[Row]:
    """All that waits, and those things and handouts that are `also` wanted."""
    view, state = visit.view, visit.state
    keeper, names = keepers(view), {card.id: card.name for card in (*view.investigators, *view.npcs)}
    offstage = {*keeper.offstage, *keeper.put_away}
    for horror in keeper.horrors:
        people = None if horror.seen_by is None else [names[id] for id in horror.seen_by]
        kind = "shock" if horror.shock else "horror"
        about = _first_line(state, horror.notes)
        yield Row(id=horror.id, name=horror.name, kind=kind, value=horror.value, people=people, about=about)
    for card in view.npcs:
        if card.hidden and card.id not in offstage:
            yield Row(
                id=card.id,
                name=card.name,
                kind="npc",
                members=card.members,
                true_name=card.true_name,
                value=card.sanity_value,
            )
    yield from (Row(id=one.id, name=one.text, kind="aspect") for one in view.aspects if one.hidden)
    yield from (Row(id=zone.id, name=zone.name, kind="zone") for zone in view.zones if zone.hidden)
    for item in view.items:
        if (item.hidden or item.id in also) and item.id not in offstage:
            people = [names[id] for id in item.known_by or [item.holder] if id in names] if item.holder else None
            yield Row(id=item.id, name=item.name, kind=item.kind, waits=item.hidden, people=people)
    for one in view.handouts:
        waits = not any(reader.has_it for reader in one.readers)
        if one.on_screen or ((waits or one.id in also) and one.id not in offstage):
            yield Row(
                id=one.id,
                name=one.name,
                kind="handout",
                about=_first_line(state, state.get(Handout, one.id).notes),
                waits=waits,
                on_screen=one.on_screen,
                page=(one.page, one.pages),
            )


def _first_line(state: State, notes: str) -> str:
    return notes and notes_of(state, notes, compendium()).text.strip().partition("\n")[0]


def whole_tray(visit: KeeperVisit) -> WholeTray:
    view, state = visit.view, visit.state
    rows = list(_rows(visit, {*_finds(view)} - filed(state)))
    chapter = chapter_being_played(state)
    untold = ((who, yet_to_be_told(state, who)) for who in state.party())
    in_sight = reversed(npcs_in_sight(view))
    return WholeTray(
        waiting=[row for row in rows if row.waits or row.on_screen],
        npcs=[Row(id=card.id, name=card.name, kind="npc", members=card.members, waits=False) for card in in_sight],
        finds=[row for row in reversed(rows) if not row.waits and row.kind != "handout"],
        debts=keepers(view).debts,
        missed=[way for way in ways_of(state, chapter) if can_be_brought(state, way)] if chapter else [],
        behind=[Behind(id=who.id, name=who.name, clues=[one.name for one in clues]) for who, clues in untold if clues],
        warnings=[worded(one) for one in warnings(state)],
        has_a_map=chapter is not None,
    )


def debts(visit: KeeperVisit) -> Debts:
    keeper = keepers(visit.view)
    shown = [debt for debt in keeper.debts if debt.pressing or debt in keeper.debts[-_DEBTS:]]
    return Debts(
        debts=shown,
        more=len(keeper.debts) - len(shown),
        loose_ends=len(keeper.loose_ends),
        party={card.id: card.name for card in party(visit.view)},
        date=visit.view.date,
    )
