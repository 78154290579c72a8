import json

import pytest
from click.testing import CliRunner

from foc.campaign.things import Person
from foc.cli import main
from foc.files import read_character
from foc.store import Campaign
from tests.coc.pdfs import two_pages
from tests.coc.test_sheets import CREATURE, SORCERER

BLOCK = """Con, age 30, smuggler
STR 60 CON 65 SIZ 55 DEX 70 POW 60 HP 12
Skills: Spot Hidden 65%, Listen 50%, Knack
Sanity Loss: 0/1D4
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, given=BLOCK):
    return CliRunner().invoke(main, ["convert", *words], input=given, catch_exceptions=False)


def npcs(*words, given=BLOCK):
    return json.loads(run("-", "--json", *words, given=given).stdout)["npcs"]


@pytest.mark.parametrize(
    ("option", "value", "rank"),
    [
        ("--skill", "45", 3),
        ("--skill", "5%", -2),
        ("--skill", "0", None),
        ("--sanity", "1/1d6", 4),
        ("--sanity", "1d10/1d100", 10),
        ("--sanity", "2d6", 6),
        ("--sanity", "0", None),
    ],
)
def test_one_value(option, value, rank):
    assert json.loads(run(option, value, "--json").stdout) == {"rank": rank}


def test_one_value_in_words():
    assert run("--skill", "45").stdout == "45% → Good (+3), Table 6\n"
    assert (
        run("--sanity", "2d6").stdout
        == "Sanity loss 2d6 → Sanity value Fantastic (+6), Table 2 (row 1d12) [estimate]\n"
    )
    assert run("--cost", "10 POW", "--edition", "6").stdout == "10 POW → no Sanity test, Power drain Superb (+5)\n"


def test_the_json_holds_the_source_the_character_and_the_working():
    [npc] = npcs()
    expected = {
        "name": "Con",
        "edition": 7,
        "characteristics": {"STR": 60, "CON": 65, "SIZ": 55, "DEX": 70, "POW": 60},
        "skills": [{"name": "Spot Hidden", "percent": 65}, {"name": "Listen", "percent": 50}],
        "sanity_loss": "0/1D4",
        "spells": [],
        "unread": ["Knack"],
    }
    assert {key: npc["source"][key] for key in expected} == expected
    assert npc["character"]["skills"] == {"Notice": 4, "Athletics": 2, "Will": 1, "Physique": 1}
    assert "Spot Hidden 65%, Listen 50% → Notice Great (+4), Table 6" in npc["working"]


def test_the_terminal_shows_the_working_and_what_was_not_understood():
    shown = run("-").stdout
    assert "Spot Hidden 65%, Listen 50% → Notice Great (+4), Table 6" in shown
    assert "Not understood  Knack" in shown
    assert "--fit" in shown


def test_the_options_reach_the_conversion():
    assert npcs("--edition", "6")[0]["source"]["edition"] == 6
    assert npcs("--shock")[0]["character"]["shock_value"] == 2
    assert npcs("--fit", "fair")[0]["character"]["skills"] == {"Notice": 2, "Athletics": 1, "Will": 1}
    assert (
        npcs("--house", "extra_skills=Resources", given=f"{BLOCK}Skills: Credit Rating 45%")[0]["character"]["skills"][
            "Resources"
        ]
        == 3
    )


def test_pages_of_a_pdf():
    assert [npc["source"]["name"] for npc in npcs("--pages", "2", given=two_pages())] == ["MARY FENN"]


def test_a_folder_gets_a_file_for_each_and_nothing_is_overwritten(tmp_path):
    run("-", "-o", "cast", given=BLOCK * 2)
    run("-", "-o", "cast")
    assert {path.name for path in (tmp_path / "cast").iterdir()} == {"con-npc.yaml", "con-npc-2.yaml", "con-npc-3.yaml"}
    assert read_character("cast/con-npc.yaml").sanity_value == 2


def test_an_old_character_becomes_a_legal_investigator():
    run("-", "--fit", "investigator", "-o", "constance.json")
    assert "Legal as a new investigator" in CliRunner().invoke(main, ["check", "constance.json"]).stdout
    assert "already exists" in run("-", "-o", "constance.json").stderr


def test_no_block_is_an_empty_list_and_status_2():
    result = run("-", "--json", given="The train leaves at ten.")
    assert (result.exit_code, json.loads(result.stdout)["npcs"]) == (2, [])
    assert "No stat block" in result.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Give one of"),
        (["-", "--skill", "4"], "Give one of"),
        (["--skill", "4", "--fit", "main"], "go with a FILE"),
        (["--skill", "-4"], "not a percentage"),
        (["--sanity", "much"], "not a Sanity loss"),
        (["--cost", "a hen"], "names no cost"),
        (["missing.txt"], "missing.txt"),
        (["."], "no Markdown, HTML or text file"),
        (["-", "--pages", "1"], "only in a PDF"),
        (["-", "-o", "both.yaml"], "a file holds one"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(words, cause):
    result = run(*words, given=BLOCK * 2)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def a_campaign(*lines):
    with Campaign.create("c.foc") as campaign:
        for line in lines:
            campaign.do(line)


def test_converted_npcs_wait_hidden_and_then_cast_and_are_faced():
    a_campaign("investigator add Linda Athletics 1")
    assert json.loads(run("-", "--campaign", "c.foc", "--json", given=SORCERER + CREATURE).stdout)["entries"] == [3, 4]
    with Campaign.open("c.foc") as campaign:

        def told(*lines):
            return " ".join(words for line in lines for words in campaign.do(line).told)

        assert campaign.view(campaign.seat("Linda")).npcs == []
        # POW 21 gives Magic +4, and 5 magic points drain +3.
        assert "takes effect" in told(
            "bring Magister", "bring THE WEIR THING", "reveal Magister", "cast Magister Salt Tongue dice 00-", "done"
        )
        [drain] = campaign.view().rolls
        assert drain.opposition[0].total == 3
        # 1D3/1D10 is +7, against Sanity +3.
        assert "fails by 4" in told("horror THE WEIR THING")
        assert "Superb (+5)" in told("attack THE WEIR THING Linda with Bite dice +00")


def test_a_name_that_is_taken_holds_up_no_other():
    a_campaign("npc add Con", "npc add Unnamed", "house negative_skills on")
    nameless = "STR 60 CON 65 SIZ 55\nSkills: Listen 8%\n\n"
    done = run("-", "--campaign", "c.foc", given=nameless + BLOCK + 2 * BLOCK.replace("Con,", "Deep Driver,"))
    assert (done.exit_code, done.stderr.count("Not added"), "called Con already" in done.stderr) == (1, 1, True)
    with Campaign.open("c.foc") as campaign:
        added = {npc.name: npc.skills["Notice"] for npc in campaign.state.waiting(Person)}
    assert added == {"Unnamed 2": -1, "Deep Driver": 4, "Deep Driver 2": 4}
