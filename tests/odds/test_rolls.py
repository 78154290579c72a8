from fractions import Fraction

import icepool
import pytest

from foc.cli.foresight import bar
from foc.odds import contest_odds, invoke_odds, percent, roll_odds
from foc.odds.contests import contest_rank
from foc.odds.rolls import dice_table, success_table
from foc.odds.tactics import PLAIN_FIGHT
from foc.rules import BadInput, Character, Outcome

FATE = icepool.Die([-1, 0, 1])


def outcomes(shifts):
    chances = ((shifts < 0), (shifts == 0), shifts.map(lambda n: n in (1, 2)), (shifts >= 3))
    return [chance.probability(True) for chance in chances]


@pytest.mark.parametrize("dice", [1, 3, 4])
@pytest.mark.parametrize("opposed", [False, True])
def test_the_odds_are_icepools(dice, opposed):
    for skill in range(-8, 13):
        shifts = dice @ FATE + skill - (dice @ FATE + 2 if opposed else 2)
        assert list(roll_odds(skill, 2, opposed=opposed, dice=dice).values()) == outcomes(shifts)


def test_table_1():
    three, four = dice_table(3), dice_table(4)
    assert [(row.result, row.ways) for row in three] == [(3, 1), (2, 3), (1, 6), (0, 7), (-1, 6), (-2, 3), (-3, 1)]
    assert " ".join(percent(row.at_least) for row in three) == "4% 15% 37% 63% 85% 96% 100%"
    assert " ".join(percent(row.exactly) for row in four) == "1% 5% 12% 20% 23% 20% 12% 5% 1%"
    assert " ".join(percent(row.at_most) for row in four) == "100% 99% 94% 81% 62% 38% 19% 6% 1%"


def test_table_6():
    assert list(success_table()) == list(range(8, -3, -1))
    assert " ".join(map(percent, success_table().values())) == "100% 100% 100% 100% 96% 85% 63% 37% 15% 4% 0%"


def test_rounding_hides_no_doubt():
    assert [percent(Fraction(n, 729)) for n in (0, 1, 728, 729)] == ["0%", "<1%", ">99%", "100%"]
    assert [bar(Fraction(n, 729), 4) for n in (0, 1, 728, 729)] == ["....", "#...", "###.", "####"]


@pytest.mark.parametrize("dice", [1, 3, 4])
def test_an_invoke_against_icepool(dice):
    def grade(shifts):
        return (shifts >= 0) + (shifts >= 1) + (shifts >= 3)

    for showing in range(-dice, dice + 1):
        for shifts in range(-6, 4):
            weighed, again = invoke_odds(shifts, showing, dice), dice @ FATE + shifts - showing
            assert list(weighed.with_reroll.values()) == outcomes(again)
            assert weighed.with_bonus is list(Outcome)[grade(shifts + 2)]
            assert weighed.reroll_better == (again.map(grade) > grade(shifts + 2)).probability(True)
            assert weighed.reroll_worse == (again.map(grade) < grade(shifts + 2)).probability(True)


def test_the_advice_on_an_invoke():
    assert str(invoke_odds(-2, -3).advice) == "With +2: tie. A reroll beats that 63% of the time, and is worse 15%."
    assert str(invoke_odds(-3, -3).advice) == "With +2: fail. A reroll beats that 63% of the time, and is never worse."
    assert str(invoke_odds(-1, 2).advice) == "With +2: success. A reroll cannot beat that."


@pytest.mark.parametrize(
    ("ranks", "passive", "dice"), [((2, 1), False, 3), ((3, 0), False, 4), ((2, 1), True, 3), ((1, 2, 0), False, 3)]
)
def test_a_contest_against_icepool(ranks, passive, dice):
    def scored(*totals):
        best, second = sorted(totals, reverse=True)[:2]
        style = best >= 3 > second if passive else best - second >= 3
        return tuple((total == best != second) * (1 + style) for total in totals)

    points = icepool.map(scored, *(dice @ FATE + rank for rank in ranks))

    def exchange(score):
        return score if max(score) >= 3 else points.map(lambda won: tuple(map(int.__add__, score, won)), star=False)

    start = icepool.Die([(0,) * len(ranks)])
    end = start.map(exchange, star=False, repeat="inf").map(lambda score: score.index(max(score)), star=False)
    race = contest_odds(ranks, passive=passive, dice=dice)
    assert race.wins == tuple(end.probability(side) for side in range(len(ranks)))
    assert race.exchanges == icepool.mean_time_to_absorb(exchange, start, star=False)
    assert race.twists == race.exchanges * points.probability((0,) * len(ranks))


def test_a_contest_needs_two_sides():
    with pytest.raises(BadInput, match="2 to 5 sides"):
        contest_odds([1])


def test_the_best_leads_and_the_rated_help():
    side = [Character(name=str(rank), skills={"Athletics": rank}) for rank in (1, 3, 0, 2)]
    assert contest_rank(side, "Athletics", PLAIN_FIGHT) == 5
