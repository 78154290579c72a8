"""Scoring a contest as its rolls are settled."""

from foc.rules.contests import contest_winner, forfeits_roll, score_exchange

from ..events import Part, event
from ..labels import SOMEONE
from ..sight import is_public
from ..state import State
from ..table import Table, part
from ..things import Aspect, AspectKind, Challenge, Contest, Id, Person, Roll, Team
from .turns import end_conflict

FORFEIT = event("contest.forfeit", "No part for {who} in this exchange of the contest.")
SCORED = event("contest.scored", "{team}: {n:victory|victories}, {total} in all.")
TWIST = event("contest.twist", "A tie at the top: nobody scores, and there is a twist for the Keeper to name.")
VOID = event("contest.void", "Nobody scores.")
WON = event("contest.won", "The contest goes to {team}.", memorable=True)
_TEAM = event("name.team", "{names:and}")


def team_of(state: State, who: Id | None) -> Team | None:
    return next((team for team in state.all(Team) if who in team.runners), None)


def team_label(state: State, team: Team) -> Part:
    people = [person for id in team.runners if (person := state.find(Person, id)) and not person.hidden]
    return part(_TEAM, names=people) if people else SOMEONE


def is_spent(team: Team) -> bool:
    """Whether nobody is left to roll for it in this exchange."""
    return team.result is not None or set(team.runners) <= set(team.forfeited)


def after_advantage(table: Table, who: Id | None, shifts: int) -> None:
    team = team_of(table, who)
    if team and forfeits_roll(shifts) and team.result is None and not table.secret:
        table.change(team, forfeited=(*team.forfeited, who))
        table.say(FORFEIT, who=table.get(Person, who))
        score_if_complete(table)


def score_if_complete(table: Table) -> None:
    contest, teams = table.first(Contest), table.all(Team)
    if not contest or not all(map(is_spent, teams)) or any(table.children(Roll, team.id) for team in teams):
        return
    with table.secretly(not is_public(table, contest)):
        exchange = score_exchange({team.id: team.result for team in teams}, passive=contest.passive)
        for team in teams:
            table.change(team, result=None, forfeited=())
        table.change(contest, exchange=contest.exchange + 1, passive=False)
        if exchange.winner:
            team = table.count(table.get(Team, exchange.winner), victories=exchange.victories)
            table.say(SCORED, team=team_label(table, team), n=exchange.victories, total=team.victories)
        elif exchange.twist:
            table.add(Aspect(kind=AspectKind.TWIST))
            table.say(TWIST)
        else:
            table.say(VOID)
        if winner := contest_winner({team.id: team.victories for team in table.all(Team)}):
            table.say(WON, team=team_label(table, table.get(Team, winner)))
            close(table, contest)


def close(table: Table, frame: Contest | Challenge) -> None:
    """A conflict that turned into this is paid out and cleaned up only now."""
    table.drop(frame)
    if table.conflict and table.conflict.over and not (table.first(Contest) or table.first(Challenge)):
        end_conflict(table, breather=True)
