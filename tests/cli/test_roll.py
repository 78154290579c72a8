import json

import pytest
from click.testing import CliRunner

from foc.cli import main


def roll(line):
    return CliRunner().invoke(main, f"roll {line}", catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "dice", "total", "shifts", "outcome"),
    [
        ("--skill 1 --vs 2 --dice +0-", [1, 0, -1], 1, -1, "fail"),
        ("--skill Good --vs 'fair (+2)' --dice '0 0 −'", [0, 0, -1], 2, 0, "tie"),
        ("--skill -1 --vs -3 --dice 000", [0, 0, 0], -1, 2, "success"),
        ("--skill 0 --vs 1 --count 4 --dice ++++", [1, 1, 1, 1], 4, 3, "style"),
        ("--skill -2 --vs 0 --dice ---", [-1, -1, -1], -5, -5, "fail"),
        ("--skill 3 --vs 1 --dice -2", [-2], 1, 0, "tie"),
    ],
)
def test_json(line, dice, total, shifts, outcome):
    result = roll(f"{line} --json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {"dice": dice, "total": total, "shifts": shifts, "outcome": outcome}


def test_the_arithmetic_is_shown():
    assert roll("--skill 1 --vs 2 --dice +0-").stdout == (
        "[+ 0 -]  Average (+1), dice 0 = Average (+1) against Fair (+2): fails by 1\n"
    )
    assert roll("--skill 1 --dice +2").stdout == "Average (+1), dice +2 = Good (+3)\n"


def test_a_seed_repeats_its_dice():
    first, again = ([json.loads(roll(f"--seed {n} --json").stdout)["dice"] for n in range(12)] for _ in range(2))
    assert first == again
    assert {len(dice) for dice in first} == {3}
    assert {face for dice in first for face in dice} == {-1, 0, 1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--dice +0x", "no face “x”"),
        ("--dice ++++", "not 3 faces"),
        ("--dice 4", "cannot show +4"),
        ("--vs Grand", "--vs: “Grand” is not a rank"),
        ("--count 5", "--count"),
    ],
)
def test_bad_input(line, cause):
    result = roll(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("line", "total", "shifts"),
    [
        ("3dF+2 --dice ++-", 3, 3),
        ("4df-1 --vs 2 --dice ++++", 3, 1),
        ("dF + 1 --dice 000", 1, 1),
        ("3dF --skill Bra --vs Hyfsad --dice 00-", 2, 0),
    ],
)
def test_dice_notation_and_swedish_ranks(line, total, shifts):
    told = json.loads(roll(f"{line} --json").stdout)
    assert (told["total"], told["shifts"]) == (total, shifts)


@pytest.mark.parametrize("line", ["2d6", "0dF", "3dF+2 --skill 1", "3dF --count 4"])
def test_other_dice_and_a_figure_given_twice_are_bad_usage(line):
    assert roll(line).exit_code == 2
