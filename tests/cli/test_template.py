import json
import re

import pytest
from click.testing import CliRunner

from foc.cli import main
from foc.rules import Skill


def foc(*words, text=None):
    return CliRunner().invoke(main, [str(word) for word in words], input=text, catch_exceptions=False)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
@pytest.mark.parametrize(("options", "kind"), [((), "a new investigator"), (("--npc",), "a supporting NPC")])
def test_a_template_is_legal_as_it_is(tmp_path, name, options, kind):
    assert foc("template", tmp_path / name, *options).exit_code == 0
    assert f"Legal as {kind}." in foc("check", tmp_path / name).stdout


def test_a_json_template_is_json(tmp_path):
    foc("template", tmp_path / "a.json")
    assert set(json.loads((tmp_path / "a.json").read_bytes())["skills"]) == set(Skill) - {Skill.MYTHOS}


@pytest.mark.parametrize(("options", "shown"), [((), "Nose for a Story"), (("--npc",), "Agony of Leng")])
def test_its_commented_examples_can_be_read(options, shown):
    uncommented = re.sub(r"(?m)^  # ", "  ", foc("template", *options).stdout)
    assert shown in foc("check", "-", text=uncommented).stdout


def test_it_never_overwrites(tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"mine")
    result = foc("template", tmp_path / "a.yaml")
    assert (result.exit_code, (tmp_path / "a.yaml").read_bytes()) == (2, b"mine")
    assert "already exists" in result.stderr
