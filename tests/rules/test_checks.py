"""The rulings on a scenario's checks."""

import pytest

from foc.content import compendium, lexicon
from foc.rules import Character, HouseRules
from foc.rules.checks import (
    ANY_FIELD,
    LUCK,
    Level,
    OldName,
    Way,
    better_way,
    difficulty,
    level_of_multiple,
    old_name,
    opposition,
    rank_for,
    way_of,
)


def way(name, subject="", **house):
    return way_of(OldName(name, subject), lexicon(), HouseRules(**house))


def test_the_levels_are_fair_great_and_superb():
    assert [difficulty(level) for level in Level] == [2, 4, 5]


def test_a_multiple_is_a_level():
    assert [level_of_multiple(times) for times in (5, 4, 3, 2, 1)] == ["regular", "regular", "hard", "hard", "extreme"]


def test_each_bonus_or_penalty_die_is_a_step():
    assert [difficulty(Level.HARD, dice) for dice in (2, 1, -1, -2)] == [2, 3, 5, 6]


def test_luck_is_the_bare_dice_against_mediocre():
    assert (way("Luck"), difficulty(Level.REGULAR, rolls=LUCK)) == (Way(LUCK), 0)
    assert rank_for(Character(name="Ada", skills={"Will": 3}), way("Luck")) == 0


@pytest.mark.parametrize(
    ("names", "rolls"),
    [
        ("STR CON SIZ", "Physique"),
        ("DEX", "Athletics"),
        ("POW", "Will"),
        ("APP", "Influence"),
        ("INT Idea", "Investigate"),
        ("EDU Know", ANY_FIELD),
    ],
)
def test_a_characteristic_becomes_a_skill(names, rolls):
    assert {way(name) for name in names.split()} == {Way(rolls)}


@pytest.mark.parametrize(
    ("name", "subject", "wanted"),
    [
        ("Spot Hidden", "", Way("Notice")),
        ("First Aid", "", Way("Medicine/First aid")),
        ("Drive Auto", "", Way("Drive", "Automobile")),
        ("Science", "Geology", Way("Geology")),
        ("Fighting", "Brawl", Way("Fight", "Unarmed")),
        ("Language", "Latin", Way("Language", "Latin")),
    ],
)
def test_a_skill_becomes_what_it_becomes_on_a_sheet(name, subject, wanted):
    assert way(name, subject) == wanted


def test_credit_rating_is_resources_only_where_the_house_has_it():
    assert (way("Credit Rating"), way("Credit Rating", extra_skills=("Resources",))) == (
        Way("Influence"),
        Way("Resources"),
    )


def test_an_opponents_figure_is_converted_as_on_a_sheet():
    assert opposition("Listen", 50) == 3  # Table 6
    assert opposition("STR", 70) == opposition("STR", 14) == opposition("", 14) == 2
    assert (opposition("STR", 30), opposition("STR", 30, resistance_table=True)) == (0, 5)


def test_each_investigator_is_offered_their_better_way():
    ada = Character(name="Ada", skills={"Notice": 1, "Physique": 2, "Language": 3}, native_language="English")
    known = compendium().specialities
    assert better_way(ada, [(Way("Notice"), 2), (Way("Physique"), 2)]) == Way("Physique")
    assert better_way(ada, [(Way("Notice"), 2), (Way("Physique"), 4)]) == Way("Notice")
    assert better_way(ada, [(Way("Language", "Arabic"), 2), (Way("Notice"), 2)], known) == Way("Notice")
    assert better_way(ada, [(Way("Language", "Arabic"), 2)], known) is None


@pytest.mark.parametrize(
    "typed", ["spot hidden", "Finna dolda ting", "verborgenes erkennen", "TOC", "Descubrir", "spostrzegawczosc"]
)
def test_an_old_name_is_known_in_six_languages(typed):
    assert old_name(typed, lexicon()) == OldName("Spot Hidden")
