"""Scoring a contest's exchange, once every side has rolled and has nothing to add."""

from foc.rules.contests import contest_winner, forfeits_roll, score_exchange
from foc.rules.refusal import Book, Refusal

from ..events import event
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Challenge, Contest, Id, Person, Team
from .rolls import pay_for_psychoses
from .standings import awaited, exchange_rolls, standings, team_label, team_of
from .turns import end_conflict
from .unpaid import unpaid

FORFEIT = event("contest.forfeit", "No part for {who} in this exchange of the contest.")
SCORED = event("contest.scored", "{team}: {n:victory|victories}, {total} in all.")
TWIST = event("contest.twist", "A tie at the top: nobody scores, and there is a twist for the Keeper to name.")
VOID = event("contest.void", "Nobody scores.")
WON = event("contest.won", "The contest goes to {team}.", memorable=True)
UNPAID = event("conflict.unpaid", "Harm is still unsettled for {names:and}, so the conflict is the Keeper's to end.")


def after_advantage(table: Table, who: Id | None, shifts: int) -> None:
    team = team_of(table, who)
    if team and forfeits_roll(shifts) and not table.secret:
        table.change(team, forfeited=(*team.forfeited, who))
        table.say(FORFEIT, who=table.get(Person, who))
        score_if_complete(table)


def score_if_complete(table: Table) -> None:
    contest, teams, rolls = table.first(Contest), table.all(Team), exchange_rolls(table)
    agreed = all(roll.closing or all(side.ready for side in table.sides(roll)) for roll in rolls)
    if not contest or awaited(table) or not agreed:
        return
    standing = standings(table)
    if len(against_obstacles := {one.obstacle is not None for one in standing}) > 1:
        refusal = Refusal("no-obstacle", "One side rolled against an obstacle, so all must.", Book.CORE)
        raise refusal.instead("The Keeper names it.").typed("Typed: “difficulty”.")
    with table.secretly(not is_public(table, contest)):
        exchange = score_exchange({one.team.id: one.result for one in standing}, passive=any(against_obstacles))
        for roll in rolls:
            pay_for_psychoses(table, table.sides(roll))
            table.drop(roll)
        for team in teams:
            table.change(team, forfeited=())
        table.change(contest, exchange=contest.exchange + 1)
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
    if not (table.conflict and table.conflict.over) or table.first(Contest) or table.first(Challenge):
        return
    if victims := unpaid(table, secrets=False):
        table.say(UNPAID, names=victims)
    else:
        end_conflict(table, breather=True)
