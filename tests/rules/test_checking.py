"""Whole sheets: both pyramids, refresh, and what is only blank."""

import pytest

from foc.rules import Box, Consequence, HouseRules, Psychosis, Role, Severity, Stunt, Track, check, refresh
from foc.rules.character import Milestones
from foc.rules.education import education_shape, field_name
from foc.rules.fate_points import concession_points, keeper_pool, points_at_session_start, spending_refusal
from tests.rules.sheets import LINDA, blanks, faults, linda, rule, someone, stunts

THREE_LANGUAGES = {"Language": ("French", "German", "Latin")}


def test_a_finished_investigator():
    report = check(LINDA)
    assert (report.legal, report.blanks, report.refresh) == (True, [], 3)
    assert report.boxes == {"physical": 2, "mental": 4, "sanity": 3}


def test_blanks_are_legal_and_listed():
    quick = someone({"Education": 1, "Drive": 3}, high_concept="Chauffeur")
    assert faults(quick) == []
    assert blanks(quick) == [
        "a trouble",
        "a native language",
        "3 aspects",
        "1 skill at Good (+3)",
        "3 skills at Fair (+2)",
        "3 skills at Average (+1)",
        "3 free specialities in Drive",
        "3 Education fields at Average (+1)",
        "3 free stunts",
    ]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"skills": LINDA.skills | {"Will": 4}}, "pyramid"),
        ({"skills": LINDA.skills | {"Magic": 1}}, "pyramid"),
        ({"skills": LINDA.skills | {"Shoot": -1}}, "negative-skill"),
        ({"skills": LINDA.skills | {"Mythos": 0}}, "mythos-in-pyramid"),
        ({"mythos": 1}, "mythos-at-creation"),
        ({"sanity": 1}, "starting-sanity"),
        ({"sanity": 5}, "starting-sanity"),
        ({"aspects": ("A", "B", "C", "D")}, "aspects"),
        ({"aspects": ("A", "a")}, "repeated"),
        ({"stunts": stunts(6)}, "refresh"),
        ({"stunts": (Stunt(name="elder sign"),)}, "stunt-prerequisite"),
        ({"stunts": (Stunt(name="Sequel", needs_stunt="Prequel"),)}, "stunt-prerequisite"),
        ({"specialities": {"Will": ("Chess",)}}, "not-a-bundle"),
        ({"education": LINDA.education | {"Law": 1}}, "education-pyramid"),
        ({"education": {"Law": 3}}, "discipline-cap"),
        ({"education": {"Law/Canon law": 1}}, "subdiscipline"),
        ({"education": {"Law": 1, "Law/Canon law": 4}}, "education-ceiling"),
        ({"in_play": True, "skills": LINDA.skills | {"Drive": 2}}, "columns"),
        ({"in_play": True, "education": LINDA.education | {"Medicine": 2}}, "education-columns"),
        ({"in_play": True, "mythos": 3}, "sanity-cap"),
        ({"in_play": True, "fate_points": -1}, "below-zero"),
        ({"in_play": True, "stress": (Box(Track.PHYSICAL, 3),)}, "no-such-box"),
        ({"in_play": True, "consequences": (Consequence(Severity.MILD),) * 2}, "slots"),
        ({"in_play": True, "psychoses": (Psychosis(Severity.SEVERE),) * 2}, "slots"),
    ],
)
def test_a_fault(changes, code):
    assert [rule(problem) for problem in check(linda(**changes)).problems] == [code]


def test_every_fault_comes_at_once():
    assert faults(linda(sanity=1, stunts=stunts(6), education={"Law": 3})) == [
        "starting-sanity",
        "discipline-cap",
        "refresh",
    ]


@pytest.mark.parametrize(
    ("sheet", "code", "house"),
    [
        (linda(education={"Law": 3}), "discipline-cap", HouseRules(discipline_cap=None)),
        (someone({"Shoot": -2}), "negative-skill", HouseRules(negative_skills=True)),
        (someone({"Contacts": 2}), "unknown-skill", HouseRules(extra_skills=("Contacts",))),
        (
            someone({"Will": 5, "Fight": 4, "Notice": 3, "Drive": 2, "Shoot": 1}, in_play=True),
            "skill-cap",
            HouseRules(skill_cap=5),
        ),
    ],
)
def test_a_house_rule_allows_it(sheet, code, house):
    assert (faults(sheet), faults(sheet, house)) == ([code], [])


def test_equal_columns_are_fine():
    assert faults(linda(in_play=True, skills=LINDA.skills | {"Shoot": 2})) == []


def test_the_pyramids_bind_only_investigators():
    assert faults(someone({"Fight": 6, "Will": 6}, role=Role.MAIN, education={"Law": 5}, stunts=stunts(9))) == []


def test_a_subdiscipline_may_recur_under_two_disciplines():
    fields = {"Psychology": 1, "Economics": 1, "Psychology/Management": 2, "Economics/Management": 2}
    assert faults(linda(education=fields)) == []


def test_the_first_slash_parts_a_field():
    assert field_name(" Psychology / Social/Group ") == "Psychology/Social/Group"


def test_education_shapes():
    assert [education_shape(rank) for rank in (0, 1, 4)] == [{}, {1: 3}, {4: 1, 3: 1, 2: 2, 1: 3}]


def test_refresh():
    assert [refresh(someone(stunts=stunts(count))) for count in range(6)] == [3, 3, 3, 3, 2, 1]  # no refund
    assert refresh(linda(milestones=Milestones(major=2))) == 5


def test_the_native_tongue_takes_no_slot():
    assert refresh(linda(specialities={"Language": ("English", "French", "German")})) == 3


def test_an_extra_speciality_may_use_a_free_stunt_by_house_rule():
    house = HouseRules(extra_speciality="stunt")
    polyglot = linda(specialities=LINDA.specialities | THREE_LANGUAGES, stunts=stunts(2))
    assert (refresh(polyglot), blanks(polyglot)) == (2, ["1 free stunt"])
    assert (refresh(polyglot, house), blanks(polyglot, house)) == (3, [])
    assert refresh(linda(specialities=THREE_LANGUAGES), house) == 2


def test_a_new_session_never_takes_fate_points_away():
    assert [points_at_session_start(linda(fate_points=points)) for points in (0, 5)] == [3, 5]


def test_the_keepers_pool_and_the_price_of_conceding():
    assert (keeper_pool(4), keeper_pool(3, carried_over=2)) == (4, 5)
    assert (concession_points(0), concession_points(2)) == (1, 3)


def test_points_cannot_be_spent_without_having_them():
    assert (spending_refusal("Linda", 1, 1), rule(spending_refusal("Linda", 0, 1))) == (None, "no-fate-point")
