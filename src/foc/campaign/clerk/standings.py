"""Reading a contest's exchange as it stands: each side's result, and who leads."""

from collections.abc import Sequence

from msgspec import Struct

from foc.rules.contests import leaders

from ..events import Part, event
from ..labels import SOMEONE
from ..state import State
from ..table import part
from ..things import Id, Person, Roll, Side, Team

_LEADS = event("contest.leads", "{results:semicolons}. In the lead: {team}.")
_LEVEL = event("contest.level", "{results:semicolons}. It is a tie at the top.")
_AWAITS = event("contest.awaits", "Still to roll: {teams:semicolons}.")
_TEAM = event("name.team", "{names:and}")
_CROWD = event("name.large-team", "{who} and {n:other|others}")
_RESULT = event("contest.result", "{team} {result}")
_TOTAL = event("contest.total", "{total:signed}")
_SHIFTS = event("contest.shifts", "{total:signed} against {obstacle:signed}")


class Standing(Struct, frozen=True):
    team: Team
    total: int
    obstacle: int | None

    @property
    def result(self) -> int:
        return self.total - (self.obstacle or 0)

    @property
    def told(self) -> Part:
        if self.obstacle is None:
            return part(_TOTAL, total=self.total)
        return part(_SHIFTS, total=self.total, obstacle=self.obstacle)


def team_of(state: State, who: Id | None) -> Team | None:
    return next((team for team in state.all(Team) if who in team.runners), None)


def team_roster(state: State, team: Team) -> Part:
    people = _in_sight(state, team)
    return part(_TEAM, names=people) if people else SOMEONE


def team_label(state: State, team: Team) -> Part:
    """For a sentence that is told again and again, which a whole party's names would drown."""
    people = _in_sight(state, team)
    return part(_CROWD, who=people[0], n=len(people) - 1) if len(people) > 3 else team_roster(state, team)


def _in_sight(state: State, team: Team) -> list[Person]:
    return [person for id in team.runners if (person := state.find(Person, id)) and not person.hidden]


def is_spent(team: Team) -> bool:
    """Whether nobody is left to roll for it in this exchange."""
    return set(team.runners) <= set(team.forfeited)


def exchange_rolls(state: State) -> list[Roll]:
    return [roll for roll in state.all(Roll) if state.find(Team, roll.parent)]


def rivals_of(state: State, roll: Roll) -> list[Side]:
    """Those who have rolled for the other sides, if this is a roll of the contest."""
    rolls = exchange_rolls(state) if state.find(Team, roll.parent) else []
    return [state.sides(other)[0] for other in rolls if other.id != roll.id]


def is_rival(state: State, who: Id | None, roll: Roll) -> bool:
    """Whether this is the roll of another side than theirs."""
    team = state.find(Team, roll.parent)
    return team is not None and team_of(state, who) not in (None, team)


def shared_obstacle(state: State) -> int | None:
    """The first that was named in this exchange holds for every side that has none of its own."""
    named = [side for roll in exchange_rolls(state) for side in state.sides(roll)[1:]]
    return min(named, key=lambda side: side.order).rank if named else None


def standings(state: State) -> list[Standing]:
    """Of the sides whose dice have fallen."""
    found, shared = [], shared_obstacle(state)
    for team in state.all(Team):
        for roll in state.children(Roll, team.id):
            runner, *own = state.sides(roll)
            if not runner.waiting:
                found.append(Standing(team, runner.total, own[0].total if own else shared))
    return found


def awaited(state: State) -> list[Team]:
    """The sides whose dice have yet to fall."""

    def is_awaited(team: Team) -> bool:
        rolls = state.children(Roll, team.id)
        is_there = any(state.find(Person, id) for id in team.runners)  # one who is struck out cannot even be skipped
        return state.sides(rolls[0])[0].waiting if rolls else is_there and not is_spent(team)

    return list(filter(is_awaited, state.all(Team)))


def in_the_lead(standing: Sequence[Standing]) -> list[Id]:
    """Nobody leads until there is someone to lead."""
    return leaders({one.team.id: one.result for one in standing}) if len(standing) > 1 else []


def how_it_stands(state: State) -> list[Part]:
    """Sentences: the results and who leads, and who has yet to roll."""
    standing, told = standings(state), []
    results = [part(_RESULT, team=team_label(state, one.team), result=one.told) for one in standing]
    match in_the_lead(standing):
        case [leader]:
            told.append(part(_LEADS, results=results, team=team_label(state, state.get(Team, leader))))
        case [_, *_]:
            told.append(part(_LEVEL, results=results))
    if teams := awaited(state):
        told.append(part(_AWAITS, teams=[team_label(state, team) for team in teams]))
    return told
