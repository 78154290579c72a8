"""`foc play` with a script."""

import pytest

from tests.cli.running import ROOT, aspects, foc, played


@pytest.mark.parametrize("script", sorted((ROOT / "examples").glob("*.txt")), ids=lambda path: path.name)
def test_an_example_runs_from_start_to_end(tmp_path, script, monkeypatch):
    monkeypatch.chdir(ROOT)
    foc("new", path := tmp_path / "example.foc")
    result = foc("play", path, input=script.read_bytes())
    assert (result.exit_code, result.stderr) == (0, "")
    lines = [line for line in script.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
    assert [line[2:] for line in result.stdout.splitlines() if line.startswith("> ")] == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_as_people_save_it(campaign, encoding, end):
    script = end.join(["# Åsa’s evening", "", "  aspect add “Dimma över sjön”\t", "ASPECT ADD Room #4"])
    assert aspects(played(campaign, script.encode(encoding))) == ["Dimma över sjön", "Room #4"]


@pytest.mark.parametrize(("line", "status"), [("attack Linda Thomas notice", 1), ("rol", 2), ("show Nobody", 2)])
def test_it_stops_at_a_refused_line(campaign, line, status):
    result = foc("play", campaign, input=f"aspect add Fog\n\n# next\n{line}\naspect add Rain")
    assert (result.exit_code, aspects(campaign)) == (status, ["Fog"])
    assert result.stderr.startswith("Line 4: ")


def test_keep_going(campaign):
    result = foc("play", campaign, "--keep-going", input="attack Linda Thomas notice\nrol\naspect add Rain")
    assert (result.exit_code, aspects(campaign)) == (1, ["Rain"])
    assert "Line 2: " in result.stderr


def test_the_terminals_own_words(campaign):
    result = foc("play", campaign, input="show Linda\nlog 1\nhelp show\nsave\nQuit\naspect add Fog")
    assert (result.exit_code, aspects(campaign)) == (0, [])
    assert "Alienist with a doubt" in result.stdout
    assert "4  npc add Thomas" in result.stdout
    assert "Did you mean show?" in foc("play", campaign, input="shwo").stderr


def test_what_is_not_text_is_refused(campaign):
    before = campaign.read_bytes()
    assert foc("play", campaign, input=before).exit_code == 2
    assert campaign.read_bytes() == before


def test_the_demo_is_kept_and_goes_on(foc_home):
    assert str(foc_home / "demo.foc") in foc("play", "--demo", input="aspect add Ours").stdout
    assert "Ours" in foc("play", "--demo", input="show").stdout


def test_demo_leaves_an_existing_campaign_as_it_is(campaign):
    before = campaign.read_bytes()
    assert foc("play", campaign, "--demo", input="").exit_code == 0
    assert campaign.read_bytes() == before


def test_without_a_campaign():
    result = foc("play")
    assert (result.exit_code, "--demo" in result.stderr) == (2, True)


def test_an_empty_script_says_so(campaign):
    assert "Nothing was played" in foc("play", campaign, input="").stderr
