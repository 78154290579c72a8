"""`foc new`, `do`, `undo` and `log`."""

import json

import pytest

from tests.cli.running import aspects, data, foc, played


@pytest.mark.parametrize("demo", [[], ["--demo"]])
def test_new_never_overwrites(tmp_path, demo):
    (path := tmp_path / "notes.txt").write_bytes(b"a year of notes")
    result = foc("new", path, *demo)
    assert (result.exit_code, path.read_bytes()) == (2, b"a year of notes")
    assert "left as it is" in result.stderr


def test_titles(tmp_path):
    assert data("new", tmp_path / "orient.foc")["title"] == "orient"
    assert data("new", tmp_path / "b.foc", "--title", 'The "Count" --preview')["title"] == 'The "Count" --preview'


def test_the_demo_has_a_party_and_an_opponent(tmp_path):
    foc("new", path := tmp_path / "demo.foc", "--demo", "--title", "Ours")
    view = data("show", path, "--as", "screen")
    assert (view["title"], len(view["investigators"]) > 1, len(view["npcs"]) > 0) == ("Ours", True, True)


def test_a_demo_that_fails_leaves_no_file(tmp_path, monkeypatch):
    def interrupted(campaign):
        campaign.do("aspect add Half made")
        raise KeyboardInterrupt

    monkeypatch.setattr("foc.store.demo.set_up", interrupted)
    assert foc("new", tmp_path / "demo.foc", "--demo").exit_code == 130
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", [["do", "@", "help"], ["undo", "@"], ["log", "@"], ["show", "@"], ["play", "@"]])
def test_a_missing_campaign_is_not_made(tmp_path, words):
    result = foc(*(tmp_path / "none.foc" if word == "@" else word for word in words))
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "foc new" in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        ["--json", "@", "aspect", "add", "Thick fog", "--hidden"],
        ["@", "--json", "aspect", "add", "Thick", "fog", "--hidden"],
        ["@", "aspect", "add", "Thick fog", "--json", "--hidden"],
        ["@", "--hidden", "aspect", "add", "Thick fog", "--json"],
        ["@", "--as=keeper", "--seed", "1", "aspect add 'Thick fog' --hidden", "--json"],
        ["--json", "@", "--", "aspect", "add", "Thick fog", "--hidden"],
    ],
)
def test_where_the_options_stand(campaign, words):
    result = foc("do", *(campaign if word == "@" else word for word in words))
    assert json.loads(result.stdout)["entry"] == 5
    assert (aspects(campaign), aspects(campaign, "--as", "screen")) == (["Thick fog"], [])


@pytest.mark.parametrize(("dice", "total"), [("-2", 0), ("---", -1), ("--+", 1), ("-0+", 2)])
def test_dice_pass_through(campaign, dice, total):
    data("do", campaign, "roll", "Linda", "notice", "vs", "-1", "dice", dice)
    assert data("show", campaign)["rolls"][0]["actor"]["total"] == total


def test_options_of_the_language_pass_through(campaign):
    data("do", campaign, "roll", "Åsa", "fight", "--helpers", "Linda", "dice", "0")
    assert data("show", campaign)["rolls"][0]["actor"]["total"] == 3 + 1
    data("do", campaign, "consequence", "add", "Linda", "mild", "Cut")
    data("do", campaign, "treat", "Åsa", "Linda", "mild", "--as", "Bandaged", "--override")
    assert "roll WHO" in foc("do", campaign, "roll", "--help").stdout
    assert "Usage:" in foc("do", "--help").stdout


def test_a_seed_repeats_the_dice(campaign):
    told = [data("do", campaign, "--seed", seed, "roll Linda notice --done")["told"][0] for seed in (*range(5), 0)]
    assert told[0] == told[-1]
    assert len(set(told)) > 1


def test_a_player_gets_no_number_and_no_override(campaign):
    assert data("do", campaign, "--as", "lin", "roll", "notice")["entry"] is None
    assert foc("do", campaign, "--as", "lin", "roll", "notice", "--override").exit_code == 1


@pytest.mark.parametrize(("line", "status"), [("attack Linda Thomas notice", 1), ("rol Linda", 2), ("", 2)])
def test_a_refusal_changes_nothing(campaign, line, status):
    before = campaign.read_bytes()
    result = foc("do", campaign, line, "--json")
    assert (result.exit_code, campaign.read_bytes()) == (status, before)
    assert {"rule", "message"} <= json.loads(result.stdout).keys()


def test_a_preview_says_that_it_is_one(campaign):
    assert "nothing has changed" in foc("do", campaign, "aspect add Fog --preview").stdout
    assert aspects(campaign) == []


def test_commands_reach_files(campaign, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data("do", campaign, "export Linda to linda.yaml")
    assert data("check", "linda.yaml")["legal"]


def test_undo(campaign):
    played(campaign, "aspect add Fog\naspect add Rain\naspect add Snow\naspect rename Rain to Sleet")
    assert data("undo", campaign, 5)["entry"] == 9
    blocked = foc("undo", campaign, 6)
    assert (blocked.exit_code, "--also" in blocked.stderr) == (1, True)
    data("undo", campaign, 6, "--also")
    assert aspects(campaign) == ["Snow"]
    data("undo", campaign)
    assert aspects(campaign) == []
    assert foc("undo", campaign, "last").exit_code == 2


def test_the_log(campaign):
    played(campaign, "aspect add Trapdoor --hidden\naspect add Fog\nundo")
    entries = data("log", campaign, "-n", 3)["log"]
    assert [(one["entry"], one.get("undone", False)) for one in entries] == [(5, False), (6, True), (7, False)]
    assert "6  aspect add Fog (undone)" in foc("log", campaign).stdout
    seen = foc("log", campaign, "--as", "Åsa").stdout
    assert ("Linda" in seen, "Trapdoor" in seen, "Fog" in seen) == (True, False, False)
