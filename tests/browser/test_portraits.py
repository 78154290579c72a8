"""Choosing a portrait by hand."""

import io
import random
from base64 import b64encode

from PIL import Image
from playwright.sync_api import expect

HAND_OVER = """([element, name, base64]) => {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "image.png", { type: "image/png" }));
  const how = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  element.dispatchEvent(name === "paste" ? new ClipboardEvent(name, how) : new DragEvent(name, how));
}"""


def halves(size=(400, 200), noise=0):
    """Red on the left and blue on the right. Noise makes the file large."""
    picture = Image.new("RGB", size, "red")
    picture.paste("blue", (size[0] // 2, 0, *size))
    grain = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    Image.blend(picture, grain, noise).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def hand_over(device, where, event, data):
    device.page.evaluate(HAND_OVER, [device.part(where).element_handle(), event, b64encode(data).decode()])


def kept(device, where):
    address = device.part(f"{where} .portrait:not(.drawn)").first.evaluate("image => image.src.split('?')[0]")
    data = device.page.evaluate("async (at) => [...new Uint8Array(await (await fetch(at)).arrayBuffer())]", address)
    return Image.open(io.BytesIO(bytes(data)))


def test_a_player_pastes_a_photograph_and_crops_it_with_a_finger_or_keys(room):
    room.serve(["investigator add Linda"])
    phone = room.phone("Linda", "build")
    photograph = halves((800, 400), noise=0.1)
    assert len(photograph) > 250_000
    hand_over(phone, "body", "paste", photograph)
    expect(phone.part("#cropper .kept")).to_be_focused()
    box = phone.part("#cropper .kept").bounding_box()
    finger, x, y = phone.page.context.new_cdp_session(phone.page), box["x"] + 5, box["y"] + 50
    for name, points in (("Start", [x]), ("Move", [x + 30]), ("Move", [x + 60]), ("End", [])):
        touches = [{"x": at, "y": y} for at in points]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{name}", "touchPoints": touches})
    for _ in range(6):  # not enough by themselves
        phone.page.keyboard.press("ArrowRight")
    phone.tap("Use this picture")
    portrait = kept(phone, "#top")
    assert portrait.size == (400, 400)
    assert portrait.getchannel("R").getextrema()[1] < 60


def test_the_keeper_drops_a_creatures_picture_and_shows_it_when_ready(room):
    table = room.serve(["scene start Barn", "npc add Gug main Fight 3", "set Gug sanity value 3"])
    keeper, tv = room.keeper(f"?panel=person&panel.who={table.view().npcs[0].id}&panel.tab=more"), room.tv()
    room.excuse("status of 400 .*/proof")
    hand_over(keeper, "#panel", "drop", b"no picture")
    expect(keeper.part("#notice")).to_contain_text("image.png is not a picture")
    hand_over(keeper, "#panel", "drop", halves())
    keeper.tap("Sepia")
    keeper.tap("Use this picture")
    red, green, blue = kept(keeper, "#panel").getpixel((199, 0))[:3]
    assert red > green > blue
    expect(tv.part(".others .portrait.drawn")).to_be_visible()
    keeper.tap("Large on the TV")
    expect(tv.part(".close-up img")).to_have_js_property("naturalWidth", 200)
    keeper.tap("Hide its picture")
    expect(tv.part(".others .portrait.drawn")).to_be_visible()
    keeper.tap("Show")
    expect(tv.part(".others .portrait:not(.drawn)")).to_be_visible()
