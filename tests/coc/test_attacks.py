import pytest

from foc.coc import convert, read_stat_blocks

CORE = "Cora Dunn\nSTR 55 CON 45 SIZ 50 POW 60 EDU 75\n"


def sheet(text):
    [block] = read_stat_blocks(text)
    return convert(block).character


def test_a_tongue_that_strikes_is_no_language():
    toad = sheet("Crapaud des puits\nFOR 55 CON 60 TAI 50 DEX 70 POU 40\nAttaques\nLangue 70 % (35/14), dégâts 1D4")
    assert (toad.skills["Fight"], "Language" in toad.skills) == (4, False)


def test_the_end_of_an_effect_does_not_make_a_weapon_of_dodge():
    idol = sheet(
        "Lamp Warden, idol STR 150 CON 110 SIZ 170 DEX 55 INT 60 POW 95 HP 28 Combat Attacks per round: 1 "
        "Searing Glare Automatic, damage, 12 points Dodge 45% (22/9)"
    )
    assert (idol.skills["Athletics"], "Fight" in idol.skills) == (3, False)


def test_a_language_may_have_a_prefix():
    cora = sheet(CORE + "Skills: Lang-German 45%, Listen 40%")
    assert (cora.skills["Language"], cora.specialities["Language"]) == (3, ("German",))


@pytest.mark.parametrize(
    ("damage", "carried", "trained"),
    [
        ("1D3+1D4, or cudgel 1D8+1D4", ["Cudgel"], ("Unarmed", "Clubs")),
        ("1D3, or hatpin 1D2", ["Hatpin"], ("Unarmed",)),
        ("1D3 or with a small knife, 1D4", ["Small knife"], ("Unarmed", "Knives")),
        ("1D3 (switchblade 1D4, or axe 1D8)", ["Switchblade", "Axe"], ("Unarmed", "Knives", "Axes")),
        ("1D3, or kick 1D6", [], ("Unarmed",)),
        ("1D3, or stunned for 1D4 rounds", [], ("Unarmed",)),
        ("1D3 or 1D6", [], ("Unarmed",)),
    ],
)
def test_a_weapon_in_an_attacks_damage_is_carried(damage, carried, trained):
    cora = sheet(f"{CORE}Brawl 50% (25/10), damage {damage}")
    assert ([thing.name for thing in cora.possessions], cora.specialities["Fight"]) == (carried, trained)


def test_an_accent_tells_a_name_from_a_verb():  # hår is hair, and har is has
    siren = sheet("Sjörået\nSTY 110 FYS 90 STO 120 SMI 60 VIL 100\nGripande hår 55 % (27/11), skada 1T6+SB")
    assert siren.specialities["Fight"] == ("Gripande hår",)
