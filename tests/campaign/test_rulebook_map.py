"""docs/rulebook-map.md names only commands and modules that exist, and leaves out no table or example."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from foc.campaign.house_settings import SETTINGS
from foc.campaign.language.verbs import VERBS
from foc.cli import COMMANDS

PAGE = (Path(__file__).parents[2] / "docs" / "rulebook-map.md").read_text(encoding="utf-8")
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if line.startswith("| ") and "`" in line]


@pytest.mark.parametrize(("part", "commands", "modules"), ROWS, ids=[row[0] for row in ROWS])
def test_a_row_names_what_exists(part, commands, modules):
    for command in re.findall("`(.+?)`", commands):
        first, _, rest = command.partition(" ")
        assert command in VERBS or rest in {"foc": COMMANDS, "house": SETTINGS}[first]
    names = re.findall("`(.+?)`", modules)
    assert names
    assert all(find_spec(f"foc.{name}") for name in names)


def test_every_table_example_and_house_rule_is_there():
    examples = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    wanted = [f"Table {n}" for n in range(1, 7)] + [f"Example {n}" for n in examples] + [f"house {s}" for s in SETTINGS]
    assert [part for part in wanted if not re.search(rf"{part}\b", PAGE)] == []
