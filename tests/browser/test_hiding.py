"""Secrets and written work, by the Keeper's own taps."""

from playwright.sync_api import expect

from tests.browser.test_prepare import upload

CAST = ["investigator add Linda", "npc add Porter main Will 2", "session start", "scene start The quay"]


def heard(device):
    return "".join(sent.text for sent in device.received)


def test_a_marked_aspect_and_an_npcs_hidden_looks_reach_no_other_screen(room):
    room.serve(CAST)
    keeper, linda, tv = room.keeper(), room.phone("Linda", "?tab=scene"), room.tv()
    keeper.type("A new aspect", "Trapdoor (hidden, Notice 2)", enter=True)
    room.do("set Porter description has gills --hidden", "consequence add Porter mild Webbed hands --hidden")
    for device in (linda, tv):
        assert not any(word in heard(device) for word in ("Trapdoor", "gills", "Webbed"))
    keeper.tap("Reveal Trapdoor")
    keeper.tap("Porter", "#npcs")
    keeper.tap("Reveal the looks")
    expect(linda.part("main")).to_contain_text("has gills")
    expect(tv.part("main")).to_contain_text("Trapdoor")
    assert not any(word in heard(linda) for word in ("Notice 2", "Webbed"))


def test_a_new_chapter_of_the_same_title_asks_before_it_replaces_the_old(room):
    room.serve([*CAST, "chapter add One", "plan scene Quay", "plan scene The marsh --notes Lights"])
    keeper = room.keeper("prepare")
    keeper.tap("+ Chapter")
    for answer, scenes in (("Never mind", 2), ("Make it so", 1)):
        upload(keeper, "Or load a chapter file, YAML or JSON", "one.yaml", b"title: One\nscenes: [Quay]")
        expect(keeper.part("#notice")).to_contain_text("Lost from The marsh: its notes, “Lights”.")
        keeper.tap(answer)
        with room.table.client("owner") as client:
            assert len(client.get("/api/view").json()["keeper"]["chapters"][0]["scenes"]) == scenes
