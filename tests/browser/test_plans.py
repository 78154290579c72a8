"""Marking a plan's rooms, uncovering them, and moving people on it."""

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

NAMES = ("Linda", "Mark", "Åsa", "Bruno", "Hedwig", "Elias", "Amos", "Shirin", "Zinaida")
WITHIN_THEIR_ROOMS = """() => [...document.querySelectorAll(".token > img")].filter((face) => {
  const [it, room] = [face, face.closest(".room")].map((one) => one.getBoundingClientRect());
  const spare = [it.left - room.left, room.right - it.right, it.top - room.top, room.bottom - it.bottom];
  return it.width > 20 && Math.min(...spare) >= 0;
}).length"""


def drag(keeper, *shares):
    sheet, mouse = keeper.page.locator("#cutter").bounding_box(), keeper.page.mouse
    for across, down, then in ((*shares[:2], mouse.down), (*shares[2:], mouse.up)):
        mouse.move(sheet["x"] + across * sheet["width"], sheet["y"] + down * sheet["height"], steps=2)
        then()
    keeper.settle()


def serious(device, part):
    violations = Axe().run(device.page, context=part).response["violations"]
    return [one["id"] for one in violations if one["impact"] in ("serious", "critical")]


def test_from_a_picture_to_nine_in_one_room(room, tmp_path):
    Image.new("RGB", (900, 600), "tan").save(tmp_path / "house.png")
    table = room.serve([*(f"investigator add {name}" for name in NAMES), "scene start House", "zone add Hall"])
    room.do(*(f"move {name} to Hall" for name in NAMES))
    keeper, linda, tv = room.keeper("?panel=rooms"), room.phone("Linda", "?tab=scene"), room.tv()
    keeper.page.locator("#plan-picture [type=file]").set_input_files(tmp_path / "house.png")
    expect(keeper.page.locator("#cutter")).to_be_visible()
    keeper.tap("Place a box")
    keeper.tap("Hall", "#panel")
    drag(keeper, 0.654, 0.3, 0.95, 0.7)  # a little off the hall's wall
    keeper.type("A new zone's name", "Cellar", enter=True)
    hall, cellar = table.view().zones
    assert (cellar.hidden, cellar.borders) == (True, [hall.id])
    assert serious(keeper, "#panel") == []
    expect(tv.page.locator(".room-name")).to_have_text(["Hall"])

    keeper.tap("Play on it")
    keeper.tap("Uncover Cellar")
    expect(tv.page.locator(".room-name")).to_have_text(["Hall", "Cellar"])
    for device in (tv, linda):
        assert device.page.evaluate(WITHIN_THEIR_ROOMS) == len(NAMES)
    assert [serious(keeper, "#panel"), serious(linda, "#plan")] == [[], []]
    keeper.tap(keeper.page.locator("#panel .token", has_text="Mark"))
    keeper.tap("Move to Cellar")
    expect(keeper.page.locator("#panel .token :checked")).to_have_count(0)
    linda.control("Go to Cellar").tap()
    expect(tv.page.get_by_role("group", name="Cellar").locator(".token-name")).to_have_text(["Linda", "Mark"])
    keeper.tap("Cover Cellar")
    expect(linda.page.locator(".room-name")).to_have_text(["Hall"])
