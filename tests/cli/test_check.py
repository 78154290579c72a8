import json
from pathlib import Path

from click.testing import CliRunner

from foc.cli import main

LINDA = str(Path(__file__).parents[2] / "examples" / "characters" / "linda-marsh.yaml")
GREEDY = "name: Max\nskills: {Will: 3, Fight: 3, Shoot: 3}\nmythos: 1"


def check(*words, text=None):
    return CliRunner().invoke(main, ["check", *words], input=text, catch_exceptions=False)


def test_a_legal_sheet():
    result = check(LINDA, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "legal": True,
        "problems": [],
        "blanks": ["2 aspects", "2 free stunts"],
        "refresh": 3,
        "boxes": {"physical": 2, "mental": 4, "sanity": 3},
    }


def test_the_summary():
    told = check(LINDA).stdout
    assert told.startswith("Linda Marsh: Alienist with a doubt\n")
    assert "Good (+3): Education, Will\n" in told
    assert told.endswith(
        "Legal as a new investigator.\nStill blank, which is allowed:\n  - 2 aspects\n  - 2 free stunts\n"
    )


def test_every_problem_has_its_rule_and_chapter():
    result = check("-", "--json", text=GREEDY)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["legal"]) == (1, False)
    assert [(one["rule"], one["chapter"]) for one in report["problems"]] == [
        ("pyramid", "chapter 2"),
        ("mythos-at-creation", "chapter 5"),
    ]
    told = check("-", text=GREEDY).stdout
    assert "Not legal as a new investigator: 2 problems." in told
    assert "[mythos-at-creation] Nobody begins play with Mythos. (chapter 5)" in told


def test_an_npc_is_not_held_to_the_pyramid():
    result = check("-", text=GREEDY + "\nsanity_value: 2")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Legal as a supporting NPC.")


def test_house_rules():
    text = "name: A\nskills: {Contacts: 1}"
    assert check("-", text=text).exit_code == 2
    result = check("-", "--house", "extra_skills=Contacts", "--house", "sanity_boxes=two", "--json", text=text)
    assert (result.exit_code, json.loads(result.stdout)["boxes"]["sanity"]) == (0, 2)


def test_an_unreadable_file(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(b"name: A\nskills: {Wil: 1}\nsanty: 3")
    result = check(str(path))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{path}, line 2: ")
    data = json.loads(check(str(path), "--json").stdout)
    assert [(fault["line"], fault["rule"]) for fault in data["faults"]] == [(2, "unknown-skill"), (3, "unknown-key")]
