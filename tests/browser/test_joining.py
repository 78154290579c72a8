"""Taking a seat, and opening campaigns, with nothing but a browser."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room import LAPTOP, PHONE_HOST, TV

PARTY = ["investigator add Linda --concept Alienist", "investigator add Mark"]
LINDA = re.compile("^Linda")


def test_one_tap_takes_a_free_seat_and_the_next_scan_none(room):
    table = room.serve(PARTY)
    keeper, phone = room.keeper("seats"), room.phone()
    phone.tap(LINDA)
    assert (phone.text("h1"), phone.taps) == ("Linda", 1)
    expect(keeper.part(f"#seat-{table.id('Linda')}")).to_contain_text("connected")
    phone.page.goto(table.join_link(PHONE_HOST))
    expect(phone.part("#top h1")).to_have_text("Linda")


def test_a_first_load_is_under_150_kb(room):
    """From the scan to a live sheet in the demo, headers included."""
    room.serve(demo=True)
    phone = room.phone()
    phone.tap(phone.part(".ticket").first)
    assert any(sent.path.endswith("/live") for sent in phone.received)
    size = sum(len(sent.head) + len(sent.body) for sent in phone.received)
    print(f"{size:,} bytes")
    assert size < 150_000


def test_a_returning_phone_gets_its_seat_with_a_scan_and_a_nod(room):
    table = room.serve(PARTY)
    room.excuse("status of 403")
    room.phone("Linda").close()  # last week, at another address
    keeper, stranger, phone = room.keeper(), room.phone(), room.phone()
    stranger.tap(LINDA)
    keeper.tap("Turn it away")
    expect(stranger.part("main")).to_contain_text("did not let you take that seat")

    phone.tap(LINDA)
    assert "Waiting for the Keeper" in phone.text()
    assert "A phone asks for Linda's seat." in keeper.text("#alerts")
    keeper.tap("Let it in")
    expect(phone.part("#top h1")).to_have_text("Linda")
    assert (phone.taps, keeper.text("#alerts")) == (1, "")
    phone.settle()
    phone.tap("Spend a fate point")
    assert table.view().investigators[0].fate_points == 2


def test_a_revoked_phone_is_shut_out_at_once_and_the_seat_waits_for_the_keepers_nod(room):
    table = room.serve(PARTY)
    room.excuse("status of 401")
    keeper, old = room.keeper("seats"), room.phone("Linda")
    keeper.tap("The link for Linda")
    keeper.tap("Revoke Linda")
    expect(old.part("#top h1")).to_have_text("Linda")
    with room.without(old):
        keeper.tap("Lock them out")
        expect(keeper.control("Lock them out")).to_have_count(0)
        expect(old.part("main")).to_contain_text("You have no seat at this table. Scan the Keeper's join code")
        assert "terminal" not in old.text()
        old.page.goto(table.join_link(urlsplit(old.page.url).hostname))
        old.page.get_by_role("button", name="Linda needs a nod").click()
        expect(old.part("main")).to_contain_text("Waiting for the Keeper's nod")
        keeper.tap("Let it in")
        expect(old.part("#top h1")).to_have_text("Linda")


def test_a_seats_link_is_copied_where_there_is_no_clipboard_for_scripts(room):
    table = room.serve(PARTY)
    keeper = room.seat(room.device(LAPTOP), table.link("owner", PHONE_HOST), "seats")
    assert keeper.page.evaluate("navigator.clipboard") is None
    keeper.tap("The link for Linda")
    keeper.tap("Copy", f"#seat-{table.id('Linda')}")
    keeper.part("#line").press("ControlOrMeta+V")
    expect(keeper.part("#line")).to_have_value(table.link("Linda", PHONE_HOST))


def test_view_as_follows_the_table(room):
    room.serve(PARTY)
    keeper = room.keeper("seats")
    keeper.tap("View as Linda")
    room.do("aspect add Drizzle")
    expect(keeper.page.frame_locator("[title=Scene]").locator("main")).to_contain_text("Drizzle")


def let_in(keeper, tv):
    keeper.tap(f"Let in {tv.part('.mark').inner_text()}")
    expect(tv.part("body.screen")).to_be_visible()


def test_a_keeper_creates_and_switches_campaigns_and_the_others_follow(room):
    table = room.serve(campaign=False)
    room.excuse("status of 401")
    tv = room.device(TV)
    tv.page.goto(table.url("/tv", PHONE_HOST))
    assert "No campaign is open." in tv.text()
    keeper = room.keeper()
    keeper.field("A new campaign").fill("Masks")
    keeper.control("Create").dblclick()
    keeper.tap("Show the seats")
    assert keeper.text("#tv-address") == tv.page.url
    let_in(keeper, tv)
    keeper.tap("Show it on the TV")
    expect(tv.page.get_by_role("img", name="The join code")).to_be_visible()
    phone = room.phone()
    phone.type("Make a new investigator", "Bo", enter=True)
    keeper.tap("Table", "#top")
    keeper.tap("Show the scene")
    expect(tv.part(".company")).to_contain_text("Bo")

    with room.without(phone):
        keeper.go("library")
        keeper.type("A new campaign", "Orient", enter=True)
        expect(phone.part("main")).to_contain_text("Scan the Keeper's join code")
        expect(tv.part("main")).to_contain_text("open Seats and let in the TV")
        keeper.go("seats")
        let_in(keeper, tv)
        expect(tv.part("h1")).to_have_text("Orient")
        assert sorted(path.name for path in table.folder.glob("*.foc")) == ["masks.foc", "orient.foc"]

        keeper.tap("House", "#top")
        keeper.tap("Open Masks")
        expect(keeper.part("#top h1")).to_have_text("Masks")
        expect(phone.part("#top h1")).to_have_text("Bo")
        expect(tv.part("h1")).to_have_text("Masks")
