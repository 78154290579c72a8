"""A seat's whole view."""

from msgspec.structs import replace

from foc.prose.mends import without_mends
from foc.rules.compendium import Compendium
from foc.rules.words import Translate, english

from ..clerk.debts import is_due, loose_ends
from ..clerk.rolls import in_hand
from ..clerk.turns import side_of, turn_order
from ..house_settings import SETTINGS, written
from ..labels import SOMETHING, scene_name
from ..progress import offstage, staged_scene, upcoming
from ..seats import SCREEN, Seat
from ..state import State
from ..things import (
    Compel,
    Debt,
    Hit,
    Horror,
    Id,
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
from .cards import aspect_text, aspects_on, card, item_view, name_card, own_items
from .chapters import chapter_view, horror_view, scene_view
from .contests import challenge_view, contest_view
from .handouts import handouts
from .pictures import with_pictures
from .rolls import hit_view, roll_view, test_view
from .scenes import left_scenes, put_away, running_scenes
from .time import event_views, track_views
from .viewer import Viewer


def view(state: State, seat: Seat, compendium: Compendium, translate: Translate = english) -> shapes.View:
    return Views(state, compendium, translate).of(seat)


class Views:
    """The views of one state in one language. Each is built once, and so is what the seats of a scene share."""

    def __init__(self, state: State, compendium: Compendium, translate: Translate = english) -> None:
        self.state, self._compendium, self._translate = state, compendium, translate
        self._built: dict[tuple[Seat, bool], shapes.View] = {}
        self._shared: dict[Id, shapes.View] = {}

    def of(self, seat: Seat, *, brief: bool = False) -> shapes.View:
        """The Keeper's `brief` view leaves out what costs the most, and is not in sight during play.

        It only names the NPCs who are offstage, and lists no sheet's problems or blanks.
        """
        brief = brief and seat.is_keeper
        if (seat, brief) not in self._built:
            self._built[seat, brief] = self._build(Viewer(self.state, seat, self._translate, brief=brief))
        return self._built[seat, brief]

    def _public(self, scene: Id) -> shapes.View:
        if scene not in self._shared:
            self._shared[scene] = _table(Viewer(self.state, SCREEN, self._translate, scene=scene))
        return self._shared[scene]

    def _build(self, viewer: Viewer) -> shapes.View:
        seat = viewer.seat
        if viewer.game.curtain and seat.role == "screen":
            return shapes.View(role=seat.role, character=None, title=viewer.game.title, curtain=True)
        table = _table(viewer) if seat.is_keeper else self._public(viewer.focus)
        if seat.character:
            table = _with_own(viewer, table)
        read = handouts(self.state, seat, self._compendium)
        return with_pictures(self.state, replace(table, role=seat.role, character=seat.character, handouts=read))


def _table(viewer: Viewer) -> shapes.View:
    """As the Keeper sees it, or anyone at all."""
    game, rolls = viewer.game, in_hand(viewer)
    keeper = _keeper(viewer) if viewer.is_keeper else None
    only_named = set(keeper.offstage if keeper and viewer.brief else ())
    cards = [name_card(viewer, one) if one.id in only_named else card(viewer, one) for one in viewer.all(Person)]
    return shapes.View(
        role=viewer.seat.role,
        character=None,
        title=game.title,
        curtain=game.curtain and viewer.is_keeper,
        showing=game.showing,
        date=game.date,
        time=game.time,
        tracks=track_views(viewer),
        place=viewer.scene.place,
        scene=scene_name(viewer, viewer.scene),
        scene_id=viewer.focus or None,
        scenes=running_scenes(viewer),
        scenario=game.scenario,
        session=game.session,
        in_session=game.in_session,
        house={name: written(getattr(viewer.house, name)) for name in SETTINGS},
        lines=list(game.lines),
        veils=list(game.veils),
        investigators=[one for one in cards if not (one.npc or one.dead)],
        npcs=[one for one in cards if one.npc and not one.dead],
        archive=[one for one in cards if one.dead],
        aspects=aspects_on(viewer, None),
        zones=[_zone(viewer, zone) for zone in viewer.all(Zone)],
        items=[item_view(viewer, item) for item in viewer.all(Item)],
        conflict=_conflict(viewer),
        contest=contest_view(viewer),
        challenge=challenge_view(viewer),
        rolls=[roll_view(viewer, roll) for roll in rolls if not viewer.find(Test, roll.parent)],
        tests=[seen for test in reversed(viewer.all(Test)) if (seen := test_view(viewer, test)).rows],
        open=list(dict.fromkeys((viewer.find(Test, roll.parent) or roll).id for roll in rolls)),
        hits=[hit_view(viewer, hit) for hit in viewer.all(Hit)],
        compels=[_compel(viewer, compel) for compel in viewer.all(Compel)],
        keeper=keeper,
    )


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
        items=own_items(viewer, table.items),
        rolls=rolls(table.rolls),
        tests=[replace(test, rows=rolls(test.rows)) for test in table.tests],
        hits=[hit_view(viewer, viewer.get(Hit, hit.id)) if hit.who == me.id else hit for hit in table.hits],
    )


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
        may_refuse=compel.by == person.id or (viewer.scene.pool if person.is_npc else person.fate_points) > 0,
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
        pool=viewer.scene.pool,
        carried=viewer.game.carried,
        horrors=[horror_view(viewer, horror) for horror in viewer.all(Horror)],
        debts=_debts(viewer),
        loose_ends=[viewer.text(end) for end in loose_ends(viewer)],
        chapters=[chapter_view(viewer, chapter) for chapter in viewer.all(KeptChapter)],
        staged=staged.id if (staged := staged_scene(viewer)) else None,
        upcoming=[scene_view(viewer, scene) for scene in upcoming(viewer)],
        offstage=[person.id for person in offstage(viewer)],
        events=event_views(viewer),
        put_away=put_away(viewer),
        notes=without_mends(viewer.scene.notes),
        left=left_scenes(viewer),
        spells=[kept.spell for kept in viewer.all(KeptSpell)],
    )
