"""The rolls whose purpose is given: a defence, a task, bracing for a horror, and a move."""

from foc.campaign.views.shapes import TaskView
from foc.rules.actions import Action
from foc.rules.roll_choices import USUAL_DIFFICULTY, may_roll
from foc.rules.sanity import PREPARATION
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone, SeatContext
from foc.web.render.lookups import by_id, card, on_stage, party, played, rolls

from ...parts.choices import Named, all_skills, named
from .names import open_zones, others, roller


class DefendPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/defend.html"
    roll: str
    target: Named
    defenders: list[Named]
    skills: list[str]


def defend_panel(visit: Visit, *, id: str, who: str) -> DefendPanel:
    _require_a_part(visit)
    side = by_id(by_id(rolls(visit.view), id).opposition, who, "who")
    if not side.waiting:
        raise Gone(id)
    defenders = named([card(visit.view, who), *others(visit.view, who)])
    return DefendPanel(roll=id, target=defenders[0], defenders=defenders, skills=all_skills(visit.house))


class TaskPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/task.html"
    task: TaskView
    rollers: list[Named]


def task_panel(visit: Visit, *, id: str) -> TaskPanel:
    _require_a_part(visit)
    view = visit.view
    return TaskPanel(task=by_id(view.challenge.tasks if view.challenge else (), id), rollers=named(on_stage(view)))


def _require_a_part(visit: Visit) -> None:
    seat = SeatContext.of(visit.view)
    if not seat.plays(seat.character):
        raise Gone(seat.character)


class BracePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/brace.html"
    who: Named
    difficulties: dict[str, int]  # by skill
    company: list[Named]


def brace_panel(visit: Visit, *, who: str) -> BracePanel:
    person = roller(visit, who)
    return BracePanel(
        who=Named(who, person.name),
        difficulties={str(skill): vs for skill, vs in PREPARATION.items() if may_roll(person, skill, Action.ADVANTAGE)},
        company=named(one for one in party(visit.view) if one.id != who),
    )


class MovePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/move.html"
    who: Named
    zones: list[Named]
    chosen: str
    others: list[Named]
    usual: int = USUAL_DIFFICULTY


def move_panel(visit: Visit, *, who: str, id: str = "") -> MovePanel:
    mover = played(visit.view, who)
    zones = [zone for zone in open_zones(visit.view) if zone.id != mover.zone]
    return MovePanel(who=Named(who, mover.name), zones=zones, chosen=id, others=named(others(visit.view, who)))
