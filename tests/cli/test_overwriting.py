"""No command writes over a file that is already there."""

from pathlib import Path

import pytest

from tests.cli.running import ROOT, foc

CHAPEL = ROOT / "examples/chapters/the-salt-chapel.yaml"
BLOCK = "Abe\nSTR 50 CON 60 SIZ 70"


@pytest.mark.parametrize(
    "line",
    [
        "new mine.json",
        "new mine.json --demo",
        "template mine.json",
        "convert - -o mine.json",
        "sheet --blank -o mine.json",
        "export orient.foc -o mine.json",
        "backup orient.foc -o mine.json",
        "import orient.foc mine.json",
        "do orient.foc export Linda --to mine.json",
        "do orient.foc chapter export --to mine.json",
        "do orient.foc recap --to mine.json",
    ],
)
def test_a_file_in_the_way_is_named_and_kept(campaign, monkeypatch, line):
    monkeypatch.chdir(campaign.parent)
    assert foc("do", campaign, "chapter", "load", f'"{CHAPEL}"').exit_code == 0
    Path("mine.json").write_bytes(b"my own")
    result = foc(*line.split(), input=BLOCK)
    assert (result.exit_code, Path("mine.json").read_bytes()) == (2, b"my own")
    assert "mine.json" in result.stderr
    assert "left as it is" in result.stderr


def test_converting_into_a_folder_takes_a_free_name(tmp_path):
    (tmp_path / "abe.yaml").write_bytes(b"my own")
    assert foc("convert", "-", "-o", tmp_path, input=BLOCK).exit_code == 0
    assert (tmp_path / "abe.yaml").read_bytes() == b"my own"
    assert len(list(tmp_path.glob("abe*.yaml"))) == 2
