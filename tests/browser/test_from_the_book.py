"""From the PDF that a Keeper bought to the players' phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenario import drop, run_first_scene


def drag(keeper, start, end):
    """From one place on the page to another, in shares of it. Gives the box's width over its height."""
    page, mouse = keeper.part(".printed > img").bounding_box(), keeper.page.mouse
    (x0, y0), (x1, y1) = ((page["x"] + x * page["width"], page["y"] + y * page["height"]) for x, y in (start, end))
    mouse.move(x0, y0)
    mouse.down()
    mouse.move(x1, y1, steps=3)
    mouse.up()
    keeper.taps += 1
    keeper.settle()
    return (x1 - x0) / (y1 - y0)


def test_from_the_file_to_a_check_a_horror_and_a_cut_out_handout(room):
    table = room.serve(["investigator add Linda Notice 2"])
    keeper, linda = room.keeper(), room.phone("Linda")
    drop(keeper)
    run_first_scene(keeper)
    assert keeper.taps <= 5

    keeper.taps = 0
    keeper.tap(keeper.part("#text .is-check").filter(has_text="Spot Hidden"))
    keeper.tap("Ask everyone")
    expect(keeper.part("#text .is-check").filter(has_text="Spot Hidden")).to_be_visible()
    expect(linda.part("#decide")).to_contain_text("Notice")
    assert keeper.taps == 2
    room.do("cancel all")

    keeper.tap(keeper.part("#text .is-loss").filter(has_text="0/1D3"))
    keeper.tap(keeper.part("#panel .mythos"))
    expect(keeper.part("#decide")).to_contain_text("Linda")
    assert keeper.taps == 4
    room.do("cancel all")

    keeper.taps = 0
    keeper.tap("Page 2")
    expect(keeper.part("#scene-heading")).to_be_in_viewport()
    keeper.part(".lectern").evaluate("lectern => lectern.scrollTop = 0")
    shape = drag(keeper, (0.7, 0.3), (0.2, 0.1))
    assert table.view("Linda").handouts == []
    keeper.tap("Give it", "#panel")
    assert keeper.taps == 3
    linda.tap(re.compile("^Casebook"))
    linda.tap(linda.part("#lately a").first)
    cutting = linda.page.get_by_role("img", name="Picture")
    expect(cutting).to_have_js_property("naturalWidth", 800)
    assert 800 / cutting.evaluate("picture => picture.naturalHeight") == pytest.approx(shape, rel=0.02)

    keeper.tap("Page 2")
    keeper.press("ArrowRight")
    keeper.tap("Cut out picture 1")
    left = int(keeper.part("#box").get_attribute("x"))
    keeper.press("ArrowRight")
    expect(keeper.page).to_have_url(re.compile(rf"panel.page=3&panel.box={left + 10}%2C"))
