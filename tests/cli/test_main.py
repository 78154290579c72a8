"""What every command shares: how it is found, how it prints and how it ends."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from foc.cli import COMMANDS, main
from foc.rules import BadInput, Refusal
from foc.rules.refusal import Book


def foc(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.fixture
def ending_with(monkeypatch):
    def run(error, *words):
        def fail(**_):
            raise error

        monkeypatch.setattr(main.get_command(click.Context(main), "roll"), "callback", fail)
        return foc("roll", *words)

    return run


def no_point():
    refusal = Refusal("no-point", "No point is left.", Book.SANITY).instead("Take a compel.")
    refusal.remedy = "override"
    return refusal


def test_version_and_help():
    assert version("fate-of-cthulhu") in foc("--version").stdout
    assert all(f"  {name} " in foc("--help").stdout for name in COMMANDS)


def test_a_misspelt_command():
    result = foc("chekc")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean 'check'?" in result.stderr


def test_a_refusal(ending_with):
    result = ending_with(no_point())
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "No point is left. Take a compel. (chapter 4)\nTo get past it: override\n"


def test_a_refusal_as_json(ending_with):
    result = ending_with(no_point(), "--json")
    assert (result.exit_code, result.stderr) == (1, "")
    assert json.loads(result.stdout) == {
        "rule": "no-point",
        "message": "No point is left. Take a compel.",
        "allowed": "Take a compel.",
        "chapter": "chapter 4",
        "remedy": "override",
    }


def test_bad_usage_as_json():
    result = foc("roll", "--skil", "1", "--json")
    assert (result.exit_code, json.loads(result.stdout)["rule"]) == (2, "usage")


@pytest.mark.parametrize(
    ("error", "status", "told"),
    [
        (BadInput("what", "What?"), 2, "What?\n"),
        (PermissionError(13, "Permission denied", "a.foc"), 2, "a.foc: Permission denied.\n"),
        (KeyboardInterrupt(), 130, "\n"),
    ],
)
def test_other_endings(ending_with, error, status, told):
    result = ending_with(error)
    assert (result.exit_code, result.stderr) == (status, told)


def test_typed_text_cannot_steer_the_terminal():
    assert "[red]\\x1b[2J{x}" in foc("roll", "--skill", "[red]\x1b[2J{x}").stderr
    assert "\\x1b]0;x" in foc("roll", "\x1b]0;x").stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_without_the_letters(encoding):
    done = subprocess.run(
        [sys.executable, "-m", "foc", "check", "-"],
        input="name: Łukasz Dvořák 🐙".encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"ukasz Dvo" in done.stdout


def test_a_closed_pipe_is_met_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "foc", "roll"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in done.stderr
    assert b"Broken pipe" not in done.stderr


def test_a_roll_loads_no_heavy_library():
    script = "import sys, foc.cli; foc.cli.main(['roll'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "foc.cli.roll" in loaded
    assert not {"rich", "ruamel", "rapidfuzz", "chardet", "sqlite3"} & set(loaded)
