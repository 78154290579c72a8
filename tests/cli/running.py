"""Running `foc` on a campaign's file."""

import json
from pathlib import Path

from click.testing import CliRunner

from foc.cli import main

ROOT = Path(__file__).parents[2]

CAST = """
investigator add Linda Marsh Notice 2 Will 3 Education 3 Fight 1 --concept Alienist with a doubt
investigator add Åsa Fight 3 Athletics 2
npc add Thomas main Fight 2 Will 1 --true-name Ketil --concept Servant of the tide
"""


def foc(*words, input=None):
    return CliRunner().invoke(main, list(map(str, words)), input=input, env={"COLUMNS": "80"}, catch_exceptions=False)


def data(*words):
    result = foc(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def played(path, script):
    """The campaign, made if need be, after a script that must run to its end."""
    if not path.exists():
        assert foc("new", path).exit_code == 0
    result = foc("play", path, input=script)
    assert result.exit_code == 0, result.stderr
    return path


def aspects(path, *words):
    return [aspect["text"] for aspect in data("show", path, *words)["aspects"]]
