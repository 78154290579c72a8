"""`foc serve`, `foc demo` and `foc seats`."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
from click.testing import CliRunner

from foc.cli import main
from tests.web.clients import small_table


def foc(home, *words):
    return CliRunner().invoke(main, list(map(str, words)), env={"FOC_HOME": str(home)}, catch_exceptions=False)


@contextmanager
def running(home, *words):
    """What it printed, and a client with the Keeper's token from that."""
    command = [sys.executable, "-m", "foc", *words, "--port", "0", "--no-browser"]
    env = os.environ | {"FOC_HOME": str(home), "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if line.startswith("Ctrl+C"):
                    break
            url, token = re.search(r"(http://127\S+)/enter/(\S+)", printed).groups()
            headers = {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=20) as client:
                yield printed, client
        finally:
            process.kill()


def test_seats_gives_the_servers_tokens():
    with small_table() as table, table.client() as client:
        seats = json.loads(foc(table.home, "seats", table.path, "--json").stdout)["seats"]
        assert [seat["name"] for seat in seats] == ["Keeper", "Screen", "Linda", "Mark"]
        for seat in seats:
            view = client.get("/api/view", headers={"Authorization": f"Bearer {seat['token']}"})
            assert view.json()["role"] == seat["role"]
        assert seats[2]["token"] in foc(table.home, "seats", table.path).stdout


def test_damaged_keys_are_explained_and_left_alone(tmp_path):
    foc(tmp_path, "new", tmp_path / "a.foc")
    (tmp_path / "keys.sqlite").write_bytes(b"scribble" * 100)
    result = foc(tmp_path, "seats", tmp_path / "a.foc")
    assert (result.exit_code, "keys.sqlite cannot be used" in result.stderr) == (2, True)
    assert (tmp_path / "keys.sqlite").read_bytes() == b"scribble" * 100


def test_a_port_in_use_and_a_missing_campaign(tmp_path):
    with small_table() as table:
        taken = foc(tmp_path, "serve", table.path, "--port", table.port, "--no-browser")
        assert (taken.exit_code, f"Port {table.port} is in use" in taken.stderr) == (2, True)
    missing = foc(tmp_path, "serve", tmp_path / "none.foc", "--port", 0, "--no-browser")
    assert (missing.exit_code, "There is no campaign" in missing.stderr) == (2, True)


def test_the_demo_goes_on_after_it_is_killed(tmp_path):
    with running(tmp_path, "demo") as (printed, keeper):
        assert "--lan" in printed and "/join/" not in printed
        assert keeper.post("/api/commands", json={"id": "1", "line": "place Trieste"}).status_code == 200
    with running(tmp_path, "demo", "--host-name", "laptop.test") as (printed, keeper):
        assert keeper.get("/api/view").json()["place"] == "Trieste"
        assert "http://laptop.test:" in printed and "█" in printed
