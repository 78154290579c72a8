"""A seat's whole view."""

from functools import cached_property

from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.words import Translate, english

from ..chapters import offstage, staged_scene, upcoming
from ..clerk.debts import is_due, loose_ends
from ..clerk.rolls import in_hand
from ..clerk.turns import side_of, turn_order
from ..house_settings import SETTINGS, written
from ..labels import SOMETHING
from ..seats import SCREEN, Seat
from ..state import State
from ..things import (
    Compel,
    Debt,
    Hit,
    Horror,
    Item,
    KeptChapter,
    KeptSpell,
    Person,
    Roll,
    Side,
    Test,
    Zone,
)
from . import shapes
from .cards import aspect_text, aspects_on, card, item_view
from .chapters import chapter_view, horror_view, scene_view
from .contests import challenge_view, contest_view
from .handouts import handouts
from .rolls import hit_view, roll_view, test_view
from .viewer import Viewer


def view(state: State, seat: Seat, compendium: Compendium, translate: Translate = english) -> shapes.View:
    return Views(state, compendium, translate).of(seat)


class Views:
    """The views of one state in one language. Each is built once, and so is what the players and the screen share."""

    def __init__(self, state: State, compendium: Compendium, translate: Translate = english) -> None:
        self._state, self._compendium, self._translate = state, compendium, translate
        self._built: dict[Seat, shapes.View] = {}

    def of(self, seat: Seat) -> shapes.View:
        if seat not in self._built:
            self._built[seat] = self._build(Viewer(self._state, seat, self._translate))
        return self._built[seat]

    @cached_property
    def _public(self) -> shapes.View:
        return _table(Viewer(self._state, SCREEN, self._translate))

    def _build(self, viewer: Viewer) -> shapes.View:
        seat = viewer.seat
        if viewer.game.curtain and seat.role == "screen":
            return shapes.View(role=seat.role, character=None, title=viewer.game.title, curtain=True)
        table = _table(viewer) if seat.is_keeper else self._public
        if seat.character:
            table = _with_own(viewer, table)
        read = handouts(self._state, seat, self._compendium)
        return replace(table, role=seat.role, character=seat.character, handouts=read)


def _table(viewer: Viewer) -> shapes.View:
    """As the Keeper sees it, or anyone at all."""
    game, rolls = viewer.game, in_hand(viewer)
    investigators, npcs, archive = _cards(viewer)
    return shapes.View(
        role=viewer.seat.role,
        character=None,
        title=game.title,
        curtain=game.curtain and viewer.is_keeper,
        date=game.date,
        place=game.place,
        scene=game.scene,
        scenario=game.scenario,
        session=game.session,
        in_session=game.in_session,
        house=_house(viewer),
        lines=list(game.lines),
        veils=list(game.veils),
        investigators=investigators,
        npcs=npcs,
        archive=archive,
        aspects=aspects_on(viewer, None),
        zones=_zones(viewer),
        items=_items(viewer),
        conflict=_conflict(viewer),
        contest=contest_view(viewer),
        challenge=challenge_view(viewer),
        rolls=[roll_view(viewer, roll) for roll in rolls if not viewer.find(Test, roll.parent)],
        tests=[seen for test in reversed(viewer.all(Test)) if (seen := test_view(viewer, test)).rows],
        open=list(dict.fromkeys((viewer.find(Test, roll.parent) or roll).id for roll in rolls)),
        hits=[hit_view(viewer, hit) for hit in viewer.all(Hit)],
        compels=[_compel(viewer, compel) for compel in viewer.all(Compel)],
        keeper=_keeper(viewer) if viewer.is_keeper else None,
    )


def _cards(viewer: Viewer) -> tuple[list[shapes.Card], list[shapes.Card], list[shapes.Card]]:
    cards = [card(viewer, person) for person in viewer.all(Person)]
    living = [one for one in cards if not one.dead]
    return [one for one in living if not one.npc], [one for one in living if one.npc], [c for c in cards if c.dead]


def _with_own(viewer: Viewer, table: shapes.View) -> shapes.View:
    """A player sees what anyone does, and more of whatever concerns their own investigator."""
    me = viewer.get(Person, viewer.seat.character)

    def cards(seen: list[shapes.Card]) -> list[shapes.Card]:
        return [card(viewer, me) if one.id == me.id else one for one in seen]

    def rolls(seen: list[shapes.RollView]) -> list[shapes.RollView]:
        own = {side.parent for side in viewer.all(Side) if side.who == me.id} if seen else ()
        return [roll_view(viewer, viewer.get(Roll, one.id)) if one.id in own else one for one in seen]

    return replace(
        table,
        investigators=cards(table.investigators),
        archive=cards(table.archive),
        items=_items(viewer),
        rolls=rolls(table.rolls),
        tests=[replace(test, rows=rolls(test.rows)) for test in table.tests],
        hits=[hit_view(viewer, viewer.get(Hit, hit.id)) if hit.who == me.id else hit for hit in table.hits],
    )


def _house(viewer: Viewer) -> dict[str, str]:
    return {name: written(getattr(viewer.house, name)) for name in SETTINGS}


def _items(viewer: Viewer) -> list[shapes.ItemView]:
    return [item_view(viewer, item) for item in viewer.all(Item)]


def _zones(viewer: Viewer) -> list[shapes.ZoneView]:
    return [_zone(viewer, zone) for zone in viewer.all(Zone)]


def _zone(viewer: Viewer, zone: Zone) -> shapes.ZoneView:
    borders = [other.id for other in viewer.all(Zone) if other.id in zone.borders or zone.id in other.borders]
    return shapes.ZoneView(
        id=zone.id,
        name=zone.name,
        hidden=zone.hidden,
        borders=borders,
        aspects=aspects_on(viewer, zone.id),
        notes=zone.notes if viewer.is_keeper else "",
    )


def _conflict(viewer: Viewer) -> shapes.ConflictView | None:
    if not (conflict := viewer.conflict):
        return None
    order = [
        shapes.Turn(
            who=who.id, name=who.name, side=side_of(viewer, one), acted=one.acted, guarding=one.guarding, out=who.out
        )
        for one in turn_order(viewer)
        for who in [viewer.get(Person, one.who)]
    ]
    waiting = next((turn.who for turn in order if not (turn.acted or turn.out)), None)
    return shapes.ConflictView(
        kind=conflict.kind, exchange=conflict.exchange, over=conflict.over, order=order, next=waiting
    )


def _compel(viewer: Viewer, compel: Compel) -> shapes.CompelView:
    person, aspect = viewer.get(Person, compel.who), viewer.aspect(compel.aspect)
    return shapes.CompelView(
        id=compel.id,
        who=person.id,
        name=person.name,
        aspect=aspect_text(viewer, aspect) if aspect else viewer.text(SOMETHING),
        text=compel.text,
        own=compel.by == person.id,
        may_refuse=compel.by == person.id or (viewer.game.pool if person.is_npc else person.fate_points) > 0,
    )


def _debts(viewer: Viewer) -> list[shapes.DebtView]:
    rolling = {side.who for side in viewer.all(Side)}
    return [
        shapes.DebtView(
            id=debt.id,
            text=debt.text,
            person=person.name if (person := viewer.find(Person, debt.person)) else "",
            due=debt.due,
            pressing=is_due(viewer, debt) or (debt.person is not None and debt.person in rolling),
        )
        for debt in viewer.all(Debt)
    ]


def _keeper(viewer: Viewer) -> shapes.KeeperView:
    return shapes.KeeperView(
        pool=viewer.game.pool,
        carried=viewer.game.carried,
        horrors=[horror_view(viewer, horror) for horror in viewer.all(Horror)],
        debts=_debts(viewer),
        loose_ends=[viewer.text(end) for end in loose_ends(viewer)],
        chapters=[chapter_view(viewer, chapter) for chapter in viewer.all(KeptChapter)],
        staged=staged.id if (staged := staged_scene(viewer)) else None,
        upcoming=[scene_view(viewer, scene) for scene in upcoming(viewer)],
        offstage=[person.id for person in offstage(viewer)],
        spells=[kept.spell for kept in viewer.all(KeptSpell)],
    )
