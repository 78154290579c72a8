"""What a sheet's keys mean, and what follows from those left out."""

from pathlib import Path

import pytest

from foc.content import compendium
from foc.files import character_from_bytes, character_from_data, read_character
from foc.rules import BOOK_SPELLS, Box, Consequence, HouseRules, Psychosis, Role, Severity, Stunt, Track, check
from foc.rules.compendium import Compendium
from foc.rules.stunts import ELDER_SIGN, Limit, StuntEffect

EXAMPLES = sorted((Path(__file__).parents[2] / "examples" / "characters").iterdir())


def read(text, **options):
    return character_from_bytes(f"name: A\n{text}".encode(), **options)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_the_examples_are_legal(path):
    assert check(read_character(path, compendium=compendium())).problems == []


def test_a_name_alone_is_a_new_investigator():
    sheet = read("")
    assert (sheet.role, sheet.in_play, sheet.fate_points, sheet.sanity) == (Role.INVESTIGATOR, False, 3, 3)


def test_fate_points_start_at_the_refresh():
    driver = "skills: {Drive: 1}\nspecialities: {Drive: [Automobile, Aeroplane]}\n"
    assert read(driver).fate_points == 2
    assert read(driver + "refresh: 2").fate_points == 2
    assert read(driver, house=HouseRules(extra_speciality="stunt")).fate_points == 3
    assert read(driver + "fate points: 0").fate_points == 0
    assert read("role: main").fate_points == 0


@pytest.mark.parametrize(("mythos", "sanity"), [(0, 3), (2, 3), (3, 2), (5, 0), (7, 0)])
def test_sanity_starts_at_good_within_the_cap(mythos, sanity):
    for sheet in (read(f"mythos: {mythos}"), read(f"skills: {{Mythos: {mythos}}}")):
        assert (sheet.mythos, sheet.sanity, sheet.skills) == (mythos, sanity, {})


@pytest.mark.parametrize(
    ("line", "in_play"),
    [
        ("fate_points: 0", True),
        ("stress: physical 1", True),
        ("psychoses: [mild]", True),
        ("insane_days: 0", True),
        ("milestones: {major: 1}", True),
        ("in play: yes", True),
        ("fate_points:\nstress: []\ndead: no", False),
        ("fate_points: 2\nin_play: no", False),
        ("mythos: 1", False),
    ],
)
def test_what_records_play(line, in_play):
    assert read(line).in_play is in_play


@pytest.mark.parametrize(
    ("lines", "role"),
    [
        ("sanity_value: 0", Role.SUPPORTING),
        ("sanity_value:", Role.INVESTIGATOR),
        ("sanity_value: 4\nrole: Main", Role.MAIN),
        ("role: NPC", Role.SUPPORTING),
        ("members: 3", Role.AVERAGE),
        ("mob size: 3\nskills: {Fight: 2}", Role.FAIR),
        ("members: 3\nskills: {Fight: 4}\nsanity_value: 2", Role.GOOD),
    ],
)
def test_what_makes_an_npc(lines, role):
    assert read(lines).role is role


def test_extra_skills_are_a_house_rule():
    assert read("skills: {contacts: 2}", house=HouseRules(extra_skills=("Contacts",))).skills == {"Contacts": 2}


def test_a_subdiscipline_finds_its_discipline_in_any_case():
    sheet = read("education: {medicine / Surgery: 2, Medicine: 1, MEDICINE/Ear/nose: 1}")
    assert sheet.education == {"Medicine/Surgery": 2, "Medicine": 1, "Medicine/Ear/nose": 1}


def test_harm_in_its_short_forms():
    sheet = read(
        "stress: {physical: [1, 2], Sanity: 3}\n"
        "consequences: {mild: Bruised, moderate: {text: Shaken, track: mental}}\n"
        "psychoses: {4: The walls listen}"
    )
    assert sheet.stress == (Box(Track.PHYSICAL, 1), Box(Track.PHYSICAL, 2), Box(Track.SANITY, 3))
    assert sheet.consequences == (
        Consequence(Severity.MILD, "Bruised"),
        Consequence(Severity.MODERATE, "Shaken", Track.MENTAL),
    )
    assert sheet.psychoses == (Psychosis(Severity.MODERATE, "The walls listen"),)


def test_no_consequence_slots_is_not_the_same_as_the_usual_ones():
    assert [read(f"consequence_slots: {slots}").consequence_slots for slots in ("", "none", "[]")] == [None, (), ()]


def test_american_spellings():
    sheet = read("armor: 2\nspells: [{name: Grip, kind: attack, defense: fysik, recognized at: Great}]")
    assert (sheet.armour, sheet.spells[0].defence, sheet.spells[0].recognised_at) == (2, ("Physique",), 4)


def test_a_shipped_stunt_or_spell_is_copied_in_by_name():
    keen = Stunt(name="Keen", text="Sees far.", cost=1)
    assert read("stunts: keen", compendium=Compendium(stunts=(keen,))).stunts == (keen,)
    sheet = read("stunts: elder sign, Own Trick\nspells: Curse of Yig’s servants")
    assert (sheet.stunts, sheet.spells) == ((ELDER_SIGN, Stunt(name="Own Trick")), (BOOK_SPELLS[1],))


def test_own_words_win_over_a_shipped_stunt():
    assert read("stunts: {Elder Sign: A tattoo}").stunts == (Stunt(name="Elder Sign", text="A tattoo"),)


@pytest.mark.parametrize(
    "stunt",
    [
        "+2 to Notice when it is dark",
        "Owl: +2 to Notice when it is dark",
        '"Owl: +2 to Notice when it is dark"',
        "{name: Owl, skill: notice, bonus: 2, when: when it is dark}",
    ],
)
def test_a_plain_bonus_works(stunt):
    (owl,) = read(f"stunts:\n  - {stunt}").stunts
    assert (owl.effect, owl.skill, owl.bonus, owl.when) == (StuntEffect.BONUS, "Notice", 2, "when it is dark")


def test_a_stunt_keeps_its_wording_beside_further_keys():
    (owl,) = read("stunts: [{name: Owl, text: +1 to Notice when it is dark, limit: Scene}]").stunts
    assert (owl.effect, owl.bonus, owl.limit) == (StuntEffect.BONUS, 1, Limit.SCENE)


def test_a_stunt_may_name_a_field():
    assert read("education: {Physics: 1}\nstunts: [{name: S, skill: physics}]").stunts[0].skill == "Physics"


def test_a_revealed_aspect_is_found_in_any_case():
    assert read("role: main\ntrouble: Fears the Bell\nrevealed: fears the bell").revealed == ("Fears the Bell",)


def test_plain_data_is_read_like_a_file():
    sheet = character_from_data({"Name": 1923, "skills": {"vilja": "Good"}, "dead": True, "trouble": None})
    assert (sheet.name, sheet.skills, sheet.dead, sheet.trouble) == ("1923", {"Will": 3}, True, "")


@pytest.mark.parametrize(
    ("typed", "rank"), [("1/1d6", 4), ("0/1D4 SAN", 2), ("Good", 3), ("0/0", None), ("none", None)]
)
def test_a_creature_may_have_its_printed_sanity_loss(typed, rank):  # Table 2
    assert character_from_bytes(f"name: It\nsanity_value: {typed}".encode()).sanity_value == rank
