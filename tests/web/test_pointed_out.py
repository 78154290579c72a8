"""What the Keeper's log and builder point out."""

import re

import pytest

from tests.web.visiting import hosting


@pytest.mark.parametrize(("line", "secret"), [("zone add Crypt (hidden)", True), ("zone add Crypt", False)])
def test_an_entry_that_no_player_reads_is_marked(tmp_path, line, secret):
    with hosting(tmp_path) as table:
        table.campaign.do(line)
        assert ("only you see it" in table.regions()["latest"].rpartition("<li")[2]) is secret


def test_an_npcs_sheet_marks_the_aspects_that_the_players_do_not_know(tmp_path):
    with hosting(tmp_path) as table:
        table.campaign.do("npc add Winter main --concept Nurse")
        for line in ("set Winter trouble Guilt", "set Winter aspect Old", "set Winter aspect Kind"):
            table.campaign.do(line)
        for line in ("reveal Guilt", "reveal Kind"):
            table.campaign.do(line)
        page = table.html(page="build", query=f"who={table.visit().view.npcs[0].id}")
    assert re.findall(r'(?s)trait secret".*?value="(\w*)"', page) == ["Nurse", "Old"]


def test_days_that_pass_say_which_npcs_are_still_in_sight(tmp_path):
    with hosting(tmp_path) as table:
        for line in ("npc add Winter main", "npc add Lurker main --hidden", "pass 6 weeks"):
            table.campaign.do(line)
        assert "until you hide or remove them: Winter." in table.regions()["latest"]
