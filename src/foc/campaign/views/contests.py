"""A contest and a challenge, as they stand."""

from foc.rules.actions import outcome_of

from ..clerk.standings import in_the_lead, is_spent, shared_obstacle, standings, team_roster
from ..things import Challenge, Contest, Roll, Task, Team
from .shapes import ChallengeView, ContestView, TaskView, TeamView
from .viewer import Viewer


def contest_view(viewer: Viewer) -> ContestView | None:
    if not (contest := viewer.first(Contest)):
        return None
    rolled = {one.team.id: one for one in standings(viewer)}
    leading = in_the_lead(list(rolled.values()))
    teams = [
        TeamView(
            name=viewer.text(team_roster(viewer, team)),
            runners=[id for id in team.runners if id in viewer.things],
            victories=team.victories,
            to_roll=not is_spent(team) and not viewer.children(Roll, team.id),
            total=standing.total if standing else None,
            obstacle=standing.obstacle if standing else None,
            result=viewer.text(standing.told) if standing else "",
            leads=leading == [team.id],
            tied=len(leading) > 1 and team.id in leading,
        )
        for team in viewer.all(Team)
        for standing in [rolled.get(team.id)]
    ]
    return ContestView(name=contest.name, exchange=contest.exchange, teams=teams, obstacle=shared_obstacle(viewer))


def challenge_view(viewer: Viewer) -> ChallengeView | None:
    if not (challenge := viewer.first(Challenge)):
        return None
    tasks = [
        TaskView(
            id=task.id,
            name=task.name,
            skill=task.skill,
            difficulty=task.difficulty,
            rolling=bool(viewer.children(Roll, task.id)),
            outcome=None if task.shifts is None else outcome_of(task.shifts),
            bought=task.bought,
        )
        for task in viewer.all(Task)
    ]
    return ChallengeView(name=challenge.name, tasks=tasks)
