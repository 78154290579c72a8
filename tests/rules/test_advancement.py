import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from foc.rules import (
    Advancement,
    Box,
    Consequence,
    Fill,
    HouseRules,
    Milestone,
    Payment,
    Psychosis,
    Pyramid,
    Raise,
    Rename,
    Replace,
    Severity,
    Stunt,
    Swap,
    TakeSpeciality,
    TakeStunt,
    Track,
    Write,
    absorb,
    advance,
    advancement_refusals,
    box_count,
    legal_moves,
    reach_milestone,
    refresh,
)
from foc.rules.advancement import price
from foc.rules.character import Milestones
from foc.rules.harm import open_slots
from foc.rules.house import BY_THE_BOOK
from foc.rules.moves import Currency
from foc.rules.stunts import ELDER_SIGN
from foc.rules.tracks import SLOTS, Recovery
from tests.rules.sheets import LINDA, blanks, faults, linda, rule, someone, stunts

FIELDS = Pyramid.FIELDS
MINOR = reach_milestone(LINDA, Milestone.MINOR)
NEW_STUNT = Stunt(name="New")
UNSCHOOLED = {**{skill: rank for skill, rank in LINDA.skills.items() if skill != "Education"}, "Physique": 3}


def veteran(points=1, **changes):
    return linda(in_play=True, skill_points=points, **changes)


def against(character, *moves, house=BY_THE_BOOK):
    return [rule(refusal) for refusal in advancement_refusals(character, moves, house)]


def buys(character, *moves, house=BY_THE_BOOK):
    assert against(character, *moves, house=house) == []
    return advance(character, moves, house)


@pytest.mark.parametrize(
    ("milestone", "points", "earned", "new_refresh"),
    [
        (Milestone.MINOR, 0, Milestones(changes=1), 3),
        (Milestone.SIGNIFICANT, 1, Milestones(changes=1), 3),
        (Milestone.MAJOR, 1, Milestones(changes=1, major=1, cap_passes=1, concept_renames=1), 4),
    ],
)
def test_what_a_milestone_grants(milestone, points, earned, new_refresh):
    after = reach_milestone(LINDA, milestone)
    assert (after.skill_points, after.milestones, refresh(after)) == (points, earned, new_refresh)


def test_points_are_banked():
    assert reach_milestone(veteran(2), Milestone.SIGNIFICANT).skill_points == 3


@pytest.mark.parametrize(
    ("milestone", "healing"),
    [("minor", ["moderate"]), ("significant", ["moderate", "severe"]), ("major", ["moderate", "severe"])],
)
def test_milestones_start_recovery(milestone, healing):
    after = reach_milestone(linda(consequences=tuple(map(Consequence, SLOTS))), Milestone(milestone))
    assert [wound.severity for wound in after.consequences if wound.recovery is Recovery.TREATED] == healing


@pytest.mark.parametrize(("setting", "recovery"), [("therapy", "untreated"), ("consequence", "treated")])
def test_a_milestone_helps_a_psychosis_only_by_house_rule(setting, recovery):
    patient = linda(psychoses=(Psychosis(Severity.MODERATE),))
    after = reach_milestone(patient, Milestone.MINOR, HouseRules(psychosis_recovery=setting))
    assert after.psychoses[0].recovery == recovery


def test_one_point_cannot_break_the_columns():
    assert against(veteran(), Raise("Drive")) == ["columns"]
    assert against(veteran(), Raise("Notice")) == ["columns"]


def test_a_purchase_is_judged_as_a_whole():
    after = buys(veteran(2), Raise("Drive"), Raise("Shoot"))
    assert (after.rank("Drive"), after.rank("Shoot"), after.skill_points) == (2, 1, 0)


def test_a_purchase_must_be_paid_for():
    assert against(veteran(1), Raise("Drive"), Raise("Shoot")) == ["skill-points"]


def test_an_overridden_purchase_leaves_no_debt():
    after = advance(veteran(0), [Raise("Shoot")])
    assert (after.rank("Shoot"), after.skill_points) == (1, 0)


def test_the_raises_that_one_point_allows():
    raises = [move for move in legal_moves(veteran()) if isinstance(move, Raise)]
    unrated = {"Burglary", "Crafts", "Fight", "Magic", "Physique", "Shoot"}
    assert {move.name for move in raises if move.pyramid is Pyramid.SKILLS} == {"Education", "Will", *unrated}
    assert [move.name for move in raises if move.pyramid is FIELDS] == [""]


def test_the_minor_changes_are_listed():
    kinds = Counter((type(move), getattr(move, "pyramid", None)) for move in legal_moves(MINOR))
    assert kinds == {
        (Swap, Pyramid.SKILLS): 3 + 4 + 3 * 4,  # Will with Fair and Average, Fair with Average; Education must stay
        (Swap, FIELDS): 2 + 2 * 3,  # Good with the two other subdisciplines, Fair with Average
        (Replace, Pyramid.SKILLS): 4 * 6,
        (Replace, FIELDS): 1,  # Statistics; the other two carry subdisciplines
        (TakeStunt, None): 1 + 3,
        (TakeSpeciality, None): 5 + 3,
        (Rename, None): 4,
    }


def test_a_full_sheet_without_a_milestone_has_no_moves():
    assert legal_moves(LINDA) == []


@pytest.mark.parametrize("move", [Raise("Mythos"), Replace("Drive", "Mythos"), Swap("Mythos", "Will")])
def test_mythos_is_never_for_sale(move):
    assert against(reach_milestone(linda(mythos=1), Milestone.MAJOR), move) == ["mythos-not-for-sale"]


def test_nor_is_sanity():
    assert against(veteran(), Raise("Sanity")) == ["sanity-not-for-sale"]


def test_extra_skills_are_for_sale_by_house_rule():
    house = HouseRules(extra_skills=("Contacts",))
    assert against(veteran(), Raise("Contacts")) == ["unknown-skill"]
    assert Raise("Contacts") in legal_moves(veteran(), house)


def test_only_a_major_milestone_passes_the_cap():
    house = HouseRules(skill_cap=3)
    assert against(veteran(), Raise("Will")) == []
    assert against(veteran(), Raise("Will"), house=house) == ["skill-cap"]
    after = buys(reach_milestone(LINDA, Milestone.MAJOR), Raise("Will"), house=house)
    assert (after.skill_points, after.milestones.cap_passes, faults(after, house)) == (0, 0, [])


def test_a_milestone_allows_exactly_one_minor_change():
    assert against(MINOR, Swap("Will", "Notice"), Rename("Sleeps badly", "Never sleeps")) == ["minor-change"]
    assert against(LINDA, Swap("Will", "Notice")) == ["minor-change"]


def test_a_lost_box_takes_its_mark():
    after = buys(replace(MINOR, stress=(Box(Track.MENTAL, 4), Box(Track.MENTAL, 1))), Swap("Will", "Notice"))
    assert (box_count(after, Track.MENTAL), after.stress) == (3, (Box(Track.MENTAL, 1),))


def test_a_drop_charges_for_a_speciality_and_a_rise_refunds_it():
    dropped = buys(MINOR, Swap("Language", "Stealth"))
    assert refresh(dropped) == 2
    assert refresh(buys(reach_milestone(dropped, Milestone.MINOR), Swap("Language", "Notice"))) == 3


@pytest.mark.parametrize(
    "move", [TakeStunt(NEW_STUNT), TakeSpeciality("Drive", "Aircraft"), Swap("Language", "Stealth")]
)
def test_refresh_never_falls_below_one(move):
    assert against(replace(MINOR, stunts=stunts(5)), move) == ["refresh"]


def test_stunts_are_bought_and_exchanged():
    assert refresh(buys(MINOR, TakeStunt(NEW_STUNT))) == 2
    after = buys(MINOR, TakeStunt(NEW_STUNT, instead_of="second"))
    assert ([stunt.name for stunt in after.stunts], after.milestones.changes) == (["First", "Third", "New"], 0)


def test_a_speciality_is_exchanged():
    after = buys(MINOR, TakeSpeciality("Language", "Latin", instead_of="French"))
    assert (after.specialities["Language"], after.milestones.changes) == (("German", "Latin"), 0)


def test_a_fourth_stunt_in_mid_play_costs_a_fate_point():
    at_once = TakeStunt(NEW_STUNT, at_once=True)
    after = buys(linda(fate_points=3), at_once)
    assert (after.fate_points, refresh(after)) == (2, 2)
    assert against(LINDA, at_once) == ["no-fate-point"]
    assert against(linda(fate_points=3, stunts=stunts(5)), at_once) == ["stunt-at-once"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Swap("Will", "Education"), "same-rank"),
        (Swap("Will", "Shoot"), "not-on-sheet"),
        (Swap("Education", "Notice"), "education-ceiling"),
        (Replace("Notice", "Shoot"), "replace-average"),
        (Replace("Stealth", "Will"), "rated"),
        (Replace("Medicine", "Law", FIELDS), "subdiscipline"),
        (Replace("Mathematics/Statistics", "medicine", FIELDS), "repeated"),
        (TakeStunt(ELDER_SIGN), "stunt-prerequisite"),
        (TakeStunt(Stunt(name="first")), "repeated"),
        (TakeStunt(NEW_STUNT, instead_of="Fourth"), "not-on-sheet"),
        (TakeSpeciality("Will", "Chess"), "not-a-bundle"),
        (TakeSpeciality("Drive", "Tram", instead_of="Horse"), "not-on-sheet"),
        (Rename("Sleeps well", "Never sleeps"), "not-on-sheet"),
        (Rename("Sleeps badly", " "), "unnamed"),
        (Rename("Sleeps badly", "Sleeps badly"), "same-words"),
        (Rename(LINDA.high_concept, "Believer"), "high-concept"),
        (Fill("Shoot", 1), "no-blank"),
        (Write("trouble", "Drink"), "no-blank"),
        (Write("aspects", "A sixth"), "no-blank"),
    ],
)
def test_a_minor_change_that_is_refused(move, code):
    assert against(MINOR, move) == [code]


def test_a_major_milestone_renames_the_high_concept_beside_its_minor_change():
    after = buys(
        reach_milestone(LINDA, Milestone.MAJOR), Rename(LINDA.high_concept, "Believer"), Rename(LINDA.trouble, "Drink")
    )
    assert (after.high_concept, after.trouble) == ("Believer", "Drink")


def test_an_extreme_consequence_waits_for_a_major_milestone():
    extreme = Payment(slots=(Severity.EXTREME,))
    maimed = absorb(MINOR, Track.PHYSICAL, extreme, ["Lost an arm"], replacing="Sleeps badly")
    rename = Rename("Lost an arm", "One-armed and managing")
    assert against(maimed, rename) == ["extreme"]

    later = reach_milestone(maimed, Milestone.MAJOR)
    assert Severity.EXTREME in open_slots(later, Track.PHYSICAL)
    assert price(later, [rename]) == {Currency.EXTREME_RENAME: 1}
    assert Severity.EXTREME in open_slots(buys(later, rename), Track.PHYSICAL)
    again = absorb(later, Track.PHYSICAL, extreme, ["Lost an eye"], replacing="Trained in Vienna")
    assert Severity.EXTREME not in open_slots(again, Track.PHYSICAL)


def test_the_first_rank_of_education_brings_three_fields():
    pupil = buys(veteran(skills=UNSCHOOLED, education={}), Raise("Education"))
    assert blanks(pupil) == ["3 Education fields at Average (+1)"]
    pupil = buys(pupil, *(Fill(field, 1, FIELDS) for field in ("Law", "Music", "Botany")))
    assert against(pupil, Fill("Zoology", 1, FIELDS)) == ["no-blank"]


def test_later_ranks_of_education_only_lift_the_ceiling():
    fields = [Fill(field, 1, FIELDS) for field in ("Law", "Music", "Botany")]
    pupil = buys(veteran(5, skills=UNSCHOOLED, education={}), Raise("Education"), *fields)
    assert against(pupil, Raise("Law", FIELDS)) == ["education-ceiling"]
    student = buys(pupil, Raise("Education"))
    assert blanks(student) == []
    assert against(student, Fill("Zoology", 2, FIELDS)) == ["no-blank"]
    assert against(student, Raise("Law", FIELDS)) == []
    assert against(student, Raise("Law", FIELDS), Raise("Music", FIELDS)) == ["education-columns"]


def test_a_discipline_stays_at_fair_unless_the_house_says_otherwise():
    moves = [Raise(field, FIELDS) for field in ("Law", "Music", "Medicine", "Psychology")]
    assert against(veteran(4), *moves) == ["discipline-cap"]
    assert against(veteran(4), *moves, house=HouseRules(discipline_cap=None)) == []


def test_a_subdiscipline_does_not_follow_its_discipline():
    after = buys(veteran(2), Raise("Law", FIELDS), Raise("Mathematics", FIELDS))
    assert (after.rank("Mathematics"), after.rank("Mathematics/Statistics")) == (2, 1)


def test_filling_blanks_is_free():
    moves = [
        Fill("Education", 2),
        Fill("Law", 2, FIELDS),
        Fill("Drive", 1),
        TakeSpeciality("Drive", "Tram"),
        TakeStunt(NEW_STUNT),
        Write("trouble", "Drink"),
        Write("aspects", "Tall"),
    ]
    quick = someone({"Will": 3}, in_play=True)
    after = buys(quick, *moves)
    assert not price(quick, moves)
    assert (after.skills, after.education) == ({"Will": 3, "Education": 2, "Drive": 1}, {"Law": 2})
    assert (after.trouble, after.aspects, refresh(after)) == ("Drink", ("Tall",), 3)


def test_points_keep_until_the_blanks_are_filled():
    half_made = veteran(skills={skill: rank for skill, rank in LINDA.skills.items() if skill != "Notice"})
    assert against(half_made, Raise("Shoot")) == ["blanks-first"]
    assert against(half_made, Fill("Notice", 2), Raise("Shoot")) == []


def test_a_gap_left_by_a_raise_is_no_blank():
    assert against(buys(veteran(), Raise("Will")), Fill("Shoot", 3)) == ["no-blank"]


def test_a_fault_that_the_keeper_allowed_does_not_block_other_moves():
    assert against(veteran(stunts=stunts(6)), Raise("Shoot")) == []


def test_moves_are_plain_data():
    moves = legal_moves(reach_milestone(linda(trouble="", education={}), Milestone.MAJOR))
    assert {type(move) for move in moves} == set(Advancement.__args__)
    assert msgspec.json.decode(msgspec.json.encode(moves), type=list[Advancement]) == moves


def test_a_year_of_listed_moves_keeps_a_sheet_legal():
    chance, character = random.Random(1926), LINDA
    for _ in range(25):
        character = reach_milestone(character, chance.choice(list(Milestone)))
        for kinds in (Raise, Swap | Replace):
            named = [move for move in legal_moves(character) if "" not in msgspec.structs.astuple(move)]
            if moves := [move for move in named if isinstance(move, kinds)]:
                character = advance(character, [chance.choice(moves)])
        assert faults(character) == []
    assert sum(character.skills.values()) > sum(LINDA.skills.values())
