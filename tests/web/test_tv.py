"""What the shared screen shows."""

import pytest

from foc.campaign.seats import SCREEN
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as table:
        table.campaign.do("investigator add Linda")
        table.campaign.do("set Linda trouble Cannot say no")
        table.campaign.do("scene start The quay")
        yield table


def test_it_shows_whom_they_face_but_no_sheet_or_true_name(table):
    table.campaign.do("npc add The porter supporting Burglary 3 --true-name Anton Kos")
    shown = table.html(SCREEN)
    assert "The porter" in shown
    assert not any(word in shown for word in ("Burglary", "Anton"))


def test_it_shows_all_that_waits_for_a_decision(table):
    for line in ("hit Linda 2", "compel Linda Cannot say no", "roll Linda notice vs 2"):
        table.campaign.do(line)
    regions = table.regions(SCREEN)
    assert "Linda must absorb 2 shifts." in regions["waiting"]
    assert "Cannot say no" in regions["waiting"]
    assert "Notice" in regions["latest"]


def test_behind_the_curtain_it_shows_the_title_alone(table):
    table.campaign.do("curtain on")
    assert [name for name, html in table.regions(SCREEN).items() if html] == ["interval"]


def test_it_shows_everyones_roll_at_one_check_but_only_the_latest_that_is_opposed(table):
    for line in ("investigator add Bo", "npc add Porter average", "roll party Notice vs 2"):
        table.campaign.do(line)
    assert all(f"{name} rolling" in table.regions(SCREEN)["latest"] for name in ("Linda", "Bo"))
    table.campaign.do("roll Bo Stealth vs Porter")
    assert "Linda" not in table.regions(SCREEN)["latest"]
