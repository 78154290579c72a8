"""A seat's whole view."""

from functools import partial

from foc.rules.actions import outcome_of
from foc.rules.compendium import Compendium
from foc.rules.words import Translate, english

from ..chapters import offstage, staged_scene, upcoming
from ..clerk.contests import is_spent, team_label
from ..clerk.debts import is_due, loose_ends
from ..clerk.rolls import in_hand
from ..clerk.turns import side_of, standing, turn_order
from ..house_settings import SETTINGS, written
from ..labels import SOMETHING
from ..memo import Memo
from ..seats import KEEPER, Seat
from ..state import State
from ..things import (
    Challenge,
    Compel,
    Contest,
    Debt,
    Hit,
    Horror,
    Item,
    KeptChapter,
    KeptSpell,
    Person,
    Roll,
    Side,
    Task,
    Team,
    Test,
    Zone,
)
from . import shapes
from .cards import aspect_text, aspects_on, card, item_view
from .chapters import chapter_view, horror_view, scene_view
from .handouts import handouts
from .rolls import hit_view, roll_view, test_view
from .viewer import Viewer, piece


def view(
    state: State, seat: Seat, compendium: Compendium, translate: Translate = english, memo: Memo | None = None
) -> shapes.View:
    """Views that are built with one `memo` share the pieces that are the same in them."""
    viewer = Viewer(state, seat, translate, memo := memo or Memo())
    game, common, rolls = viewer.game, viewer.upon(), in_hand(viewer)
    if game.curtain and seat.role == "screen":
        return shapes.View(role=seat.role, character=None, title=game.title, curtain=True)
    return shapes.View(
        role=seat.role,
        character=viewer.seat.character,
        title=game.title,
        curtain=game.curtain and seat.is_keeper,
        date=game.date,
        place=game.place,
        scene=game.scene,
        scenario=game.scenario,
        session=game.session,
        in_session=game.in_session,
        house=_house(common),
        lines=list(game.lines),
        veils=list(game.veils),
        investigators=[card(viewer.upon(person.id), person) for person in viewer.investigators()],
        npcs=_npcs(common),
        archive=[card(viewer.upon(person.id), person) for person in viewer.all(Person) if person.dead],
        aspects=aspects_on(common, None),
        zones=_zones(common),
        items=_items(viewer),
        handouts=_handouts(Viewer(state, KEEPER, translate, memo), viewer.seat, compendium),
        conflict=_conflict(common),
        contest=_contest(common),
        challenge=_challenge(common),
        rolls=[roll_view(viewer, roll) for roll in rolls if not viewer.find(Test, roll.parent)],
        tests=[seen for test in reversed(viewer.all(Test)) if (seen := test_view(viewer, test)).rows],
        open=list(dict.fromkeys((viewer.find(Test, roll.parent) or roll).id for roll in rolls)),
        hits=[hit_view(viewer, hit) for hit in viewer.all(Hit)],
        compels=[_compel(viewer, compel) for compel in viewer.all(Compel)],
        keeper=_keeper(viewer) if seat.is_keeper else None,
    )


@piece
def _house(viewer: Viewer) -> dict[str, str]:
    return {name: written(getattr(viewer.house, name)) for name in SETTINGS}


@piece
def _npcs(viewer: Viewer) -> list[shapes.Card]:
    return [card(viewer, person) for person in viewer.living() if person.is_npc]


def _handouts(whole: Viewer, seat: Seat, compendium: Compendium) -> list[shapes.HandoutView]:
    return whole.inquiry.piece((handouts, seat), partial(handouts, whole, seat, compendium), compendium)


@piece
def _items(viewer: Viewer) -> list[shapes.ItemView]:
    return [item_view(viewer, item) for item in viewer.all(Item)]


@piece
def _zones(viewer: Viewer) -> list[shapes.ZoneView]:
    return [_zone(viewer, zone) for zone in viewer.all(Zone)]


def _zone(viewer: Viewer, zone: Zone) -> shapes.ZoneView:
    borders = [other.id for other in viewer.all(Zone) if other.id in zone.borders or zone.id in other.borders]
    return shapes.ZoneView(
        id=zone.id, name=zone.name, hidden=zone.hidden, borders=borders, aspects=aspects_on(viewer, zone.id)
    )


@piece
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
    waiting = next((fighter.who for fighter in standing(viewer) if not fighter.acted), None)
    return shapes.ConflictView(
        kind=conflict.kind, exchange=conflict.exchange, over=conflict.over, order=order, next=waiting
    )


@piece
def _contest(viewer: Viewer) -> shapes.ContestView | None:
    if not (contest := viewer.first(Contest)):
        return None
    teams = [
        shapes.TeamView(
            name=viewer.text(team_label(viewer, team)),
            runners=[id for id in team.runners if id in viewer.things],
            victories=team.victories,
            to_roll=not is_spent(team) and not viewer.children(Roll, team.id),
        )
        for team in viewer.all(Team)
    ]
    return shapes.ContestView(name=contest.name, exchange=contest.exchange, teams=teams)


@piece
def _challenge(viewer: Viewer) -> shapes.ChallengeView | None:
    if not (challenge := viewer.first(Challenge)):
        return None
    tasks = [
        shapes.TaskView(
            id=task.id,
            name=task.name,
            skill=task.skill,
            difficulty=task.difficulty,
            rolling=bool(viewer.children(Roll, task.id)),
            outcome=None if task.shifts is None else outcome_of(task.shifts),
        )
        for task in viewer.all(Task)
    ]
    return shapes.ChallengeView(name=challenge.name, tasks=tasks)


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


@piece
def _loose_ends(viewer: Viewer) -> list[str]:
    return [viewer.text(end) for end in loose_ends(viewer)]


@piece
def _chapters(viewer: Viewer) -> list[shapes.ChapterView]:
    return [chapter_view(viewer, chapter) for chapter in viewer.all(KeptChapter)]


@piece
def _upcoming(viewer: Viewer) -> list[shapes.SceneView]:
    return [scene_view(viewer, scene) for scene in upcoming(viewer)]


@piece
def _offstage(viewer: Viewer) -> list[str]:
    return [person.id for person in offstage(viewer)]


@piece
def _keeper(viewer: Viewer) -> shapes.KeeperView:
    rolling = {side.who for side in viewer.all(Side)}
    debts = [
        shapes.DebtView(
            id=debt.id,
            text=debt.text,
            person=person.name if (person := viewer.find(Person, debt.person)) else "",
            due=debt.due,
            pressing=is_due(viewer, debt) or (debt.person is not None and debt.person in rolling),
        )
        for debt in viewer.all(Debt)
    ]
    return shapes.KeeperView(
        pool=viewer.game.pool,
        carried=viewer.game.carried,
        horrors=[horror_view(viewer, horror) for horror in viewer.all(Horror)],
        debts=debts,
        loose_ends=_loose_ends(viewer),
        chapters=_chapters(viewer),
        staged=staged.id if (staged := staged_scene(viewer)) else None,
        upcoming=_upcoming(viewer),
        offstage=_offstage(viewer),
        spells=[kept.spell for kept in viewer.all(KeptSpell)],
    )
