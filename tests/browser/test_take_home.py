"""The offer at a game session's end."""

from playwright.sync_api import expect

from tests.browser.test_printing import downloaded


def test_one_tap_takes_the_casebook_home_and_the_offer_goes_until_the_next_evening(room):
    room.serve(["investigator add Linda", "session start", "npc add Thomas main"])
    linda = room.phone("Linda")
    offer = linda.page.locator("#take-home")
    expect(offer).to_be_hidden()
    room.table.do("session end")
    assert "Thomas" in downloaded(linda, "Take the casebook home")
    expect(offer).to_be_hidden()
    linda.page.reload()
    room.table.do("fate Linda +1")
    linda.settle()
    expect(offer).to_be_hidden()

    room.table.do("session start")
    room.table.do("session end")
    linda.tap("Not now")
    expect(offer).to_be_hidden()
