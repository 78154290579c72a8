"""Reloads, sleep, restarts, double taps and other people's changes lose nothing and double nothing."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

FIGHT = [
    "investigator add Linda Fight 2 Notice 1 --concept Alienist",
    "npc add Thomas main Fight 1",
    "session start",
    "aspect add Thick fog",
    "attack Linda Thomas Fight --dice +1",
    "defend Thomas Fight --dice 0",
]
CUT_OFF = "ERR_CONNECTION|ERR_FAILED|ERR_EMPTY_RESPONSE|WebSocket connection"


@pytest.fixture
def table(room):
    return room.serve(FIGHT)


def points(table):
    return table.view().investigators[0].fate_points


def test_a_reload_a_sleep_and_a_restart_come_back_to_the_open_roll(room, table):
    room.excuse(CUT_OFF)
    keeper, linda, tv = room.keeper(), room.phone("Linda", "?tab=scene"), room.tv()
    shown = linda.text()
    assert "succeeds by 2" in linda.text("#decide")
    linda.page.reload()
    linda.settle()
    assert linda.text() == shown

    with room.asleep(linda):
        room.do("invoke Linda Thick fog")
        assert linda.text() == shown
    assert "with style, by 4" in linda.text("#decide")

    keeper.field("A new aspect").fill("Broken gl")
    shown = [device.text("main") for device in room.devices]
    table.stop()
    for device in room.devices:
        expect(device.part("#lost")).to_be_in_viewport()
    table.start()
    room.settle()
    assert [device.text("main") for device in room.devices] == shown
    assert not any(device.part("#lost").is_visible() for device in room.devices)
    assert (linda.taps, keeper.field("A new aspect").input_value()) == (0, "Broken gl")
    assert "Exchange 1" in tv.text()
    linda.tap("Invoke")
    linda.tap("+2 Alienist")
    assert "with style, by 6" in tv.text()


def test_a_connection_that_falls_silent_is_mended(room, table):
    linda = room.phone("Linda")
    linda.page.clock.install()
    linda.page.reload()
    linda.settle()
    linda.page.evaluate("lastSocket.onmessage = null")
    table.do("fate Linda +4")
    linda.page.clock.fast_forward(30_000)
    expect(linda.part("#top .coin")).to_have_text("7")


def test_a_double_tap_acts_once_whatever_its_second_half_lands_on(room, table):
    linda = room.phone("Linda")
    linda.page.evaluate("stoppedAt = performance.now()")  # however slow this machine, the taps come at once
    box = linda.part("main .physical .box").first
    for control in (linda.control("Spend a fate point"), box):
        linda.tap(control)
        linda.tap(control)  # by now, the box offers to be cleared
    assert (points(table), box.get_attribute("aria-pressed")) == (2, "true")

    linda.page.evaluate("stoppedAt += 1000")
    linda.control("Spend a fate point").focus()
    linda.press("Enter")
    linda.press("Enter")
    assert points(table) == 1


@pytest.mark.parametrize("losses", [1, 8])
def test_a_command_whose_answer_is_lost_is_sent_again_and_acts_once(room, table, losses):
    """After eight losses the page stops trying by itself, and asks."""
    linda = room.phone("Linda")
    linda.page.evaluate(
        """(losses) => {
          const [fetching, waiting] = [fetch, setTimeout];
          window.setTimeout = (act, ms) => waiting(act, losses > 0 ? 5 : ms);
          window.fetch = async (...given) => {
            const response = await fetching(...given);
            if (losses-- > 0) throw new TypeError("lost on its way back");
            return response;
          };
        }""",
        losses,
    )
    linda.tap("Spend a fate point")
    if losses == 8:
        assert "it will count once" in linda.text("#notice")
        linda.tap("Try again")
    assert sum(sent.path.endswith("/do") for sent in linda.received) == losses + 1
    assert (points(table), linda.text("#notice")) == (2, "")


def test_a_tap_made_while_the_server_is_down_arrives_when_it_is_back(room, table):
    room.excuse(CUT_OFF)
    linda = room.phone("Linda")
    table.stop()
    with linda.page.expect_event("requestfailed"):
        linda.control("Spend a fate point").tap()
    table.start()
    linda.settle()
    assert (points(table), linda.text("#top .coin")) == (2, "2")


def test_a_tap_on_a_roll_that_has_since_changed_is_refused_kindly(room, table):
    linda = room.phone("Linda")
    linda.page.evaluate("lastSocket.onmessage = null")  # the news is still on its way
    room.do("invoke keeper Thick fog")
    before = table.view()
    linda.tap("Done")
    assert "That has changed since you saw it, so nothing was done." in linda.text("#notice")
    assert table.view() == before


TYPING = {
    "an aspect": ("keeper", "", "A new aspect"),
    "a secret cost": ("keeper", "", "A secret cost or a ruling"),
    "a panel": ("keeper", "?panel=npc", "Name, as the players know it"),
    "a command": ("keeper", "", "Command"),
    "a note": ("Linda", "?part=jottings", "A note"),
    "a story detail": ("Linda", "?tab=scene", "Declare a story detail, for a fate point"),
}


def test_typing_is_undisturbed_by_what_others_do(room, table):
    devices = {"keeper": room.keeper(), "Linda": room.phone("Linda")}
    start = room.do("note Begin")["entry"]
    for where, (seat, path, label) in TYPING.items():
        device = devices[seat]
        device.go(path)
        field, keys = device.field(label), device.page.keyboard
        field.fill("A old wind")
        keys.press("Home")
        keys.press("ArrowRight")
        keys.press("ArrowRight")
        for letter, lines in (
            ("b", ["cancel", "conflict end", "zone add Roof, Corridor", "debt A favour", "tray add A ghoul 2"]),
            ("c", ["handout add A letter --text Come", "handout give letter", "compel Linda Alienist"]),
        ):
            room.do(*lines)
            keys.press(letter)
        room.do(f"rewind {start}")
        expect(field, where).to_be_focused()
        assert field.evaluate("one => [one.value, one.selectionStart]") == ["A bcold wind", 4], where


def test_ticks_and_open_menus_are_undisturbed_too(room, table):
    linda = room.phone("Linda")
    linda.tap("Invoke")
    room.do("aspect add A loose rail", "compel Linda Alienist")
    expect(linda.control("+2 A loose rail")).to_be_visible()

    keeper = room.keeper(f"?panel=roll&panel.who={table.id('Linda')}&panel.skill=Notice")
    keeper.tap(re.compile(r"^\s*\+4"), "#panel .rungs")
    keeper.tap("Secret, Psychoses, help…")
    room.do("npc add The porter")
    expect(keeper.part("#panel .rungs :checked")).to_have_value("4")
    expect(keeper.control("Secret", "#panel")).to_be_visible()


def test_a_phone_turns_to_its_own_roll_but_never_jumps_for_others(room):
    room.serve([FIGHT[0], "session start"])
    linda = room.phone("Linda")
    linda.page.set_viewport_size({"width": 390, "height": 400})
    linda.tap("Notice", "#sheet")
    linda.tap("Roll", "#panel")
    expect(linda.part("#decide h3")).to_be_in_viewport()
    room.do("cancel")

    linda.page.evaluate("scrollTo(0, 1e4)")
    place = linda.control("Edit the sheet").bounding_box()
    room.do("compel Linda Alienist")
    assert linda.control("Edit the sheet").bounding_box() == pytest.approx(place, abs=1)
    linda.tap(re.compile("Something waits for you"))
    expect(linda.control("Accept, +1")).to_be_in_viewport()
    expect(linda.part("#upward")).to_be_hidden()


def test_a_change_made_by_another_process_appears_on_every_screen(room, table):
    devices = room.keeper(), room.phone("Linda", "?tab=scene"), room.tv()
    subprocess.run([sys.executable, "-m", "foc", "do", table.path, "aspect", "add", "A second moon"], check=True)
    for device in devices:
        expect(device.part(".aspects").filter(has_text="A second moon")).to_be_visible()
