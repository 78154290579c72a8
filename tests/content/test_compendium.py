from collections import Counter

import pytest

from foc.content import compendium
from foc.content.shipped import read_toml
from foc.rules import Skill, actions_of
from foc.rules.compendium import Speciality
from foc.rules.education import field_name, split_field
from foc.rules.skills import BUNDLES, WEAPON_SKILLS
from foc.rules.specialities import are_related, look_up
from foc.rules.stunts import Limit, StuntEffect

SHIPPED = compendium()
KNOWN = SHIPPED.specialities


def test_no_key_of_a_speciality_is_misspelt():
    speciality_keys = {
        key for names in read_toml("specialities.toml").values() for facts in names.values() for key in facts
    }
    assert speciality_keys <= set(Speciality.__struct_fields__)


def test_every_skill_has_two_stunts():
    counts = Counter(stunt.skill for stunt in SHIPPED.stunts)
    assert set(counts) == set(Skill)
    assert min(counts.values()) >= 2


def test_the_stunts_use_every_shape():
    assert {stunt.effect for stunt in SHIPPED.stunts} == set(StuntEffect)
    assert {stunt.limit for stunt in SHIPPED.stunts} == {None, *Limit}
    assert {stunt.cost for stunt in SHIPPED.stunts} == {0, 1}


@pytest.mark.parametrize("stunt", SHIPPED.stunts, ids=lambda stunt: stunt.name)
def test_a_stunts_words_agree_with_its_data(stunt):
    text, names = stunt.text.lower(), [other.name for other in SHIPPED.stunts]
    assert names.count(stunt.name) == 1
    assert stunt.needs_stunt in ("", *names)
    assert ("fate point" in text) == bool(stunt.cost)
    assert text.startswith("once a") == bool(stunt.limit)
    assert not stunt.limit or stunt.limit in text.split(",")[0]
    assert text.startswith("+2") == (stunt.effect is StuntEffect.BONUS)
    assert (f"in place of {stunt.replaces} " in stunt.text) == (stunt.effect is StuntEffect.SWAP)
    assert bool(stunt.aspect) == (stunt.effect in (StuntEffect.ASPECT, StuntEffect.BOOST))
    assert stunt.aspect in stunt.text
    usual = set(actions_of("Law" if stunt.skill == Skill.EDUCATION else stunt.skill))
    if stunt.effect is StuntEffect.BONUS:
        assert stunt.when
        assert set(stunt.actions) <= usual
    if stunt.effect is StuntEffect.ACTION:
        assert set(stunt.actions) - usual


def test_the_books_stunts_and_spells_are_there():
    assert {"Don't look at it!", "Elder Sign"} <= {stunt.name for stunt in SHIPPED.stunts}
    assert "Agony of Leng" in [spell.name for spell in SHIPPED.spells]


def test_every_subdiscipline_has_its_discipline():
    assert "Psychology/Psychoanalysis" in SHIPPED.fields
    assert all(field == field_name(field) and split_field(field)[0] in SHIPPED.fields for field in SHIPPED.fields)


def test_each_word_means_one_speciality():
    assert {one.skill for one in KNOWN} == set(BUNDLES)
    for one in KNOWN:
        assert all(look_up(one.skill, word, KNOWN) is one for word in (one.name, *one.also)), one.name


def test_no_family_has_only_one_member():
    members = Counter((one.skill, family) for one in KNOWN for family in one.families)
    assert [family for family, count in members.items() if count < 2] == []


def test_only_weapons_have_ratings():
    for one in KNOWN:
        armed = one.skill in WEAPON_SKILLS and one.name != "Unarmed"
        assert one.rating in (range(1, 5) if armed else [0]), one.name


@pytest.mark.parametrize(
    ("skill", "word", "name"),
    [
        ("Fight", "dagger", "Knives"),
        ("Fight", "axe", "Axes"),
        ("Shoot", ".45 colt", "Pistol and revolver"),
        ("Shoot", "Canon", "Cannon"),
        ("Drive", "Air planes", "Aircraft"),
    ],
)
def test_other_words(skill, word, name):
    assert look_up(skill, word, KNOWN).name == name


@pytest.mark.parametrize(
    ("skill", "one", "other", "related"),
    [
        ("Drive", "Automobile", "Motorcycle", True),
        ("Drive", "Automobile", "Aircraft", False),
        ("Language", "Russian", "Slovene", True),
        ("Language", "French", "Spanish", True),
        ("Language", "Turkish", "Spanish", False),
        ("Language", "English", "Spanish", False),
        ("Language", "Finnish", "Swedish", False),
        ("Crafts", "Clockmaking", "Locksmithing", True),
    ],
)
def test_families(skill, one, other, related):
    assert are_related(skill, one, other, KNOWN) is related
