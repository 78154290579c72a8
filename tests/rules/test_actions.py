import pytest

from foc.rules import Spoils, advantage_spoils, attack_spoils, outcome_of, overcome_spoils
from foc.rules.actions import Cost


def test_the_four_outcomes():
    assert [outcome_of(shifts) for shifts in range(-1, 5)] == ["fail", "tie", "success", "success", "style", "style"]


def test_overcome():
    assert [overcome_spoils(shifts) for shifts in (-3, 0, 2, 3)] == [
        Spoils(),  # merely opposing earns no boost, however well it goes
        Spoils(achieved=True, cost=Cost.MINOR),
        Spoils(achieved=True),
        Spoils(achieved=True, boost=True),
    ]
    assert overcome_spoils(-1, anyway=True) == Spoils(achieved=True, cost=Cost.SERIOUS)


def test_a_new_advantage():
    assert [advantage_spoils(shifts) for shifts in (-1, 0, 2, 3)] == [
        Spoils(),
        Spoils(boost=True),
        Spoils(achieved=True, free_invokes=1),
        Spoils(achieved=True, free_invokes=2),
    ]
    assert advantage_spoils(-1, anyway=True) == Spoils(achieved=True, opponent_invoke=True)


def test_an_advantage_on_an_existing_aspect():
    spoils = [advantage_spoils(shifts, existing=True) for shifts in (-1, 0, 2, 3)]
    assert [(won.free_invokes, won.opponent_invoke) for won in spoils] == [
        (0, True),
        (1, False),
        (1, False),
        (2, False),
    ]


def test_a_defence_with_style_counts_against_an_advantage_aimed_at_a_character():
    assert advantage_spoils(-3, defended=True).opponent_boost
    assert not advantage_spoils(-2, defended=True).opponent_boost
    assert not advantage_spoils(-3).opponent_boost


def test_attack():
    assert [attack_spoils(shifts) for shifts in (-3, -2, 0, 2)] == [
        Spoils(opponent_boost=True),
        Spoils(),
        Spoils(boost=True),  # one boost in all
        Spoils(achieved=True, hit=2),
    ]


def test_attack_style_is_a_choice():
    assert attack_spoils(3) == Spoils(achieved=True, hit=3)
    assert attack_spoils(3, trade=True) == Spoils(achieved=True, hit=2, boost=True)


@pytest.mark.parametrize(
    ("shifts", "options", "hit", "boost"),
    [
        (1, {"weapon": 2}, 3, False),
        (0, {"weapon": 2}, 2, False),  # the rating in place of the boost
        (-1, {"weapon": 4}, 0, False),  # never rescues a miss
        (2, {"armour": 1}, 1, False),
        (2, {"armour": 2}, 0, True),
        (2, {"weapon": 2, "trade": True}, 4, False),  # style comes from the margin alone
        (3, {"armour": 1, "trade": True}, 1, True),
    ],
)
def test_weapon_and_armour_ratings(shifts, options, hit, boost):
    spoils = attack_spoils(shifts, **options)
    assert (spoils.hit, spoils.boost) == (hit, boost)
