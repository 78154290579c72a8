"""After a year's play: the table shows tonight, and everything older is a few taps away."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from foc.campaign import KEEPER
from foc.store import Campaign, demo
from foc.web.pages.sites import SITES
from tests.browser.evening import scrolling, starting
from tests.browser.test_calm import CONTROLS
from tests.web.visiting import hosting
from tools import year

TONIGHT = [
    "clue take Clue0149a",
    "plan scene The quay --notes The tide is out.",
    "stage The quay",  # so that clue was missed
    "board add Who rings the bell?",
    "clue add A wet ticket --text Trieste to Sofia --to Hedwig",
]
OF_THE_FIRST_NINE_CHAPTERS = re.compile(r"(?:Stranger|Clue|Letter)0(?:0\d\d|1[0-2]\d|13[0-4])")


@pytest.fixture(scope="module")
def month_nine(tmp_path_factory):
    """Without its rolls and its photographs, which take most of the time and change no list."""
    folder = tmp_path_factory.mktemp("year")
    with Campaign.in_memory(seed=1) as campaign:
        demo.set_up(campaign)
        year.play(campaign, folder, photos="never", rolls=0)
        for line in TONIGHT:
            campaign.do(line)
        campaign.save_as(folder / "year.foc")
    return folder / "year.foc"


@contextmanager
def budget(most, device):
    before = device.taps
    yield
    assert device.taps - before <= most


def names(things):
    return {one.name for one in things}


def test_the_tap_budgets(room, month_nine):
    table = room.serve(copy_of=month_nine)
    keeper, hedwig = room.keeper(), room.phone("Hedwig")
    assert keeper.page.evaluate(CONTROLS) <= 70
    assert scrolling(keeper) == []

    with budget(3, keeper):  # bring back someone from months ago
        keeper.type("Search", "Stranger0007", enter=True)
        keeper.tap(keeper.part("#panel a").filter(has_text=starting("Stranger0007")).first)
        keeper.tap("Bring on Stranger0007")
    assert "Stranger0007" in names(table.view("Hedwig").npcs)
    expect(keeper.part("#panel")).to_be_hidden()

    with budget(2, keeper):  # move a missed clue to the present scene
        keeper.tap(keeper.part("#tray h2 a"))
        keeper.tap("Bring Clue0149a here")
    assert "Clue0149a" in keeper.text("#tray")
    expect(keeper.part("#panel")).to_be_hidden()  # or its rows would move under the pointer

    told = next(item for item in table.view("Hedwig").items if item.name.startswith("Clue000"))
    with budget(3, hedwig):  # find what a person told them
        hedwig.tap(starting("Casebook"))
        hedwig.type("Search", told.source, enter=True)
        hedwig.tap(hedwig.part("main a").filter(has_text=starting(told.source)).first)
    expect(hedwig.part("#its-learnt")).to_contain_text(told.text[:100])
    for heading in ("Search", "Casebook"):
        hedwig.page.go_back()
        expect(hedwig.part("main h2")).to_have_text(heading)

    hedwig.tap(starting("People"))
    (entry := hedwig.control(starting("Stranger0040"))).scroll_into_view_if_needed()
    hedwig.tap(entry)
    hedwig.page.go_back()
    expect(entry).to_be_in_viewport()
    hedwig.tap(starting("Casebook"), "#tabs")

    with budget(1, hedwig):
        hedwig.tap("Share A wet ticket")
    assert "A wet ticket" in names(table.view("Bruno").items)

    hedwig.tap("Sheet")
    with budget(3, hedwig):  # pin a clue to a question
        hedwig.tap(starting("Casebook"))
        hedwig.tap(starting("A wet ticket"), "#lately")
        hedwig.tap("Who rings the bell?")
    assert "A wet ticket" in hedwig.text(".index-card")

    hedwig.tap(starting("Casebook"), "#tabs")
    hedwig.tap(starting("The board"))
    with budget(3, hedwig):  # and one from months ago, from the question's card
        hedwig.tap(starting("Who rings the bell?"))
        hedwig.type("What to pin", told.name, enter=True)
        hedwig.tap(starting(told.name))
    assert told.name in [line.strip() for line in table.do("board").told]

    hedwig.tap("Sheet")
    room.do("session end")
    with budget(1, hedwig), hedwig.page.expect_download(timeout=120_000) as download:  # a year is slow to bind
        hedwig.tap("Take the casebook home")
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_only_the_casebook_and_the_log_list_what_finished_chapters_had(month_nine, tmp_path):
    with hosting(tmp_path, Campaign.open(shutil.copy(month_nine, tmp_path))) as table:
        hedwig = table.campaign.seat("Hedwig")
        places = [(KEEPER, page, "") for page in SITES["keeper"].pages if page != "log"]
        places += [(hedwig, "", f"tab={tab}") for tab in ("sheet", "scene", "casebook")]
        places += [
            (seat, "", f"panel={panel}{about}")
            for seat in (KEEPER, hedwig)
            for panel in SITES[seat.role].panels
            for about in ("", f"&panel.who={hedwig.character}")
        ]
        old = {place: OF_THE_FIRST_NINE_CHAPTERS.findall(table.html(*place)) for place in places}
        assert {place[1:]: found for place, found in old.items() if found} == {}
        assert "Stranger0000" in table.html(KEEPER, "casebook", "part=index&kind=person")
