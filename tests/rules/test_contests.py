import pytest

from foc.rules import Action, contest_winner, read_challenge, score_exchange, victories
from foc.rules.contests import Exchange, Reading, forfeits_roll, task_refusal
from tests.rules.sheets import rule


@pytest.mark.parametrize(
    ("totals", "exchange"),
    [
        ({"a": 3, "b": 1}, Exchange("a", 1)),
        ({"a": 1, "b": 4}, Exchange("b", 2)),
        ({"a": 5, "b": 3, "c": 0}, Exchange("a", 1)),  # style is measured against the runner-up
        ({"a": 2, "b": 2, "c": -1}, Exchange(twist=True)),
        ({"a": 2, "b": 0, "c": 0}, Exchange("a", 1)),  # a tie lower down is no twist
        ({"a": None, "b": 5}, Exchange("b", 1)),
        ({"a": None, "b": None}, Exchange()),
    ],
)
def test_head_to_head(totals, exchange):
    assert score_exchange(totals) == exchange


@pytest.mark.parametrize(
    ("shifts", "exchange"),
    [
        ({"a": 3, "b": 2}, Exchange("a", 2)),
        ({"a": 7, "b": 3}, Exchange("a", 1)),  # both have style
        ({"a": 2, "b": -3}, Exchange("a", 1)),
        ({"a": -1, "b": -2}, Exchange("a", 1)),
        ({"a": 3, "b": 3}, Exchange(twist=True)),
    ],
)
def test_against_passive_obstacles(shifts, exchange):
    assert score_exchange(shifts, passive=True) == exchange


def test_three_victories_win():
    so_far = [Exchange("a", 2), Exchange(twist=True), Exchange("b", 1), Exchange("b", 1)]
    assert victories(so_far) == {"a": 2, "b": 2}
    assert contest_winner(victories(so_far)) is None
    assert contest_winner(victories([*so_far, Exchange("b", 1)])) == "b"


def test_a_failed_advantage_forfeits_the_roll_and_a_tie_does_not():
    assert [forfeits_roll(shifts) for shifts in (-1, 0, 1)] == [True, False, False]


def test_a_challenge_is_read_as_a_whole():
    assert read_challenge({"door": 1, "crowd": 0, "ritual": 3, "lamp": -1}) == Reading(
        achieved=("door", "crowd", "ritual"), at_a_cost=("crowd",), with_a_boost=("ritual",), failed=("lamp",)
    )


def test_tasks_are_overcomes_with_different_skills():
    assert task_refusal(Action.OVERCOME, "Will", ["Crafts"]) is None
    assert rule(task_refusal(Action.OVERCOME, "Crafts", ["Crafts"])) == "challenge-skill"
    assert rule(task_refusal(Action.ADVANTAGE, "Will", [])) == "challenge-action"
    assert rule(task_refusal(Action.ATTACK, "Fight", [])) == "challenge-action"
