"""Secrets, kept and revealed by the Keeper's own taps."""

from playwright.sync_api import expect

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
    keeper.tap("Porter", "#people")
    keeper.tap("Reveal the looks")
    expect(linda.part("main")).to_contain_text("has gills")
    expect(tv.part("main")).to_contain_text("Trapdoor")
    assert not any(word in heard(linda) for word in ("Notice 2", "Webbed"))
