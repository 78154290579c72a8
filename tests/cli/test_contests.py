"""A contest and a challenge in the terminal."""

import pytest

from tests.cli.running import CAST, foc, played


def shown(path, seat):
    return " ".join(foc("show", path, "--as", seat).stdout.split())


@pytest.mark.parametrize("seat", ["keeper", "screen", "Åsa"])
def test_both_totals_and_who_leads(tmp_path, seat):
    rolls = "contest roll Åsa athletics dice 0\ncontest roll Thomas will vs 1 dice +2"
    seen = shown(played(tmp_path / "game.foc", f"{CAST}contest start Åsa vs Thomas\n{rolls}"), seat)
    assert "Åsa 0 victories +2 against +1 Thomas 0 victories +3 against +1 (in the lead)" in seen


def test_a_task_bought_at_a_serious_cost(tmp_path):
    script = "challenge start Escape\ntask add Leap athletics 6\ntask roll Åsa Leap dice 0\ndone --anyway"
    assert "achieved at a serious cost" in shown(played(tmp_path / "game.foc", CAST + script), "keeper")
