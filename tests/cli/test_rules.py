import json

from click.testing import CliRunner

from foc.cli import main
from foc.content.glossary import glossary
from foc.store import Campaign


def rules(*words):
    return CliRunner().invoke(main, ["rules", *map(str, words)], catch_exceptions=False)


def test_a_term_of_several_words():
    told = " ".join(rules("power", "dr").stdout.split())
    assert told.startswith("Power drain (chapter 7) What a spell takes out of its caster")
    assert "See spell, Will Commands cast: " in told


def test_every_term_is_listed_and_can_be_printed():
    listed = " ".join(rules().stdout.split())
    for term in glossary():
        assert term.name in listed
        assert term.say() in " ".join(rules(term.name).stdout.split())


def test_json():
    boost = json.loads(rules("boost", "--json").stdout)
    assert (boost["term"], boost["chapter"], boost["commands"]) == ("boost", "Fate Core", ["boost", "invoke"])
    assert boost in json.loads(rules("--json").stdout)["terms"]


def test_a_campaign_lends_its_house_rules(tmp_path):
    with Campaign.create(tmp_path / "friday.foc") as campaign:
        campaign.do("house dice 4")
    dice = json.loads(rules("dice", "--campaign", campaign.path, "--json").stdout)
    assert "uses 4 of them" in dice["explanation"]
    assert dice["house_rules"] == {"dice": "4"}
    assert "dice=3" in rules("dice", "--campaign", campaign.path, "--house", "dice=3").stdout


def test_a_misspelling():
    result = rules("psycosis")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean Psychosis?" in result.stderr


def test_a_missing_campaign(tmp_path):
    result = rules("dice", "--campaign", tmp_path / "none.foc", "--json")
    assert (result.exit_code, json.loads(result.stdout)["rule"]) == (2, "no-campaign")
