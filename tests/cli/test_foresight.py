"""`foc odds`, `foc duel` and `foc forecast`."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

from foc.cli import main
from foc.store import Campaign
from foc.store.shelf import DiskShelf

EXAMPLES = Path(__file__).parents[2] / "examples"
CHAPEL = EXAMPLES / "chapters" / "the-salt-chapel.yaml"
LINDA, ASA, WRECKERS = (EXAMPLES / "characters" / f"{n}.yaml" for n in ("linda-marsh", "asa-lindqvist", "wreckers"))


def foc(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def data(*words):
    result = foc(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def cliff(tmp_path):
    path = tmp_path / "cliff.yaml"
    path.write_text("scenes: [{name: Nave, horrors: [Ash: 7, Bell: 5, Crow: 4, Dust: 3]}]", encoding="utf-8")
    return path


def test_odds():
    assert data("odds", "--skill", 1, "--vs", 2) == {"fail": "17/27", "tie": "2/9", "success": "4/27", "style": "0"}
    assert data("odds", "--opposed")["tie"] == "47/243"
    assert data("odds", "--count", 1, "--vs", "Poor") == {"fail": "0", "tie": "1/3", "success": "2/3", "style": "0"}
    assert "  Fail     ###################...........  63%  17/27\n" in foc("odds", "--skill", 1, "--vs", 2).stdout


def test_the_tables():
    assert data("odds", "--table", 6)["3"] == "23/27"
    assert data("odds", "--table", 1)["4"][4]["exactly"] == "19/81"
    assert "+2 3 11% 15% 96%" in " ".join(foc("odds", "--table", 1).stdout.split())
    assert "63%  17/27" in foc("odds", "--table", 6).stdout


def test_an_open_roll():
    words = "odds", "--skill", 3, "--vs", 2, "--dice=---"
    assert [data(*words)[key] for key in ("now", "with_bonus", "reroll_better")] == ["fail", "tie", "17/27"]
    assert "With +2: tie." in foc(*words).stdout


def test_a_duel_is_exact_and_says_what_it_assumes():
    fight = data("duel", ASA, LINDA)
    assert (fight["method"], sum(Fraction(side["wins"]) for side in fight["sides"])) == ("exact", 1)
    assert "Nobody invokes" in foc("duel", ASA, LINDA).stdout
    assert "attacks with Influence +2" in foc("duel", ASA, LINDA, "--mental").stdout
    assert "throws 4 dice" in foc("duel", ASA, LINDA, "--house", "dice=4").stdout


@pytest.mark.parametrize("sides", [(ASA, WRECKERS), (ASA, LINDA, "--vs", WRECKERS), (ASA, LINDA)])
def test_a_simulated_fight(sides):
    assert data("duel", *sides, "--runs", 50)["method"] == "simulated"
    assert "played 50 times, from seed 7" in foc("duel", *sides, "--runs", 50, "--seed", 7).stdout


def test_a_duel_in_a_campaign(tmp_path):
    path = tmp_path / "friday.foc"
    with Campaign.create(path) as campaign:
        for line in ("investigator add Mark Fight 3", "npc add Thomas main", "house dice 4"):
            campaign.do(line)
    told = foc("duel", "mark", "Tho", "--campaign", path).stdout
    assert "Mark attacks with Fight" in told
    assert "throws 4 dice" in told
    assert [side["name"] for side in data("duel", "Mark", LINDA, "--campaign", path)["sides"]] == [
        "Mark",
        "Linda Marsh",
    ]
    assert "Did you mean Thomas?" in foc("duel", "Mark", "Tomas", "--campaign", path).stderr


def test_a_contest():
    assert [side["wins"] for side in data("duel", LINDA, LINDA, LINDA, "--contest", "vilja")["sides"]] == ["1/3"] * 3
    sides = data("duel", LINDA, LINDA, "--vs", LINDA, "--contest", "Stealth, medicine")["sides"]
    assert [(side["skill"], side["rank"]) for side in sides] == [("Stealth", 2), ("Medicine", 1)]
    assert "Linda Marsh, Will +3" in foc("duel", LINDA, ASA, "--contest", "Will").stdout


def weeks(*words):
    [linda] = data("forecast", *words)["investigators"]
    return linda["kind"]["therapy_weeks"], linda["cruel"]["therapy_weeks"]


def test_a_forecast(cliff):
    [linda] = data("forecast", cliff, LINDA, "--up", "Dust", "--up", "1.1", "--all-apply")["investigators"]
    assert (linda["name"], linda["kind"]["insane_at"], linda["all_apply"]["insane_at"]) == ("Linda Marsh", None, "Dust")
    assert "1.2 Bell +5 box 3 moderate" in " ".join(foc("forecast", cliff, LINDA).stdout.split())


def test_what_ifs(cliff):
    assert weeks(cliff, LINDA) == (6, 36)
    assert weeks(cliff, LINDA, "--move", "Ash", "Dust", "--move", "Dust", "Bell") == (6, 6)
    assert weeks(cliff, LINDA, "--skip", "ash") == weeks(cliff, LINDA, "--down", "a") == (0, 0)
    assert weeks(cliff, LINDA, "--only", "Ash", "Mark") == (0, 0)
    assert weeks(cliff, LINDA, "--rest", "Crow") == (6, 18)
    assert (weeks(CHAPEL, LINDA), weeks(CHAPEL, LINDA, "--rest", "nave")) == ((6, 6), (0, 0))


def test_the_sanity_die(cliff):
    words = "forecast", cliff, LINDA, "--skip", "1.1", "--skip", "1.3", "--skip", "1.4", "--house", "sanity_die=on"
    assert data(*words)["investigators"][0]["kind"]["chances"]["risks"][0]["hit"] == "1"
    assert "(breaks " in foc("forecast", cliff, LINDA, "--house", "sanity_die=on").stdout


def test_a_campaigns_party_and_house_rules(cliff, tmp_path):
    path = tmp_path / "friday.foc"
    with Campaign.create(path) as campaign:
        assert "no investigator" in foc("forecast", cliff, "--campaign", path).stderr
        for line in ("investigator add Linda", "npc add Thomas main", "house sanity_boxes two"):
            campaign.do(line)
    before = path.read_bytes()
    assert weeks(cliff, "--campaign", path, "--skip", "Ash", "--up", "Bell") == (6, 18)
    assert weeks(cliff, "--campaign", path, "--skip", "Ash", "--up", "Bell", "--house", "sanity_boxes=table") == (0, 0)
    assert path.read_bytes() == before


def test_a_campaigns_own_chapter(cliff, tmp_path):
    path = tmp_path / "friday.foc"
    with Campaign.create(path) as campaign:
        campaign.do("investigator add Linda")
        assert "The campaign has no chapter." in foc("forecast", "--campaign", path).stderr
        for line in (f'chapter load "{cliff}"', f'chapter load "{CHAPEL}"'):
            campaign.do(line, shelf=DiskShelf())
        assert weeks("--campaign", path) == (6, 36)
        for line in ("stage", "horror Ash", "done"):
            campaign.do(line)
    assert weeks("--campaign", path) == (0, 0)
    assert weeks("--campaign", path, "--whole") == (6, 36)
    assert "The causeway: Too hard" in foc("forecast", "--campaign", path, "--title", "salt", "--fights").stdout
    assert "cliff or The Salt Chapel" in foc("forecast", "--campaign", path, "--title", "Moon").stderr


def test_fights_beside_the_scenes():
    assert [fight["scene"] for fight in data("forecast", CHAPEL, LINDA, "--fights", "--skip", "1")["fights"]] == [
        "The belfry"
    ]
    assert "The causeway: Too hard" in foc("forecast", CHAPEL, LINDA, "--fights").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["odds", "--skill", "lots"], "is not a rank"),
        (["odds", "--dice", "+++", "--opposed"], "leave out --opposed"),
        (["duel", LINDA], "Name two characters"),
        (["duel", LINDA, ASA, "--contest", "Stelth"], "Did you mean Stealth?"),
        (["duel", LINDA, ASA, "--contest", "Will,Will,Will"], "each of the 2 sides"),
        (["forecast", CHAPEL], "or a --campaign"),
        (["forecast", CHAPEL, LINDA, "--whole"], "leave out the chapter file"),
        (["forecast", LINDA, CHAPEL], "This is not a chapter."),
        (["forecast", CHAPEL, LINDA, "--skip", "Moon"], "no scene, horror or tome called"),
        (["forecast", CHAPEL, "--campaign", CHAPEL.with_suffix(".foc")], "There is no campaign"),
    ],
)
def test_bad_input(words, message):
    result = foc(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
