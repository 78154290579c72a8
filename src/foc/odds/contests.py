"""The exact chance of winning a contest."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod

from msgspec import Struct

from foc.rules import Action, BadInput, Character, Rank, contest_winner, score_exchange, ways_to_throw
from foc.rules.contests import VICTORIES_TO_WIN, Exchange
from foc.rules.house import BY_THE_BOOK
from foc.rules.rolls import helped_by, teamwork_refusal
from foc.rules.words import Phrase

from .tactics import Terms, standing_total

MOST_SIDES = 5


class ContestOdds(Struct, frozen=True, kw_only=True):
    wins: tuple[Fraction, ...]  # for each side, in the order given
    exchanges: Fraction  # expected
    twists: Fraction  # expected ties at the top
    assumptions: tuple[Phrase, ...]


def contest_rank(side: Sequence[Character], skill: str, terms: Terms) -> Rank:
    """The best of a side leads, and all who can help do."""
    leader, *others = sorted(side, key=lambda one: -one.rank(skill))
    teamwork = sum(helped_by(helper).value for helper in others if not teamwork_refusal(leader, helper, skill))
    return standing_total(leader, skill, Action.OVERCOME, terms) + teamwork


def contest_odds(ranks: Sequence[Rank], *, passive: bool = False, dice: int = BY_THE_BOOK.dice) -> ContestOdds:
    """`ranks` are the sides' skills with any teamwork; against `passive` obstacles, less each one's difficulty."""
    if not 2 <= len(ranks) <= MOST_SIDES:
        raise BadInput("contest-sides", "The odds of a contest are worked out for 2 to {n} sides.", n=MOST_SIDES)
    sides = [str(number) for number in range(len(ranks))]
    ways = _exchanges(dict(zip(sides, ranks, strict=True)), passive, dice)
    ties = ways.pop(Exchange(twist=True), 0)
    wins, scoring = _race(sides, {exchange: Fraction(count, ways.total()) for exchange, count in ways.items()})
    twists = scoring * ties / ways.total()
    assumptions = (
        Phrase("Each side throws {n:die|dice} once an exchange.", n=dice),
        Phrase("The first to {n} victories wins; style scores two, and a tie at the top none.", n=VICTORIES_TO_WIN),
        Phrase("Nobody invokes, creates an advantage or uses a stunt, and twists change nothing."),
    )
    return ContestOdds(wins=tuple(wins.values()), exchanges=scoring + twists, twists=twists, assumptions=assumptions)


def _exchanges(ranks: Mapping[str, Rank], passive: bool, dice: int) -> Counter[Exchange]:
    ways: Counter[Exchange] = Counter()
    for throws in product(ways_to_throw(dice).items(), repeat=len(ranks)):
        totals = {side: rank + thrown for (side, rank), (thrown, _) in zip(ranks.items(), throws, strict=True)}
        ways[score_exchange(totals, passive=passive)] += prod(count for _, count in throws)
    return ways


def _race(sides: list[str], chances: Mapping[Exchange, Fraction]) -> tuple[dict[str, Fraction], Fraction]:
    """Each side's chance, and the expected number of exchanges in which somebody scores."""
    wins, scoring = dict.fromkeys(sides, Fraction()), Fraction()
    running = {(0,) * len(sides): Fraction(1)}
    while running:
        scoring += sum(running.values())
        before, running = running, defaultdict(Fraction)
        for (score, reached), (exchange, chance) in product(before.items(), chances.items()):
            after = {s: won + exchange.victories * (s == exchange.winner) for s, won in zip(sides, score, strict=True)}
            if winner := contest_winner(after):
                wins[winner] += reached * chance
            else:
                running[tuple(after.values())] += reached * chance
    return wins, scoring
