"""Beginning a conflict, a contest or a challenge, and steering one that runs."""

from foc.rules.actions import Action
from foc.rules.contests import task_refusal
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import on_stage

from ...parts.choices import Named, all_skills, named


class StrugglePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/struggle.html"
    order: list[Named] | None  # of the conflict, if one runs
    in_contest: bool
    in_challenge: bool
    people: list[Named]
    party: list[str]  # of those, the ones who are on their feet
    foes: list[str]


def struggle_panel(visit: KeeperVisit) -> StrugglePanel:
    view, people = visit.view, on_stage(visit.view)
    return StrugglePanel(
        order=[Named(turn.who, turn.name) for turn in view.conflict.order] if view.conflict else None,
        in_contest=view.contest is not None,
        in_challenge=view.challenge is not None,
        people=named(people),
        party=[card.id for card in people if not card.npc and not card.out],
        foes=[card.id for card in people if card.npc and not card.out],
    )


class ChallengePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/challenge.html"
    skills: list[str]
    taken: list[str]  # by other tasks: they come last, for a Keeper who would override


def challenge_panel(visit: KeeperVisit) -> ChallengePanel:
    if not (challenge := visit.view.challenge):
        raise Gone("challenge")
    skills, used = all_skills(visit.house), [task.skill for task in challenge.tasks]
    taken = [skill for skill in skills if task_refusal(Action.OVERCOME, skill, used)]
    return ChallengePanel(skills=[skill for skill in skills if skill not in taken], taken=taken)
