"""Contests and challenges"""

from collections.abc import Sequence
from typing import Annotated, Unpack

from foc.rules.actions import Action
from foc.rules.contests import read_challenge, task_refusal
from foc.rules.ladder import FAIR
from foc.rules.refusal import BadInput, Book, Refusal

from ..clerk.contests import close, score_if_complete
from ..clerk.rolls import open_roll, opposing, reopen
from ..clerk.settling import settle
from ..clerk.standings import is_spent, team_label, team_of, team_roster
from ..clerk.turns import acts
from ..events import event
from ..labels import quoted
from ..language.references import Own, Rollable, Who, named, things
from ..language.values import Name, RankValue, Words
from ..language.verbs import verb
from ..table import Table
from ..things import Challenge, Contest, Person, Roll, RollKind, Task, Team
from .conflicts import WAITS
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out

CONTEST = event("contest.started", "A contest, to three victories: {teams:semicolons}.")
CALLED_OFF = event("contest.ended", "The contest is called off.")
SITS_OUT = event("contest.sits-out", "No roll for {team} in this exchange.")
CHALLENGE = event("challenge.started", "A challenge: {name}")
TASK = event("task.added", "Task: {name}, {skill:term} against {difficulty:ladder}.")
CHALLENGE_ENDED = event("challenge.ended", "The challenge is over.")
ACHIEVED = event("challenge.achieved", "Achieved: {tasks:and}.")
AT_A_COST = event("challenge.cost", "At a minor cost: {tasks:and}.")
BOUGHT = event("challenge.bought", "At a serious cost: {tasks:and}.")
FAILED = event("challenge.failed", "Failed, unless bought at a serious cost: {tasks:and}.")
UNTRIED = event("challenge.untried", "Not tried: {tasks:and}.")

TaskName = Annotated[Task, named("task", things(Task), hint="TASK")]


@verb("contest start", bare="vs", examples=["contest start Linda Mark vs Thomas --name The chase"])
def start_contest(
    table: Table, who: Sequence[Who], *, vs: Sequence[Who] = (), third: Sequence[Who] = (), name: Name = ""
) -> None:
    """Begin a contest between sides. With no “vs”, each one named is a side.

    In each exchange, each side rolls with “contest roll”; no roll closes before all are made, and “done” then scores
    them. A conflict that turns into a contest is paid out and cleaned up when the contest ends.
    """
    sides = [side for side in (who, vs, third) if side] if vs else [[person] for person in who]
    runners = [person.id for side in sides for person in side]
    if len(sides) < 2 or len(set(runners)) < len(runners):
        raise BadInput("usage", "A contest needs at least two sides, and nobody on two.")
    if table.first(Contest) or table.secret:
        raise Refusal("contest", "There is one contest at a time, and in plain sight.")
    contest = table.add(Contest(name=name))
    teams = [table.add(Team(parent=contest.id, runners=tuple(person.id for person in side))) for side in sides]
    table.say(CONTEST, teams=[team_roster(table, team) for team in teams])
    if table.conflict:
        table.change(table.conflict, over=True)
        table.say(WAITS)


def _team(table: Table, who: Person) -> Team:
    if team := team_of(table.sight, who.id):
        return team
    raise Refusal("no-contest", "{who} is in no contest.", who=who.name)


@verb(
    "contest roll",
    players=True,
    bare=f"vs {BARE}",
    keeper_only=f"{KEEPER_ONLY} vs",
    examples=["contest roll Mark athletics helpers Linda", "contest roll Thomas drive vs 2"],
)
def contest_roll(table: Table, who: Own, skill: Rollable, *, vs: RankValue | None = None, **how: Unpack[How]) -> None:
    """Roll for one's side of the contest: head to head, or “vs” an obstacle, when shifts are compared.

    The first obstacle of an exchange holds for every side that has none of its own.
    """
    team = _team(table, who)
    if table.secret:
        raise Refusal("not-secret", "A contest is rolled in plain sight.")
    if table.children(Roll, team.id):
        raise (
            Refusal("contest-rolled", "That side has rolled in this exchange.", Book.CORE)
            .instead("Others can help.")
            .typed("Typed: “assist”.")
        )
    if who.id in team.forfeited:
        table.obey(Refusal("forfeit", "{who}'s failed advantage cost this exchange's roll.", Book.CORE, who=who.name))
    side = acting_side(table, who, skill, Action.OVERCOME, how)
    obstacle = [] if vs is None else [opposing(table, vs)]
    made = open_roll(table, Roll(kind=RollKind.CONTEST, parent=team.id), side, *obstacle)
    reopen(table, table.sides(made)[0])
    carry_out(table, made, how)


@verb("contest skip", examples=["contest skip Thomas"])
def contest_skip(table: Table, who: Who) -> None:
    """Let a side go without a roll in this exchange."""
    team = _team(table, who)
    if is_spent(team) or table.children(Roll, team.id):
        raise Refusal("contest-rolled", "That side has had its turn in this exchange.", Book.CORE)
    table.say(SITS_OUT, team=team_label(table, table.change(team, forfeited=team.runners)))
    score_if_complete(table)


@verb("contest end", examples=["contest end"])
def end_contest(table: Table) -> None:
    """Call the contest off. It ends by itself at three victories."""
    if not (contest := table.first(Contest)):
        raise Refusal("no-contest", "No contest is running.")
    table.say(CALLED_OFF)
    close(table, contest)


def _challenge(table: Table) -> Challenge:
    if not (challenge := table.sight.first(Challenge)):
        raise Refusal("no-challenge", "No challenge is running.").typed("Begin one with “challenge start”.")
    return challenge


@verb("challenge start", examples=["challenge start Hold the chapel"])
def start_challenge(table: Table, name: Name) -> None:
    """Begin a challenge: several tasks with different skills, read together at its end."""
    if table.first(Challenge) or table.secret:
        raise Refusal("challenge", "There is one challenge at a time, and in plain sight.")
    table.add(Challenge(name=name))
    table.say(CHALLENGE, name=name)


@verb("task add", examples=["task add Bar the doors crafts 3"])
def add_task(table: Table, name: Words, skill: Rollable, difficulty: RankValue = FAIR) -> None:
    """Add a task to the challenge."""
    challenge = _challenge(table)
    table.obey(task_refusal(Action.OVERCOME, skill, [task.skill for task in table.all(Task)]))
    task = table.add(Task(parent=challenge.id, name=name, skill=skill, difficulty=difficulty))
    table.say(TASK, name=task, skill=skill, difficulty=difficulty)


@verb(
    "task roll", players=True, bare=BARE, keeper_only=f"{KEEPER_ONLY} skill", examples=["task roll Mark Hold the door"]
)
def task_roll(table: Table, who: Own, task: TaskName, *, skill: Rollable | None = None, **how: Unpack[How]) -> None:
    """Roll for a task. During a fight, only in an exchange where nothing has landed on the one who rolls."""
    if task.shifts is not None or table.sight.children(Roll, task.id):
        table.obey(Refusal("task-rolled", "That task has been rolled.", Book.CORE))
    acts(table, who)
    if (fighter := table.fighter(who.id)) and fighter.harried:
        table.obey(Refusal("harried", "{who} is too hard pressed in this exchange.", Book.CORE, who=who.name))
    side = acting_side(table, who, skill or task.skill, Action.OVERCOME, how)
    made = Roll(kind=RollKind.OVERCOME, parent=task.id)
    carry_out(table, open_roll(table, made, side, opposing(table, task.difficulty)), how)


def roll_if_awaited(table: Table, who: Person, skill: str, how: How) -> bool:
    """Make the roll for their side of the contest, or for the one task of this skill, if either is still to make."""
    sight = table.sight
    team = team_of(sight, who.id)
    tasks = [task for task in sight.all(Task) if task.skill == skill and task.shifts is None and not task.hidden]
    if table.secret:
        return False
    if team and not sight.children(Roll, team.id):
        contest_roll(table, who, skill, **how)
    elif len(tasks) == 1 and not (who.is_npc or sight.children(Roll, tasks[0].id)):
        task_roll(table, who, tasks[0], **how)
    else:
        return False
    return True


@verb("challenge end", examples=["challenge end"])
def end_challenge(table: Table) -> None:
    """Close the tasks' open rolls, and read the results together."""
    challenge = _challenge(table)
    for roll in table.all(Roll):
        if table.find(Task, roll.parent) and not table.sides(roll)[0].waiting:
            settle(table, roll)
    tasks = {task.id: task for task in table.all(Task) if not task.hidden}
    rolled = {id: task.shifts for id, task in tasks.items() if task.shifts is not None}
    reading = read_challenge(rolled, bought=[id for id, task in tasks.items() if task.bought])
    untried = tuple(id for id, task in tasks.items() if task.shifts is None)
    table.say(CHALLENGE_ENDED)
    for code, ids in (
        (ACHIEVED, reading.achieved),
        (AT_A_COST, reading.at_a_cost),
        (BOUGHT, reading.at_a_serious_cost),
        (FAILED, reading.failed),
        (UNTRIED, untried),
    ):
        if ids:
            table.say(code, tasks=[quoted(tasks[id].name) for id in ids])
    close(table, challenge)
