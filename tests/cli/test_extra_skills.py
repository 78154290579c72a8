"""A character with a house rule's skills, taken out of its campaign."""

import json

import pytest

from foc.files import Unreadable, chapter_from_data, chapter_to_data, character_from_data
from foc.rules import HouseRules
from tests.cli.running import data, foc, played


@pytest.fixture
def exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played(tmp_path / "a.foc", "house extra_skills Contacts\ninvestigator add Ann Contacts 1\nexport Ann to ann.yaml")
    return "ann.yaml"


def test_it_is_read_anywhere_and_legal_under_its_house_rule(exported):
    checked = foc("check", exported, "--json")
    [problem] = json.loads(checked.stdout)["problems"]
    assert (checked.exit_code, problem["rule"]) == (1, "unknown-skill")
    assert "`extra_skills` can add it" in problem["message"]
    assert data("check", exported, "--house", "extra_skills=Contacts")["legal"]


def test_another_campaign_takes_it_in_and_names_the_house_rule(exported, tmp_path):
    assert "breaks a rule" in data("do", played(tmp_path / "b.foc", ""), "import", exported)["told"][-1]
    assert "`extra_skills` can add it" in " ".join(data("do", "b.foc", "check Ann")["told"])
    assert data("do", "b.foc", "export Ann to again.yaml")
    assert (tmp_path / "again.yaml").read_bytes() == (tmp_path / exported).read_bytes()


def test_a_chapters_npc_comes_back_and_lends_its_skills_to_no_other():
    spell = {"name": "Bribe", "kind": "resisted", "defence": "Resources"}
    scene = {"name": "Quay", "npcs": [{"name": "Fixer", "skills": {"Contacts": 2}, "spells": [spell]}]}
    house = HouseRules(extra_skills=("Contacts", "Resources"))
    chapter = chapter_from_data({"scenes": [scene]}, house=house)
    written = chapter_to_data(chapter, house=house)
    assert chapter_from_data(written) == chapter
    written["scenes"][0]["npcs"].append({"name": "Clerk", "skills": {"Contacts": 1}})
    with pytest.raises(Unreadable, match="Contacts"):
        chapter_from_data(written)


def test_a_skill_of_the_book_stays_itself():
    assert character_from_data({"name": "Ann", "skills": "vilja 1", "extra skills": "vilja"}).skills == {"Will": 1}
