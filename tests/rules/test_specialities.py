import pytest

from foc.content import compendium
from foc.rules import Action, Role
from foc.rules.specialities import Training, speciality_modifier, training, weapon_point_refusal
from tests.rules.sheets import rolls, rule, someone

KNOWN = compendium().specialities
SOLDIER = someone({"Fight": 1, "Shoot": 1}, specialities={"Fight": ("Knives",), "Shoot": ("Pistol and revolver",)})


@pytest.mark.parametrize(("skill", "own", "strange"), [("Fight", "knife", "axe"), ("Shoot", "revolver", "rifle")])
def test_table_5(skill, own, strange):
    table = [
        [speciality_modifier(training(SOLDIER, skill, weapon), fate_point=spent) for spent in (True, False)]
        for weapon in (own, strange)
    ]
    assert table == [[2, 0], [0, -2]]
    assert rolls(SOLDIER, skill, action=Action.ATTACK, using=strange).total == -1


def test_the_weapons_point_is_spent_once_and_only_on_weapons():
    assert weapon_point_refusal("Shoot", Training.UNTRAINED, spent=False) is None
    assert rule(weapon_point_refusal("Shoot", Training.TRAINED, spent=True)) == "weapon-point"
    assert rule(weapon_point_refusal("Drive", Training.TRAINED, spent=False)) == "weapon-point"


@pytest.mark.parametrize("weapon", ["", "Fists", "claws", "wrestling"])
def test_bare_hands_take_no_penalty_and_buy_no_bonus_without_unarmed(weapon):
    bare = training(SOLDIER, "Fight", weapon, KNOWN)
    assert speciality_modifier(bare) == 0
    assert rule(weapon_point_refusal("Fight", bare, spent=False)) == "weapon-point"
    for name in ("Unarmed", "Boxing"):
        assert training(someone(specialities={"Fight": (name,)}), "Fight", weapon, KNOWN) is Training.TRAINED


def test_shooting_without_any_speciality_is_untrained():
    assert (rolls(someone(), "Shoot").total, rolls(SOLDIER, "Shoot").total) == (-2, 1)


def test_npcs_are_trained_in_what_they_carry_but_not_in_every_language():
    cultist = someone(role=Role.FAIR)
    assert training(cultist, "Shoot", "rifle") is Training.TRAINED
    assert training(cultist, "Language", "Welsh") is Training.UNTRAINED


@pytest.mark.parametrize(
    ("native", "learnt", "heard", "expected"),
    [
        ("English", "Turkish", "Spanish", Training.UNTRAINED),  # chapter 5's own case
        ("English", "French", "Spanish", Training.RELATED),
        ("Russian", "French", "Slovene", Training.RELATED),
        ("English", "French", "english", Training.NATIVE),
        ("English", "Farsi", "Persian", Training.TRAINED),
        ("English", "Aklo", "aklo", Training.TRAINED),  # the lists are open
    ],
)
def test_languages(native, learnt, heard, expected):
    speaker = someone(native_language=native, specialities={"Language": (learnt,)})
    assert training(speaker, "Language", heard, KNOWN) is expected


def test_a_plural_is_the_same_speciality():
    assert training(someone(specialities={"Drive": ("Locomotives",)}), "Drive", "locomotive") is Training.TRAINED
