"""Foundry's actors, as a Keeper would want them. The inputs are invented, and the answers model-labelled."""

import json
from pathlib import Path

import pytest

from foc.coc import convert, read_stat_blocks
from foc.rules import BadInput

from .test_exports import converted, foundry

INPUTS = Path(__file__).parent / "inputs"


def from_file(name):
    [block] = read_stat_blocks((INPUTS / f"foundry-{name}.json").read_bytes())
    conversion = convert(block)
    return conversion.character, [str(warning) for warning in conversion.warnings]


def test_a_monster_takes_no_sanity_tests_although_its_field_is_filled():
    monster, _ = from_file("monster-takes-sanity-tests")
    assert (monster.already_insane, monster.sanity_value) == (True, 5)


def test_a_weapon_without_a_value_is_in_the_notes_with_a_warning():
    cat, warnings = from_file("weapon-without-value-vanishes")
    assert "Hooked tail 1D8" in cat.notes
    assert "Hooked tail has no percentage, and is only in the notes." in warnings


def test_an_occupation_and_a_talent_are_no_possessions():
    ilse, _ = from_file("occupation-is-a-possession")
    assert ilse.high_concept == "Cartographer"
    assert {"Talents: Night Sight", "Possessions: Brass compass"} <= set(ilse.notes.splitlines())


def test_a_skill_is_not_its_own_speciality_and_throwing_is_athletics():
    prowler, _ = from_file("generic-speciality")
    assert (prowler.skills["Fight"], prowler.skills["Athletics"], prowler.specialities) == (3, 4, {})
    assert "Shoot" not in prowler.skills


def test_an_empty_actor_is_warned_of_and_is_not_insane():
    lady, warnings = from_file("empty-actor")
    assert (lady.already_insane, warnings) == (False, ["It has no characteristics and no skills."])


def test_figures_under_a_modules_own_keys_are_listed_and_the_lack_is_warned_of():
    harrier, warnings = from_file("loss-under-san")
    assert warnings[:2] == ["This creature has no Sanity loss.", "This creature has no attack."]
    assert harrier.notes.splitlines()[-2:] == ["Not understood: loss: 1/1D6", "Not understood: attacks: Beak 55% - 1D6"]


def test_a_pack_has_one_actor_a_line():
    pack = (INPUTS / "foundry-pack-one-actor-a-line.db").read_bytes()
    assert [block.name for block in read_stat_blocks(pack)] == ["Mire Pike", "Reed Crow"]
    with pytest.raises(BadInput, match="broken at line 3"):
        read_stat_blocks(pack.rstrip() + b'\n{"name": ')


def test_a_packs_later_lines_replace_and_delete_and_what_is_no_character_is_named():
    lines = [foundry("data") | {"_id": id, "name": name} for id, name in ("aA", "bB", "aC")]
    lines += [{"_id": "b", "$$deleted": True}, {"name": "Barge", "type": "vehicle", "data": {"speed": 3}}]
    [block] = read_stat_blocks("\n".join(map(json.dumps, lines)))
    assert (block.name, str(block.doubts[-1])) == ("C", "Left out, since they are not characters: Barge.")


@pytest.mark.parametrize("written", [dict, json.dumps])
def test_a_spells_list_of_costs(written):
    costs = [("casterCost", "mp", "5"), ("casterCost", "san", "1D6"), ("additionalCasterCost", "mp", "9")]
    listed = [{"type": kind, "config": written({"modify": unit, "value": value})} for kind, unit, value in costs]
    actor = foundry("system", ("Unspool", "spell", {"costs": {"magicPoints": "", "sanity": ""}, "costList": listed}))
    [spell] = converted(actor).character.spells
    assert (spell.power, spell.sanity_value) == (3, 3)
    assert "9 magic points" in spell.text


def test_a_creatures_claws_count_at_any_value_and_a_persons_club_is_noted():
    weapon = {
        "skill": {"main": {"name": "Brawl"}},
        "range": {"normal": {"damage": "1D6"}},
        "properties": {"addb": True},
    }
    actor = foundry("system", ("Brawl", "skill", {"value": 25}), ("Claw", "weapon", weapon))
    assert converted(actor).character.skills["Fight"] == 1
    person = converted(actor | {"type": "npc"}).character
    assert ("Fight" in person.skills, "Claw 25%: damage 1D6 + DB" in person.notes) == (False, True)


def test_an_older_skill_has_its_general_name_apart_and_a_foreign_one_its_id():
    actor = foundry("data", ("Tok Pisin", "skill", {"value": 45, "specialization": "Language"}))
    flags = {"CoC7": {"cocidFlag": {"id": "i.skill.spot-hidden"}}}
    actor["items"].append({"name": "目星", "type": "skill", "data": {"value": 70}, "flags": flags})
    sheet = converted(actor).character
    assert (sheet.specialities, sheet.skills["Notice"]) == ({"Language": ("Tok Pisin",)}, 4)


def test_a_story_is_kept_as_text_and_its_figures_are_listed():
    actor = foundry("system")
    story = "<p>It <b>hums</b> to @UUID[Actor.x]{Abe}.</p><p>Its breath does [[/r 2d4]] damage.</p>"
    actor["system"]["biography"] = {"personalDescription": {"type": "string", "value": story}}
    conversion = converted(actor)
    assert "It hums to Abe." in conversion.character.notes.splitlines()
    assert conversion.source.unread == ("Its breath does 2d4 damage.",)
