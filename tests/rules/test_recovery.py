import pytest

from foc.rules import (
    Consequence,
    HouseRules,
    Psychosis,
    Severity,
    Track,
    Unit,
    pass_days,
    start_recovery,
    treatment_difficulty,
    unit_ends,
    unit_starts,
)
from foc.rules.harm import open_slots
from foc.rules.possessions import Possession, PossessionKind
from foc.rules.recovery import (
    finish_tome,
    study_days_left,
    study_refusal,
    therapy_days_left,
    therapy_refusal,
    treating_skills,
    treatment_refusal,
    treats,
)
from foc.rules.tracks import SLOTS, Recovery
from tests.rules.sheets import LINDA, rule, someone

MILD, MODERATE, SEVERE = SLOTS
CUT, SHAKEN = Consequence(MILD, "Cut"), Consequence(MILD, "Shaken", Track.MENTAL)
SHADOWS, VOICES = Psychosis(MILD, "Shadows"), Psychosis(MODERATE, "Voices")
AS_CONSEQUENCES = HouseRules(psychosis_recovery="consequence")
TOME = Possession(name="The Salt Psalter", kind=PossessionKind.TOME, study_days=20, mythos=3)


def treated(wound):
    return start_recovery(someone(consequences=(wound,)), wound)


def test_treatment_difficulties():
    assert [treatment_difficulty(size) for size in SLOTS] == [2, 4, 6]
    assert [treatment_difficulty(size, own=True) for size in SLOTS] == [4, 6, 8]


@pytest.mark.parametrize(
    ("skill", "body", "mind"),
    [
        ("Medicine", True, False),
        ("medicine/Surgery", True, False),
        ("Medicine/Psychiatry", False, True),
        ("Medicin/Psykiatri", False, True),
        ("Psychology/Dreams", False, True),
        ("Psykologi", False, True),
        ("Notice", False, True),
        ("Botany/Medicinal plants", False, False),
        ("Psychical research", False, False),
        ("Will", False, False),
    ],
)
def test_what_treats_what(skill, body, mind):
    assert (treats(skill, CUT), treats(skill, SHAKEN)) == (body, mind)


def test_a_healers_best_skill_comes_first_and_anyone_may_try():
    assert treating_skills(LINDA, SHAKEN)[0] == "Psychology/Psychoanalysis"
    assert (treating_skills(someone(), CUT), treating_skills(someone(), SHAKEN)) == (["Medicine"], ["Notice"])


def test_what_cannot_be_treated():
    assert treatment_refusal(CUT, "Medicine") is None
    assert rule(treatment_refusal(CUT, "Notice")) == "treatment-skill"
    assert rule(treatment_refusal(SHAKEN, "Medicine")) == "treatment-skill"
    assert rule(treatment_refusal(Consequence(Severity.EXTREME))) == "extreme"
    assert rule(treatment_refusal(treated(CUT).consequences[0])) == "treated"


def test_treatment_renames_and_the_slot_stays_full():
    patient = start_recovery(someone(consequences=(CUT,)), CUT, "Stitched")
    assert patient.consequences == (Consequence(MILD, "Stitched", recovery=Recovery.TREATED),)
    assert MILD not in open_slots(patient, Track.PHYSICAL)


def test_only_one_of_two_equal_wounds_is_treated():
    patient = start_recovery(someone(consequences=(CUT, CUT)), CUT)
    assert [wound.recovery for wound in patient.consequences] == ["treated", "untreated"]


@pytest.mark.parametrize(("size", "unit"), [(MILD, Unit.SCENE), (MODERATE, Unit.SESSION), (SEVERE, Unit.SCENARIO)])
def test_a_wound_needs_one_whole_unit_after_its_treatment(size, unit):
    rest_of_this_one = unit_ends(treated(Consequence(size)), unit)
    next_one = unit_starts(rest_of_this_one, unit)
    assert len(next_one.consequences) == 1
    assert unit_ends(next_one, unit).consequences == ()
    for other in set(Unit) - {unit}:
        assert unit_ends(next_one, other) == next_one


def test_a_wound_treated_between_scenes_clears_with_the_next():
    assert unit_ends(unit_starts(treated(CUT), Unit.SCENE), Unit.SCENE).consequences == ()


def test_an_untreated_wound_never_heals():
    hurt = someone(consequences=(CUT,))
    assert unit_ends(unit_ends(unit_starts(hurt, Unit.SCENE), Unit.SCENE), Unit.SCENE) == hurt


def test_a_psychosis_heals_as_a_consequence_only_by_house_rule():
    patient = someone(psychoses=(SHADOWS,))
    assert rule(treatment_refusal(SHADOWS, "Psychology")) == "psychosis-therapy"
    assert treatment_refusal(SHADOWS, "Psychology", AS_CONSEQUENCES) is None
    assert (therapy_refusal(patient), rule(therapy_refusal(patient, AS_CONSEQUENCES))) == (None, "no-therapy")
    resting = unit_starts(start_recovery(patient, SHADOWS), Unit.SCENE, AS_CONSEQUENCES)
    assert unit_ends(resting, Unit.SCENE, AS_CONSEQUENCES).psychoses == ()
    assert unit_ends(resting, Unit.SCENE) == resting


def test_therapy_needs_a_psychosis():
    assert rule(therapy_refusal(LINDA)) == "no-psychosis"


@pytest.mark.parametrize(("size", "weeks"), [(MILD, 6), (MODERATE, 12), (SEVERE, 18)])
def test_therapy_takes_three_weeks_a_point_and_is_banked(size, weeks):
    patient = someone(psychoses=(Psychosis(size),))
    nearly = pass_days(patient, 7 * weeks - 1, therapy=patient.psychoses)
    assert pass_days(nearly, 100) == nearly
    assert pass_days(nearly, 1, therapy=nearly.psychoses).psychoses == ()


def test_therapy_takes_one_psychosis_at_a_time():
    patient = someone(psychoses=(VOICES, SHADOWS))
    assert pass_days(patient, 50, therapy=[SHADOWS, VOICES]).psychoses == (Psychosis(MODERATE, "Voices", 8),)
    assert pass_days(patient, 50, therapy=[VOICES, SHADOWS]).psychoses == (Psychosis(MODERATE, "Voices", 50), SHADOWS)


def test_days_insane_are_no_therapy():
    after = pass_days(someone(psychoses=(SHADOWS,), insane_days=7), 42, therapy=[SHADOWS])
    assert (after.is_insane, therapy_days_left(after.psychoses[0])) == (False, 7)


@pytest.mark.parametrize(("bout", "days", "left"), [(7, 6, 1), (7, 7, None), (0, 1, None), (0, 0, 0), (7, -3, 7)])
def test_insanity_runs_out(bout, days, left):
    assert pass_days(someone(insane_days=bout), days).insane_days == left


def test_study_gets_the_days_that_are_left():
    reader = pass_days(someone(psychoses=(SHADOWS,), insane_days=1), 50, therapy=[SHADOWS], study=TOME)
    assert study_days_left(reader, TOME) == 20 - (50 - 1 - 42)
    assert pass_days(reader, 100, study=TOME).studies == {TOME.name: 20}


def test_a_tome_raises_mythos_once_and_the_cap_follows():
    reader = finish_tome(pass_days(someone(), 20, study=TOME), TOME)
    assert (reader.mythos, reader.sanity, reader.studies, reader.is_insane) == (3, 2, {}, False)
    assert finish_tome(reader, TOME) == reader
    assert (study_refusal(someone(), TOME), rule(study_refusal(reader, TOME))) == (None, "tome-read")
    assert rule(study_refusal(reader, Possession(name="Umbrella"))) == "not-a-tome"
