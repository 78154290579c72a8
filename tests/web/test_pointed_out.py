"""What the Keeper's log points out."""

import pytest

from tests.web.visiting import hosting


@pytest.mark.parametrize(("line", "secret"), [("zone add Crypt (hidden)", True), ("zone add Crypt", False)])
def test_an_entry_that_no_player_reads_is_marked(tmp_path, line, secret):
    with hosting(tmp_path) as table:
        table.campaign.do(line)
        assert ("only you see it" in table.regions()["latest"].rpartition("<li")[2]) is secret


def test_days_that_pass_say_which_npcs_are_still_in_sight(tmp_path):
    with hosting(tmp_path) as table:
        for line in ("npc add Winter main", "npc add Lurker main --hidden", "pass 6 weeks"):
            table.campaign.do(line)
        assert "until you hide or remove them: Winter." in table.regions()["latest"]
