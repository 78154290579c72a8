"""The manual keeps up with the commands."""

import re

import pytest

from foc.cli import COMMANDS
from tests.cli.running import ROOT, data, played
from tools.command_reference import PAGE, up_to_date


def test_the_reference_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == up_to_date(page), "run: python tools/command_reference.py"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_documented(name):
    assert any(re.search(rf"\bfoc {name}\b", page.read_text(encoding="utf-8")) for page in ROOT.glob("docs/*.md"))


def test_the_opening_example_plays(tmp_path):
    [script] = re.findall(r"```foc\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    path = played(tmp_path / "example.foc", script)
    assert "succeeds by 1" in data("log", path)["log"][-1]["told"][0]  # Fair and an invoke, against Good
