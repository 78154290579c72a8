from collections import Counter
from itertools import accumulate

import icepool
import pytest

from foc.rules import BadInput, HouseRules, RandomDice, Throw, overcome, showing, ways_to_throw
from tests.rules.sheets import someone

# Table 1, from the highest result down: count, P(n), at least, at most.
TABLE_1 = {
    3: (
        [1, 3, 6, 7, 6, 3, 1],
        [4, 11, 22, 26, 22, 11, 4],
        [4, 15, 37, 63, 85, 96, 100],
        [100, 96, 85, 63, 37, 15, 4],
    ),
    4: (
        [1, 4, 10, 16, 19, 16, 10, 4, 1],
        [1, 5, 12, 20, 23, 20, 12, 5, 1],
        [1, 6, 19, 38, 62, 81, 94, 99, 100],
        [100, 99, 94, 81, 62, 38, 19, 6, 1],
    ),
}


@pytest.mark.parametrize("dice", TABLE_1)
def test_table_1(dice):
    ways = ways_to_throw(dice)
    counts = [ways[result] for result in range(dice, -dice - 1, -1)]
    columns = (counts, accumulate(counts), reversed(list(accumulate(reversed(counts)))))
    assert (counts, *([round(100 * n / 3**dice) for n in column] for column in columns)) == TABLE_1[dice]


def test_table_1_differences():
    three, four = ways_to_throw(3), ways_to_throw(4)
    differences = [round(100 * (three.get(result, 0) / 27 - four[result] / 81)) for result in range(4, -5, -1)]
    assert differences == [-1, -1, -1, 2, 2, 2, -1, -1, -1]  # the book misprints the middle one as 3


@pytest.mark.parametrize("dice", [1, 3, 4])
def test_table_1_agrees_with_icepool(dice):
    assert ways_to_throw(dice) == dict((dice @ icepool.Die([-1, 0, 1])).items())


def test_a_seed_repeats_and_its_dice_are_fair():
    one, other = RandomDice(7), RandomDice(7)
    throws = [one.throw(3) for _ in range(1000)]
    assert throws == [other.throw(3) for _ in range(1000)]
    assert all(throw.total == sum(throw.faces) for throw in throws)
    faces = Counter(face for throw in throws for face in throw.faces)
    assert all(900 < faces[face] < 1100 for face in (-1, 0, 1))


@pytest.mark.parametrize(("house", "count"), [(HouseRules(), 3), (HouseRules(dice=4), 4)])
def test_the_house_chooses_the_number_of_dice(house, count):
    assert len(overcome(someone(), "Will", against=0, dice=RandomDice(), house=house).effort.dice.faces) == count


@pytest.mark.parametrize("text", ["+0-", "+ 0 -", "+,0,-", "+1 0 -1", "1, 0, -1", "+0−", " + 0 – "])
def test_faces_as_people_type_them(text):
    throw = showing(text).throw(3)
    assert (throw, str(throw)) == (Throw(0, (1, 0, -1)), "+ 0 -")


@pytest.mark.parametrize(("text", "total"), [("2", 2), ("+3", 3), ("−1", -1), ("0", 0), ("±0", 0)])
def test_just_the_sum(text, total):
    assert showing(text).throw(3) == Throw(total)


@pytest.mark.parametrize("text", ["", "++", "++++", "+x-", "4", "-4", "1 2 3", "+1 0", "-1 0", "101"])
def test_wrong_dice_are_refused(text):
    with pytest.raises(BadInput, match="Give 3 faces"):
        showing(text).throw(3)
