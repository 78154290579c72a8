"""Take the README's pictures of the demo. It needs Chromium, as the browser tests do.

python3 run.py uv run python -m tools.pictures
"""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.browser.conftest import SWITCHES, find_chromium
from tests.browser.room import Device, Room

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
LARGEST = 200_000  # bytes

# The first scene gives nothing away, and Zinaida's Russian makes out too little of the letter to do so.
FIRST_SCENE = ["reveal Singing in the tunnel", "handout give A greasy cutting"]
LATER = ["stage", "handout give A season ticket", "stage", "handout give The brakeman's letter"]


def save(device: Device, name: str, scale: float = 1) -> None:
    device.page.evaluate(
        "Promise.all([...document.images].filter((one) => one.offsetParent).map((one) => one.decode()))"
    )
    picture = Image.open(BytesIO(device.page.screenshot())).convert("RGB")
    picture = ImageOps.scale(picture, scale)
    path = FOLDER / name
    picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=3, dither=Image.Dither.NONE).save(path, optimize=True)
    size = path.stat().st_size
    if size >= LARGEST:
        raise SystemExit(f"{name} has {size} bytes, and must have fewer than {LARGEST}.")
    print(f"{name}: {size} bytes")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=SWITCHES) as browser,
        Room(browser) as room,
    ):
        room.serve(demo=True)
        keeper, tv = room.keeper(), room.tv()
        phones = {name: room.phone(name, "?tab=casebook") for name in ("Hedwig", "Bruno", "Zinaida", "Amos")}
        room.do(*FIRST_SCENE)
        save(keeper, "keeper.png")
        save(tv, "tv.png", scale=0.6)
        amos, zinaida = phones["Amos"], phones["Zinaida"]
        amos.tap(amos.part("main a").filter(has_text="People"))
        amos.tap(amos.part("main a").filter(has_text="Jera"))
        save(amos, "casebook.png")
        room.do(*LATER)
        zinaida.tap(zinaida.part("#lately a").filter(has_text="The brakeman's letter"))
        save(zinaida, "phone.png")


if __name__ == "__main__":
    main()
