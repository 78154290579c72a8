import tomllib
from importlib.resources import files

import pytest

from foc.coc import Rating
from foc.coc.counterparts import counterpart
from foc.coc.vocabulary import COUNTERPARTS, SKILLS

SEVENTH = """Accounting, Animal Handling, Anthropology, Appraise, Archaeology, Art/Craft, Charm, Climb, Computer Use,
Credit Rating, Cthulhu Mythos, Demolitions, Disguise, Diving, Dodge, Drive Auto, Electrical Repair, Electronics,
Fast Talk, Fighting, Brawl, Firearms, First Aid, History, Hypnosis, Intimidate, Jump, Language, Own Language, Law,
Library Use, Listen, Locksmith, Lore, Mechanical Repair, Medicine, Natural World, Navigate, Occult,
Operate Heavy Machinery, Persuade, Pilot, Psychoanalysis, Psychology, Read Lips, Ride, Sleight of Hand, Spot Hidden,
Stealth, Survival, Swim, Throw, Track"""
SIXTH = "Astronomy, Bargain, Biology, Chemistry, Conceal, Geology, Hide, Pharmacy, Photography, Physics"
STANDARD = {name.strip() for name in f"{SEVENTH}, {SIXTH}".split(",")}
LANGUAGES = {
    file.name: tomllib.loads(file.read_text(encoding="utf-8"))
    for file in (files("foc") / "content/coc/languages").iterdir()
}


def becomes(name, listed_as="skill"):
    found = counterpart(Rating(name, 50, listed_as))
    return found and " ".join(filter(None, (found.skill, found.field, found.extra, *found.specialities)))


def test_every_standard_skill_has_a_counterpart():
    assert [name for name in STANDARD if not becomes(name)] == []


@pytest.mark.parametrize("file", sorted(LANGUAGES.keys() - {"en.toml"}))
def test_each_language_names_every_standard_skill(file):
    assert STANDARD - LANGUAGES[file]["skills"].keys() == set()


@pytest.mark.parametrize("file", sorted(LANGUAGES))
def test_no_language_takes_anothers_word_for_something_else(file):
    def meaning(name):
        return {part: value for part, value in COUNTERPARTS["skills"][name].items() if part != "base"}

    for standard, names in LANGUAGES[file]["skills"].items():
        assert [name for name in names.split(",") if meaning(SKILLS.get(name)) != meaning(standard)] == []
    assert LANGUAGES[file]["kinds"].keys() <= COUNTERPARTS["kinds"].keys()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Fighting (Brawl)", "Fight Unarmed"),
        ("Fighting (Sword)", "Fight Swords"),
        ("Firearms (Rifle/Shotgun)", "Shoot Rifle Shotgun"),
        (".30-06 automatic rifle", "Shoot Rifle"),
        ("12-gauge (2B)", "Shoot Shotgun"),
        ("Throwing knife", "Shoot Thrown weapons"),
        ("Rifle butt", "Fight Clubs"),
        ("Martial Arts", "Fight Unarmed"),
        ("Claws (x2)", "Fight Claws"),
        ("Drive (Auto)", "Drive Automobile"),
        ("Pilot Aircraft", "Drive Aircraft"),
        ("Art: Painting", "Crafts Painting"),
        ("Art/Craft (Acting)", "Influence"),
        ("Science (Pharmacy)", "Pharmacy"),
        ("Science (Oceanography)", "Oceanography"),
        ("History (Byzantine)", "History/Byzantine"),
        ("Dream Lore", "Dream Lore"),
        ("Other Language: Greek", "Language Greek"),
        ("Language, Other (Arabic)", "Language Arabic"),
        ("Language (Other - French)", "Language French"),
        ("Read/Write Latin", "Language Latin"),
        ("Język Obcy (niemiecki)", "Language German"),
        ("Broń Palna (Krótka)", "Shoot Pistol and revolver"),
        ("Sneak", "Stealth"),
        ("Lib. Use", "Investigate"),
        ("Psych.", None),
        ("Folklore", "Anthropology/Folklore"),
        ("Cook", "Crafts Cooking"),
        ("Be Unpleasant", None),
    ],
)
def test_a_skill_becomes(name, expected):
    assert becomes(name) == expected


@pytest.mark.parametrize(
    ("name", "listed_as", "expected"),
    [("Hi tory", "skill", "History"), ("Hide in Reeds", "skill", "Stealth"), ("Ooze", "attack", "Fight Ooze")],
)
def test_a_likeness_is_an_estimate(name, listed_as, expected):
    assert becomes(name, listed_as) == expected
    assert counterpart(Rating(name, 50, listed_as)).estimate
