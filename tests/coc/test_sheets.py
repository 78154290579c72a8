"""Whole sheets, worked out from Tables 2 and 6 and the scale in docs/conversion.md."""

import pytest
from msgspec.structs import replace

from foc.coc import Basis, Fit, convert, read_stat_blocks
from foc.rules import Character, HouseRules, Role, Spell

PILOT = """
Wenna Tarrow, age 45, harbour pilot
STR 60 CON 65 SIZ 55 DEX 70 INT 75 APP 50 POW 60 EDU 55 SAN 58 HP 12
Brawl 50% (25/10), damage 1D3
.38 revolver 40% (20/8), damage 1D10
Dodge 35% (17/7)
Skills: Credit Rating 30%, Listen 50%, Navigate 75%, Pilot (Boat) 80%, Spot Hidden 65%, Swim 70%.
Languages: English 55%, Norwegian 20%.
"""
SORCERER = """
Magister Quill, age 90, sorcerer
STR 8 CON 9 SIZ 11 INT 18 POW 21 DEX 10 APP 6 EDU 20 SAN 0 HP 10
Weapons: Dagger 45%, damage 1D4
Skills: Cthulhu Mythos 56%, Occult 91%, Library Use 76%, Sneak 20%, Latin 61%
Spells: Salt Tongue (5 magic points; 1D6 SAN), Ninth Knock (3 POW)
"""
CREATURE = """
THE WEIR THING
STR 130 CON 90 SIZ 110 DEX 40 INT 25 POW 75 HP 20 Build 3
Fighting 61% (30/12), damage 1D8+2D6
Bite 41% (20/8), damage 1D10
Dodge 20% (10/4)
Armor: 3-point hide.
Skills: Stealth 101%.
Sanity Loss: 1D3/1D10
"""
GUESSED = ("kind", "difficulty", "range")

SHEETS = {
    PILOT: Character(
        name="Wenna Tarrow",
        high_concept="Harbour pilot",
        native_language="English",
        skills={
            "Drive": 5,
            "Notice": 4,
            "Athletics": 4,
            "Education": 4,
            "Fight": 3,
            "Shoot": 2,
            "Will": 1,
            "Physique": 1,
        },
        specialities={"Drive": ("Boat",), "Fight": ("Unarmed",), "Shoot": ("Pistol and revolver",)},
        education={"Geography/Navigation": 4},
    ),
    SORCERER: Character(
        name="Magister Quill",
        high_concept="Sorcerer",
        skills={"Education": 6, "Investigate": 5, "Language": 4, "Will": 4, "Magic": 4, "Fight": 3},
        specialities={"Language": ("Latin",), "Fight": ("Knives",)},
        education={"Occultism": 6},
        spells=(
            Spell(name="Salt Tongue", text="5 magic points; 1D6 SAN", sanity_value=3, power=3, estimated=GUESSED),
            Spell(name="Ninth Knock", text="3 POW", power=2, estimated=GUESSED),
        ),
        mythos=3,
        sanity=0,
        already_insane=True,
    ),
    CREATURE: Character(
        name="THE WEIR THING",
        skills={"Stealth": 7, "Fight": 4, "Physique": 4, "Will": 2},
        specialities={"Fight": ("Bite",)},
        sanity_value=7,
        already_insane=True,
    ),
    """Thug
    STR 14 CON 13 SIZ 15 DEX 9 POW 8 SAN 39 HP 14
    Weapons: Fist 60%, 1D3; Blackjack 30%, 1D8
    Skills: Hide 31%""": Character(
        name="Thug",
        skills={"Fight": 3, "Stealth": 2, "Physique": 2},
        specialities={"Fight": ("Unarmed", "Clubs")},
        sanity=2,
    ),
    """Dr. Ames
    STR 40 CON 50 SIZ 50 DEX 50 POW 70 EDU 90 SAN 40 HP 10
    Skills: Medicine 76%, Psychoanalysis 60%, Psychology 40%, Science (Chemistry) 21%, Law 20%, Cthulhu Mythos 61%,
    Language (Own) (Welsh) 90%, Language (German) 41%""": Character(
        name="Dr. Ames",
        native_language="Welsh",
        skills={"Education": 5, "Language": 3, "Notice": 2, "Will": 2},
        specialities={"Language": ("German",)},
        education={"Medicine": 5, "Psychology/Psychoanalysis": 3, "Chemistry": 1},
        mythos=4,
        sanity=1,
    ),
    """Greta Holm, 54 år, fyrvaktare
    STY 55 FYS 70 STO 60 SMI 50 VST 75 UTB 50 KP 13
    Gevär/hagelgevär 55 % (27/11), skada 2T6
    Färdigheter: Finna dolda ting 70 %, Mekaniker 60 %, Simma 40 %. Språk: Svenska 50 %, Finska 25 %.""": Character(
        name="Greta Holm",
        high_concept="Fyrvaktare",
        native_language="Swedish",
        skills={"Notice": 4, "Shoot": 3, "Crafts": 3, "Athletics": 2, "Will": 2, "Language": 1, "Physique": 1},
        specialities={"Shoot": ("Rifle", "Shotgun"), "Crafts": ("Mechanical repair",), "Language": ("Finnish",)},
    ),
    """Ottilie Rausch
    ST 40 KO 50 GR 55 GE 85 MA 54 BI 85 gS 62 TP 10
    Fertigkeiten: Bibliotheksnutzung 80 %, Geschichte 40 %, Überreden 30 %, Überzeugen 55 %,
    Schließtechnik 11 %""": Character(
        name="Ottilie Rausch",
        skills={"Investigate": 5, "Influence": 3, "Athletics": 3, "Education": 3},
        education={"History": 2},
    ),
    """Le Noyé
    FOR 95 CON 70 TAI 100 DEX 45 POU 40 PV 17
    Morsure 50 % (25/10), 1D8
    Sortilèges : Appel de la crue.
    Perte de SAN : 1/1D4+1""": Character(
        name="Le Noyé",
        skills={"Fight": 3, "Physique": 3, "Magic": 1},
        specialities={"Fight": ("Morsure",)},
        spells=(
            Spell(name="Appel de la crue", sanity_value=2, power=2, estimated=(*GUESSED, "sanity_value", "power")),
        ),
        sanity_value=4,
        already_insane=True,
    ),
    """Inés Robledo
    FUE 10 CON 11 TAM 12 DES 14 POD 11 EDU 9 COR 55 PV 12
    Habilidades: Cerrajería 75%, Conducir automóvil 90%, Equitación 40%, Seguir rastros 21%, Crédito 60%""": Character(
        name="Inés Robledo",
        skills={"Drive": 5, "Burglary": 4, "Athletics": 2, "Investigate": 1, "Will": 1, "Physique": 1},
        specialities={"Drive": ("Automobile", "Horse")},
    ),
    """Halina Bór
    S 35 KON 60 BC 45 ZR 50 MOC 90 WYK 30 P 22 PW 10
    Sierp 40% (20/8), obrażenia 1K6
    Umiejętności: Okultyzm 70%, Pierwsza Pomoc 60%, Mity Cthulhu 31%, Unik 25%
    Utrata Poczytalności: 0/1K4""": Character(
        name="Halina Bór",
        skills={"Education": 4, "Will": 3, "Fight": 2, "Athletics": 1},
        specialities={"Fight": ("Knives",)},
        education={"Occultism": 4, "Medicine/First aid": 3},
        mythos=2,
        sanity=2,
        sanity_value=2,
    ),
}


def converted(text, **options):
    [block] = read_stat_blocks(text)
    return convert(block, **options)


@pytest.mark.parametrize("text", SHEETS, ids=[sheet.name for sheet in SHEETS.values()])
def test_a_whole_sheet(text):
    assert replace(converted(text).character, notes="") == replace(SHEETS[text], role=Role.SUPPORTING)


def test_the_working_names_its_sources_and_marks_what_the_book_does_not_give():
    working = {str(step): step.basis for step in converted(PILOT).working}
    assert working["Spot Hidden 65%, Listen 50% → Notice Great (+4), Table 6"] is Basis.BOOK
    assert working["POW 60 → Will Average (+1) [suggestion]"] is Basis.SUGGESTION
    assert working["English 55% → the native tongue, which needs no rank [estimate]"] is Basis.ESTIMATE


def test_what_has_no_counterpart_stays_as_notes():
    notes = converted(CREATURE + "Hums when it feeds.").character.notes.splitlines()
    assert {"Bite 41%: damage 1D10", "Armour: 3-point hide", "Not understood: Hums when it feeds."} <= set(notes)
    assert "No counterpart: Credit Rating 30%" in converted(PILOT).character.notes


def test_inflation_and_a_speciality_that_gains_two_steps_are_warned_of():
    warnings = converted("Abe\nSTR 50 CON 50 SIZ 50 HP 10\nBrawl 45%, Knife 40%, Sword 30%").warnings
    assert list(map(str, warnings)) == [
        "Swords alone would be Average (+1), but shares Fight at Good (+3).",
        "Table 6 is generous: Fight would equal or outdo a new investigator's best, Good (+3).",
    ]


def test_a_mundane_shock_never_touches_sanity():
    character = converted(CREATURE, shock=True).character
    assert (character.sanity_value, character.shock_value) == (None, 7)


def test_house_rules_keep_negative_and_extra_skills():
    house = HouseRules(negative_skills=True, extra_skills=("Resources",))
    text = "STR 50 CON 50 SIZ 50\nSkills: Charm 5%, Listen 10%, Track 20%, Credit Rating 45%"
    assert converted(text, house=house).character.skills == {"Resources": 3, "Notice": -1, "Influence": -2}


@pytest.mark.parametrize(
    ("fit", "role", "skills"),
    [
        (Fit.AVERAGE, Role.AVERAGE, {"Drive": 1, "Fight": 1}),
        (Fit.FAIR, Role.FAIR, {"Drive": 2, "Athletics": 1, "Fight": 1}),
        (Fit.NAMELESS, Role.GOOD, {"Drive": 3, "Athletics": 2, "Notice": 1, "Fight": 1}),
        (Fit.SUPPORTING, Role.SUPPORTING, {"Drive": 5, "Athletics": 4, "Notice": 3, "Education": 2, "Fight": 1}),
        (
            Fit.MAIN,
            Role.MAIN,
            {"Drive": 5, "Athletics": 4, "Notice": 4, "Education": 3, "Fight": 3, "Shoot": 2, "Will": 1, "Physique": 1},
        ),
        (
            Fit.INVESTIGATOR,
            Role.INVESTIGATOR,
            {"Drive": 3, "Athletics": 3, "Notice": 2, "Education": 2, "Fight": 2, "Shoot": 1, "Will": 1, "Physique": 1},
        ),
    ],
)
def test_a_fit_keeps_the_order_of_the_skills(fit, role, skills):
    character = converted(PILOT, fit=fit).character
    assert (character.role, character.skills) == (role, skills)


def test_a_fitted_investigator_gets_a_discipline_under_each_subdiscipline():
    assert converted(PILOT, fit=Fit.INVESTIGATOR).character.education == {"Geography/Navigation": 2, "Geography": 1}


def test_a_fitted_investigator_starts_sane_and_is_told_what_was_lost():
    conversion = converted(SORCERER, fit=Fit.INVESTIGATOR)
    character = conversion.character
    assert (character.mythos, character.sanity, character.already_insane) == (0, 2, False)
    assert "Fitted as investigator: Mythos Good (+3) → Mediocre (+0) [suggestion]" in map(str, conversion.working)


def test_even_a_nameless_sorcerer_keeps_magic():
    assert converted(SORCERER, fit=Fit.AVERAGE).character.skills == {"Magic": 1, "Fight": 1}
