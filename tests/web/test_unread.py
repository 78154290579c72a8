"""The marks of what is unread, on a phone and on the Keeper's table."""

import re
import shutil
from pathlib import Path

import pytest

from foc.campaign.unread import notes_topic
from foc.store import Campaign
from foc.store.exporting import export, import_
from tests.web.serving import serving
from tests.web.visiting import hosting

PARTY = ["investigator add Linda", "investigator add Mark", "session start"]


def badge(html):
    return int(found[1]) if (found := re.search(r'title="(\d+) unread"', html)) else 0


@pytest.mark.parametrize("tab", ["sheet", "scene", "casebook"])
def test_a_note_shows_on_whichever_tab_is_open_and_to_nobody_else(tmp_path, tab):
    with hosting(tmp_path, lines=PARTY) as table:
        linda, *others = map(table.campaign.seat, ("Linda", "Mark", "screen"))
        before = [table.regions(seat, query=f"tab={tab}") for seat in others]
        assert "envelope" not in table.html(linda, query=f"tab={tab}") + table.html()
        table.campaign.do("note He is lying --to Linda")
        table.campaign.do("reply I follow him", linda)
        phone = table.regions(linda, query=f"tab={tab}")
        assert (badge(phone["tabs"]), "A note from the Keeper" in phone["top"]) == (1, True)
        assert "data-read" not in "".join(phone.values())
        assert [table.regions(seat, query=f"tab={tab}") for seat in others] == before
        assert "He is lying" not in table.html(others[0], query=f"panel=passed&panel.who={linda.id}")


@pytest.mark.parametrize("lines", [[], ["absent Linda"], ["scene split Loft --with Linda", "cut Barn"]])
def test_the_keeper_sees_a_reply_wherever_its_writer_is(tmp_path, lines):
    with hosting(tmp_path, lines=[*PARTY, "scene start Barn", *lines]) as table:
        table.campaign.do("reply Psst", table.campaign.seat("Linda"))
        assert table.html().count('aria-label="A note from Linda"') == 1


def test_a_handout_is_read_by_opening_it(tmp_path):
    with hosting(tmp_path, lines=[*PARTY, "handout add Telegram --text Come --to Linda"]) as table:
        linda = table.campaign.seat("Linda")
        id = table.campaign.view(linda).handouts[0].id
        for query in (f"part=page&id={id}", f"panel=handout&panel.id={id}"):
            assert f'data-read="{id}"' in table.html(linda, query=query)
        assert "unread.js" not in table.html(page="as", query=f"seat={linda.id}")
        assert badge(table.html(linda)) == 1
        table.campaign.mark_read(linda, id)
        assert "data-read" not in table.html(linda, query=f"part=page&id={id}")
        assert badge(table.html(linda)) == 0


def test_what_one_phone_has_read_stays_read_for_another_and_after_a_restart():
    def unread():
        with table.client() as phone:
            phone.get(table.link("Linda"))
            return badge(phone.get(f"/player/{linda}/regions").json()["regions"]["tabs"])

    def read(seat, topic):
        with table.client(seat) as device:
            assert device.post("/api/table", json={"action": "read", "target": topic}).json() == {}

    with serving([*PARTY, "note Psst --to Linda", "clue add Salt"]) as table:
        linda = table.id("Linda")
        for seat in ("Mark", "keeper"):
            read(seat, notes_topic(linda))
        read("Linda", "nothing of the kind")
        assert unread() == 2
        read("Linda", notes_topic(linda))
        table.restart()
        assert unread() == 1
        assert "Salt" in table.do("undo").told[0]


def test_an_upgraded_campaign_starts_with_nothing_unread(tmp_path):
    shutil.copyfile(Path(__file__).parents[1] / "store/mid-fight-format-1.foc", tmp_path / "old.foc")
    with Campaign.open(tmp_path / "old.foc") as campaign, hosting(tmp_path, campaign) as table:
        linda = campaign.seat("Linda")
        assert campaign.view(linda).handouts
        assert badge(table.html(linda)) == 0
        campaign.do("note Welcome back --to Linda")
        assert badge(table.html(linda)) == 1


def test_so_does_an_imported_one_whose_notes_are_still_in_their_thread(tmp_path):
    with Campaign.create(tmp_path / "a.foc") as campaign:
        for line in (*PARTY, "note He is lying --to Linda"):
            campaign.do(line)
    export(tmp_path / "a.foc", tmp_path / "a.json")
    import_(tmp_path / "a.json", tmp_path / "b.foc")
    with Campaign.open(tmp_path / "b.foc") as campaign, hosting(tmp_path, campaign) as table:
        html = table.html(campaign.seat("Linda"), query="panel=passed")
        assert (badge(html), "He is lying" in html) == (0, True)
