from fractions import Fraction
from math import sqrt

import pytest
from msgspec.structs import replace

from benchmarks.odds import Fighter, icepool_by_counts, icepool_by_sheets
from foc.content import compendium
from foc.odds import Danger, Terms, duel, skirmish
from foc.odds.skirmishes import margin_of_error, scene_fight
from foc.rules import BadInput, Box, Character, Consequence, HouseRules, Role, Severity, Track

MARK = Character(name="Mark", skills={"Fight": 3, "Physique": 2, "Athletics": 2, "Notice": 1})


def npc(role=Role.SUPPORTING, members=1, **skills):
    return Character(name="Foe", role=role, members=members, skills=skills)


def told(fight):
    return " ".join(map(str, fight.assumptions))


@pytest.mark.parametrize(
    ("foe", "first", "second", "dice"),
    [
        (npc(Role.MAIN, Fight=3, Physique=3), Fighter(0, (1, 2, 3)), Fighter(0, (1, 2, 3, 4)), 3),
        (npc(Role.MAIN, Fight=2, Physique=5), Fighter(1, (1, 2, 3)), Fighter(-1, (1, 2, 3, 4), (2, 2, 4, 6)), 4),
        (npc(Shoot=4), Fighter(3, (1, 2, 3)), Fighter(2, (1, 2), (2,)), 3),
        (npc(Role.GOOD, Fight=3), Fighter(0, (1, 2, 3)), Fighter(0, (1, 2), ()), 3),
        (npc(Role.AVERAGE, Fight=1), Fighter(2, (1, 2, 3)), Fighter(-2, (), ()), 3),
    ],
)
def test_the_chance_of_winning_is_icepools(foe, first, second, dice):
    fight = duel(MARK, foe, Terms(house=HouseRules(dice=dice)))
    chance = icepool_by_counts(first, second, dice)
    assert ([side.wins for side in fight.sides], fight.neither) == ([chance, 1 - chance], 0)


def test_wounds_count_and_the_consequences_are_icepools():
    hurt = replace(MARK, stress=(Box(Track.PHYSICAL, 2),), consequences=(Consequence(Severity.MODERATE),))
    foe, mark = duel(npc(Fight=2), hurt).sides
    end = icepool_by_sheets(Fighter(1, (1, 3), (2, 6)), Fighter(-1, (1, 2), (2,)), ending=lambda *end: end)
    assert mark.wins == end.marginals[0].probability(True)
    for side, place, slots in ((mark, 1, (2, 6)), (foe, 2, (2,))):
        sheets = end.marginals[place]
        taken = {n: sum(sheets.probability(sheet) for sheet in sheets if n not in sheet[1]) for n in slots}
        assert {slot.shifts: chance for slot, chance in side.taken.items() if chance} == taken
        assert side.consequences == sum(taken.values())


def test_the_first_blow_decides_between_the_frailest():
    hit = Fraction(729 - 141, 2 * 729)  # 141 of the 729 throws of six dice tie
    fight = duel(npc(Role.AVERAGE, Fight=1), npc(Role.AVERAGE, Fight=1))
    assert (fight.sides[0].wins, fight.exchanges) == (1 / (2 - hit), 1 / (1 - (1 - hit) ** 2))


def test_when_one_or_both_cannot_be_harmed():
    ghost = npc(Athletics=9)
    assert [side.wins for side in duel(MARK, ghost).sides] == [0, 1]
    stalemate = duel(ghost, ghost)
    assert (stalemate.neither, stalemate.exchanges, stalemate.sides[0].consequences) == (1, None, 0)
    assert skirmish([ghost], [ghost], runs=20).danger is Danger.STALEMATE


def test_the_assumptions_name_who_starts_and_with_what():
    linda = Character(name="Linda", skills={"Shoot": 2, "Notice": 3, "Influence": 1, "Will": 3})
    assert "Linda acts first. Linda attacks with Shoot +0, and Mark defends with Athletics +2." in told(
        duel(MARK, linda)
    )
    armed = replace(linda, specialities={"Shoot": ("Rifle",)})
    assert "Linda attacks with Shoot +2 (Rifle)" in told(duel(MARK, armed))
    assert "Influence +0, and Linda defends with Will +3" in told(duel(MARK, linda, Terms(kind=Track.MENTAL)))


def test_ratings_count_only_under_their_house_rule():
    axeman, plated = replace(MARK, weapons={"Axe": 2}, specialities={"Fight": ("Axe",)}), replace(MARK, armour=2)
    rated = Terms(house=HouseRules(weapon_ratings=True), known=compendium().specialities)
    even = duel(MARK, MARK).sides[0].wins
    assert duel(axeman, plated).sides[0].wins == even
    assert duel(axeman, MARK, rated).sides[0].wins > even > duel(MARK, plated, rated).sides[0].wins


def test_a_mob_is_no_duellist():
    with pytest.raises(BadInput, match="Foe is a mob"):
        duel(MARK, npc(Role.AVERAGE, 3, Fight=1))


def test_the_simulation_agrees_with_the_exact_duel():
    foe = npc(Role.MAIN, Fight=3, Physique=1, Notice=2)
    exact, played = duel(MARK, foe), skirmish([MARK], [foe], runs=4000, seed=3)
    assert abs(played.wins - exact.sides[0].wins) < 1.5 * played.margin
    assert played.exchanges == pytest.approx(exact.exchanges, rel=0.03)
    assert played.party[0].consequences == pytest.approx(exact.sides[0].consequences, rel=0.05)
    assert played.party[0].taken_out == played.losses == played.casualty


def test_a_mob_weakens_as_it_falls():
    # Two Average thugs roll at +2, and the last at +1. Of 729 throws, these many add at least 0, 1, 2 and 3.
    ways = {0: 435, 1: 294, 2: 168, 3: 78}
    lone = Fraction(ways[1], 729) / (1 - Fraction(ways[0], 729) ** 2)  # the first to strike, between equals
    fells_both, fells_one = Fraction(ways[3], 729), Fraction(ways[2] - ways[3], 729)
    both_miss = (1 - Fraction(ways[2], 729)) * (1 - Fraction(ways[0], 729))
    chance = (fells_both + fells_one * Fraction(ways[0], 729) * lone) / (1 - both_miss)
    played = skirmish([npc(Role.AVERAGE, Fight=1)], [npc(Role.AVERAGE, 2, Fight=1)], runs=20_000)
    assert abs(played.wins - chance) < 1.5 * played.margin


def test_a_seed_repeats_itself():
    runs = [skirmish([MARK, MARK], [npc(Role.FAIR, 3, Fight=2)], runs=200, seed=seed).exchanges for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_the_margin_of_error():
    assert margin_of_error(0.5, 10_000) == pytest.approx(1.96 * sqrt(0.25 / 10_000), rel=0.001)
    assert margin_of_error(1, 100) == pytest.approx(1 - 0.963, abs=0.001)  # Wilson's lower end for 100 of 100


def test_is_this_fight_too_hard():
    def judged(*foes):
        return scene_fight([MARK], foes)

    assert judged(npc(Role.AVERAGE, Fight=1)).danger is Danger.EASY
    assert judged(npc(Role.MAIN, Fight=3, Physique=2)).danger is Danger.HARD
    assert str(judged(npc(Role.GOOD, 6, Fight=3)).verdict).startswith("Too hard")
    assert judged() is judged(replace(npc(), dead=True)) is None
