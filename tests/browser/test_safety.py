"""The pause, lines and veils, and the curtain."""

import re

from playwright.sync_api import expect

PARTY = ["investigator add Linda Notice 3 Will 2", "investigator add Mark"]


def test_a_pause_shows_everywhere_and_names_nobody(room):
    table = room.serve(PARTY)
    keeper, linda, mark, tv = room.keeper(), room.phone("Linda"), room.phone("Mark"), room.tv()
    stored, heard = table.path.read_bytes(), []
    linda.page.set_viewport_size({"width": 390, "height": 400})
    linda.page.evaluate("scrollTo(0, 1e4)")
    for asker in (linda, mark):
        for device in room.devices:
            device.received.clear()
        asker.tap("Pause")
        for device in room.devices:
            expect(device.part(".alert")).to_be_in_viewport()
        heard.append([[sent.text for sent in one.received if sent.path.endswith("/live")] for one in room.devices])
        assert mark.control("Go on playing").count() == 0
        keeper.tap("Go on playing")
        assert [device.text("#alerts") for device in room.devices] == [""] * 4
    assert heard[0] == heard[1]
    assert all("asked for a pause" in pushed for [pushed] in heard[0])
    assert (table.path.read_bytes(), tv.text("#alerts")) == (stored, "")


def test_lines_and_veils_reach_the_phones(room):
    room.serve(PARTY)
    keeper, linda = room.keeper("house"), room.phone("Linda", "?part=agreed")
    for subject, kind in (("Harm to children", "Line"), ("Surgery", "Veil")):
        keeper.type("A subject", subject)
        keeper.tap(kind)
    expect(linda.part("main")).to_contain_text(re.compile(r"Never: Harm to children\s*Only off the stage: Surgery"))
    keeper.tap("Remove Surgery")
    assert "Only off the stage" not in linda.text()


def test_the_curtain_hides_the_scene_until_it_is_drawn_back(room):
    room.serve([*PARTY, "aspect add Thick fog"])
    keeper, tv = room.keeper(), room.tv()
    keeper.tap("Curtain")
    tv.received.clear()
    room.do("aspect add A second moon")
    assert (tv.text("main"), tv.received) == ("Fate of Cthulhu The Night Train", [])
    keeper.tap("Curtain")
    assert tv.text(".aspect") == "A second moon Thick fog"
