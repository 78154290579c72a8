"""Finding the cast, and opening and placing those who wait in it."""

import pytest

from foc.campaign import KEEPER
from foc.campaign.cast import in_the_cast
from foc.campaign.things import KeptChapter
from tests.web.visiting import hosting

LINES = (
    *("investigator add Linda", "chapter add Salt", "plan scene Nave", "plan npc Verger --skills Fight 2"),
    *("plan tome Psalter --text Of tides", "plan handout Register --text Buried this day", "plan scene Crypt"),
    *("chapter add Vienna", "plan scene Station", "plan npc Porter"),
)


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=LINES) as hosted:
        hosted.ids = {one.name: one.id for one in in_the_cast(hosted.campaign.state)}
        yield hosted


def test_the_panel_lists_the_chapter_in_hand_and_leads_to_the_others(table):
    panel = table.regions(KEEPER, "", "panel=waiting")["panel"]
    assert [name for name in table.ids if f"Bring {name} to the tray" in panel] == [
        "Verger",
        "Psalter",
        "Register",
    ]
    assert "Vienna" in panel


@pytest.mark.parametrize(
    ("name", "query", "shown"),
    [
        ("Verger", "panel=person&panel.who={}", "Fight"),
        ("Psalter", "panel=item&panel.id={}", "Of tides"),
        ("Register", "panel=handout&panel.id={}", "Buried this day"),
    ],
)
def test_one_who_waits_can_be_opened_and_stays_out_of_the_tray(table, name, query, shown):
    regions = table.regions(KEEPER, "", query.format(table.ids[name]))
    assert shown in regions["panel"]
    assert name not in regions["tray"]
    assert name not in table.html(table.campaign.seat("Linda"), "", query.format(table.ids[name]))


def test_the_whole_sheet_of_one_who_waits_leads_to_its_scenes_and_offers_the_others(table):
    page = table.html(KEEPER, "build", f"who={table.ids['Verger']}")
    assert ">Nave</a>" in page
    assert (">Nave</option>" in page, ">Crypt</option>" in page, ">Station</option>" in page) == (False, True, True)


def test_the_print_page_follows_the_chapter_that_is_chosen(table):
    vienna = table.campaign.state.all(KeptChapter)[-1]
    lacking = [
        "There is no handout to print." in table.html(KEEPER, "print", f"chapter={id}") for id in ("", vienna.id)
    ]
    assert lacking == [False, True]


def test_the_keepers_search_finds_one_who_waits(table):
    assert f"id={table.ids['Porter']}" in table.regions(KEEPER, "casebook", "part=search&words=porter")["main"]
