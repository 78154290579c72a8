"""A phone plays over any connection that carries HTTP, and Back closes a panel."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, PHONE_HOST

PARTY = ["investigator add Linda Notice 3 Will 2", "sheet done Linda", "session start"]
SOCKETS = {
    "absent": "delete window.WebSocket",
    "refused": "window.WebSocket = class { OPEN = 1; constructor() { setTimeout(() => this.onclose?.()) } close() {} }",
    "never opened": "window.WebSocket = class { readyState = 0; OPEN = 1; close() {} }",
    "open but silent": "window.WebSocket = class { readyState = 1; OPEN = 1; send() {} close() {} }",
}


@pytest.mark.parametrize("socket", SOCKETS)
def test_a_phone_without_a_socket_opens_tabs_rolls_and_keeps_up(room, socket):
    table, phone = room.serve(PARTY), room.device(PHONE)
    phone.page.add_init_script(f"window.withoutSockets = true; {SOCKETS[socket]}")
    room.seat(phone, table.link("Linda", PHONE_HOST))
    phone.tap("Notice", "#sheet")
    phone.tap("Roll", "#panel")
    assert len(table.view().rolls) == 1
    phone.tap("Scene")
    table.do("aspect add A second moon")  # nobody asks the page to look
    expect(phone.part("#aspects")).to_contain_text("A second moon")
    expect(phone.part("#lost")).to_be_hidden()


def test_no_socket_is_tried_while_the_laptop_does_not_answer(room):
    room.excuse("ERR_CONNECTION|ERR_FAILED|ERR_EMPTY_RESPONSE")
    table, phone = room.serve(PARTY), room.phone("Linda")
    dialled = []
    phone.page.on("websocket", dialled.append)
    table.stop()
    for _ in range(3):
        phone.page.wait_for_event("requestfailed")
    assert dialled == []
    table.start()
    phone.settle()
    assert len(dialled) == 1


def test_back_closes_a_panel_and_stays_at_the_table(room):
    room.serve(PARTY)
    for device, control, within in ((room.keeper(), "◆ Mythos", None), (room.phone("Linda"), "Notice", "#sheet")):
        address = device.page.url
        device.page.evaluate("window.isSamePage = true")
        device.tap(control, within)
        expect(device.part("#panel h2")).to_be_visible()
        device.page.go_back()
        expect(device.part("#panel h2")).to_have_count(0)
        assert (device.page.url, device.page.evaluate("isSamePage")) == (address, True)


def test_what_is_typed_outlasts_escape_and_a_reload_until_it_is_sent(room):
    table, keeper = room.serve(PARTY), room.keeper()
    keeper.type("A new aspect", "Broken glass")
    keeper.tap("+ NPC")
    keeper.type("Name, as the players know it", "The porter")
    hidden = keeper.part("#panel [name=hidden]")
    hidden.check()
    keeper.press("Escape")
    keeper.page.reload()
    keeper.settle()
    expect(keeper.field("A new aspect")).to_have_value("Broken glass")
    keeper.tap("+ NPC")
    expect(keeper.field("Name, as the players know it")).to_have_value("The porter")
    expect(hidden).to_be_checked()
    keeper.press("Escape")

    keeper.field("A new aspect").focus()
    keeper.press("Enter")
    keeper.page.reload()
    keeper.settle()
    expect(keeper.field("A new aspect")).to_have_value("")
    assert [aspect.text for aspect in table.view().aspects] == ["Broken glass"]
