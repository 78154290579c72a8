import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foc.coc import convert, read_stat_blocks
from foc.rules import BadInput

DHOLES_HOUSE = {
    "Investigator": {
        "PersonalDetails": {"Name": "Una Pell", "Occupation": "Nurse", "Age": "31"},
        "Characteristics": {"STR": "45", "CON": "50", "SIZ": "55", "DEX": "60", "POW": "70", "Sanity": "35"},
        "Skills": {
            "Skill": [
                {"name": "First Aid", "value": "30"},
                {"name": "Spot Hidden", "value": "25"},
                {"name": "Dodge", "value": "30"},
                {"name": "Medicine", "value": "45"},
                {"name": "Science", "subskill": "None", "value": "01"},
                {"name": "Language (Own)", "subskill": "Irish", "value": "60"},
                {"name": "Misc", "subskill": "Hypnosis", "value": "35"},
                {"name": "Law", "value": "lots"},
            ]
        },
        "Weapons": {"weapon": {"name": "Scalpel", "regular": "35", "damage": "1D4"}},
        "Backstory": None,
    }
}
COCHAR = {
    "first_name": "Ned",
    "last_name": "Orr",
    "strength": 71,
    "condition": 73,
    "dexterity": 60,
    "dodge": 41,
    "skills": {"spot hidden": 25, "science (zoology)": 26},
}


def foundry(key, *items):
    system = {
        "characteristics": {"str": {"value": 80}, "pow": {"value": None, "formula": "(2d6+6)*5"}},
        "special": {"sanLoss": {"checkPassed": "1", "checkFailled": "1d6"}},
    }
    items = [{"_id": name, "name": name, "type": kind, key: data} for name, kind, data in items]
    return {"name": "Gutter Priest", "type": "creature", key: system, "items": items}


def converted(data):
    [block] = read_stat_blocks(json.dumps(data).encode())
    return convert(block)


def test_the_dholes_house_without_its_untrained_skills():
    conversion = converted(DHOLES_HOUSE)
    sheet = conversion.character
    assert (sheet.name, sheet.high_concept, sheet.native_language, sheet.sanity) == ("Una Pell", "Nurse", "Irish", 2)
    assert sheet.skills == {"Education": 3, "Fight": 2, "Will": 2, "Athletics": 1}
    assert sheet.education == {"Medicine": 3, "Psychology/Hypnosis": 2}
    assert conversion.source.unread == ("Law lots",)


def test_cochar():
    conversion = converted(COCHAR)
    assert conversion.source.characteristics == {"STR": 71, "CON": 73, "DEX": 60}
    assert conversion.character.skills == {"Athletics": 3, "Physique": 2, "Education": 1}


@pytest.mark.parametrize("key", ["system", "data"])
@pytest.mark.parametrize(
    "skill",
    [
        {"value": "45", "base": 20},
        {"value": None, "base": "20", "adjustments": {"personal": 25, "experience": None}},
        {"base": 20, "adjustments": {"base": 20, "personal": 25}},
    ],
)
def test_foundry_in_each_of_its_ages(key, skill):
    weapon = {"skill": {"main": {"id": "Firearms (Handgun)"}}, "properties": {"rngd": True}}
    spell = {"costs": {"magicPoints": "6", "power": "10", "sanity": "1d8"}}
    items = [("Firearms (Handgun)", "skill", skill), ("Derringer", "weapon", weapon), ("Unspool", "spell", spell)]
    conversion = converted(foundry(key, *items, ("Listen", "skill", {"value": -1, "base": 20})))
    sheet = conversion.character
    assert sheet.skills == {"Shoot": 3, "Physique": 2, "Will": 1, "Magic": 1}
    assert sheet.specialities == {"Shoot": ("Pistol and revolver",)}
    assert (sheet.sanity_value, sheet.spells[0].power, sheet.spells[0].sanity_value) == (4, 4, 4)
    assert conversion.source.characteristics == {"STR": 80, "POW": 65}
    assert any("POW at the average of (2d6+6)*5" in str(step) for step in conversion.working)


def test_a_weapon_without_its_skill_is_listed():
    assert converted(foundry("system", ("Sling", "weapon", {}))).source.unread == ("Sling",)


def test_an_export_in_a_code_fence_or_under_a_comment():
    assert read_stat_blocks(f"```json\n// Ned\n{json.dumps(COCHAR)}\n```") == read_stat_blocks(json.dumps(COCHAR))


def test_a_list_of_characters():
    assert [block.name for block in read_stat_blocks(json.dumps([COCHAR, DHOLES_HOUSE]))] == ["Ned Orr", "Una Pell"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "x"}', "not a character in a shape that is known"),
        ("[1, 2]", "not a character in a shape that is known"),
        ('{"name": "x",\n "strength": }', "broken at line 2"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"type": "vehicle", "system": {"speed": 3}}', "a vehicle, not a character"),
    ],
    ids=["object", "list", "broken", "deep", "vehicle"],
)
def test_other_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_stat_blocks(text)


def spoilt(data, choose):
    if choose.draw(st.integers(0, 9)) == 9:
        return choose.draw(st.sampled_from([None, "", "x", "\ud800", -1, 1.5, True, [], {}, [[]], {"value": []}]))
    if isinstance(data, dict):
        return {key: spoilt(value, choose) for key, value in data.items()}
    return [spoilt(value, choose) for value in data] if isinstance(data, list) else data


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.data())
def test_an_export_with_values_of_any_type_is_converted_or_refused(choose):
    actor = foundry("system", ("Listen", "skill", {"value": 40}), ("Unspool", "spell", {"costs": {"sanity": "1"}}))
    text = json.dumps(spoilt(choose.draw(st.sampled_from([DHOLES_HOUSE, COCHAR, actor])), choose))
    try:
        assert all(convert(block).character.name.encode() for block in read_stat_blocks(text))
    except BadInput as refusal:
        assert refusal.rule == "unknown-json"


def test_the_text_that_cochar_prints():
    [block] = read_stat_blocks(
        "Character\nName: Ned Orr\nSex: M, Age: 29, Country: US\nOccupation: Author\nSTR: 48 CON: 69 SIZ: 55\n"
        "DEX: 32 APP: 39 EDU: 81\nINT: 54 POW: 45 Luck: 65\nDamage bonus: +1K4\nBuild: 0\nDodge: 16\nMove rate: 7\n"
        "Skills:\n| Art/craft (barber): 64 || Language (german): 54 |\n| Listen: 26 |"
    )
    assert (block.name, block.description, block.unread) == ("Ned Orr", "Author", ())
    assert [one.percent for one in block.skills] == [16, 64, 54, 26]
    assert convert(block).character.specialities == {"Crafts": ("Barber",), "Language": ("German",)}
