"""`foc show`."""

import os
import subprocess
import sys

import pytest

from tests.cli.running import data, foc, played

BUSY = """
scene start The chapel --place Trieste
zone add Porch, Nave
move Linda to Nave
aspect add Thick fog --free 2 --for Linda
aspect add Trapdoor --hidden
stress Linda mental 2
consequence add Linda mild Cut hand
psychosis add Linda mild Counts the stairs
field Linda Medicine 2
stunt add Linda Night Eyes --text +2 to Notice when the lamps are out
tome add De Umbris --to Linda --notes A forgery
tray add The carvings 1 --notes They move
debt The porter remembers
conflict start
attack Åsa Thomas fight dice +0-
horror The roof 5 for Linda
hit Åsa 2
compel Linda Alienist She follows him in
"""


def shown(*words):
    result = foc("show", *words)
    assert result.exit_code == 0, result.stderr
    assert all(len(line) <= 80 and line == line.rstrip() for line in result.stdout.splitlines())
    return " ".join(result.stdout.split())


def test_the_keepers_table(campaign):
    table = shown(played(campaign, BUSY))
    for part in [
        "Scene: The chapel · Trieste",
        "Investigators ─",
        "Linda Marsh · 3 fate points · in Nave",
        "physical [1][2] mental (1)(X)(3)(4) sanity <1><2><3>",
        "Consequences mild: Cut hand",
        "Psychoses mild: Counts the stairs",
        "Thomas · truly Ketil",
        "Thick fog (free: Linda Marsh x2)",
        "Trapdoor (hidden)",
        "De Umbris (tome)",
        "The carvings · horror, Average (+1)",
        "Debts The porter remembers",
        "A physical conflict, exchange 1",
        "[+][ ][-] Fight +3",
        "against Thomas has yet to roll",
        "fails by 2 against Superb (+5) pay with box 2 | box 3",
        "Åsa a physical hit of 2 shifts pay with box 2 | mild",
        "She follows him in",
    ]:
        assert part in table


@pytest.mark.parametrize("seat", ["screen", "Åsa", "Linda"])
def test_other_seats_get_no_secret(campaign, seat):
    played(campaign, BUSY)
    seen = shown(campaign, "--as", seat) + shown(campaign, "--as", seat, "Thomas") + shown(campaign, "--as", seat, "De")
    assert "Thick fog" in seen
    assert not [word for word in ("Ketil", "Trapdoor", "carvings", "porter", "forgery", "tide") if word in seen]
    assert foc("show", campaign, "--as", seat, "Ketil").exit_code == 2


def test_the_keeper_looks_up_one_who_waits_in_the_cast(campaign):
    played(campaign, "chapter add One\nplan scene The nave\nplan npc The verger --notes He has gills")
    assert "He has gills" in shown(campaign, "verger")
    assert foc("show", campaign, "--as", "screen", "verger").exit_code == 2


def test_a_sheet(campaign):
    sheet = shown(played(campaign, BUSY), "linda", "m")
    assert "Good (+3) Education · Will Fair (+2) Notice Average (+1) Fight" in sheet
    assert "Fair (+2) Medicine" in sheet
    assert "Night Eyes +2 to Notice" in sheet
    assert "Night Eyes" not in shown(campaign, "Linda", "--as", "Åsa")
    assert data("show", campaign, "Ketil")["name"] == "Thomas"
    assert "They move" in shown(campaign, "carvings")
    assert "A forgery" in shown(campaign, "Umbris")


def test_contests_and_challenges(campaign):
    assert "Thomas 0 victories to roll" in shown(played(campaign, "contest start Linda vs Thomas"))
    played(campaign, "contest end\nchallenge start Hold out\ntask add Bar the door crafts 3")
    assert "Bar the door Crafts against Good (+3) to roll" in shown(campaign)


def test_the_curtain_hides_all_from_the_screen(campaign):
    assert "Linda" not in shown(played(campaign, "curtain"), "--as", "screen")


def test_text_stays_text(campaign):
    text = "[red]x[/] :smile: {y} [/oops]"
    played(campaign, f'aspect add "{text}"\nzone add "{text}"\nset Linda concept "{text}"\naspect add a\u202eb')
    assert shown(campaign).count(text) == 3
    assert text in foc("log", campaign).stdout
    assert "\u202e" not in shown(campaign) + foc("log", campaign).stdout


def test_a_console_with_only_ascii(campaign):
    done = subprocess.run(
        [sys.executable, "-m", "foc", "show", played(campaign, BUSY)],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Asa . 3 fate points" in done.stdout
    assert b"?" not in done.stdout
