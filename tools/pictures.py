"""Take the README's two pictures of the demo. It needs Chromium, as the browser tests do.

python3 run.py uv run python -m tools.pictures
"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.conftest import SWITCHES, find_chromium
from tests.browser.room import Device, Room

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
LARGEST = 200_000  # bytes

# The horror is made up for the picture, so that players may look at it.
MOMENT = [
    "psychosis add Amos mild Counts the rail joints aloud",
    "consequence add Bruno mild Burnt fingers",
    "horror A knocking from under the floor 5",
    "psychosis apply Amos Counts the rail joints",
    "ready",
    "invoke Hedwig There is a natural cause",
    "take Bruno --box 2",
]


def save(device: Device, name: str) -> None:
    picture = Image.open(BytesIO(device.page.screenshot())).convert("RGB")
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
        keeper, phone = room.keeper(), room.phone("Zinaida")
        for name in ("Hedwig", "Bruno", "Amos"):
            room.phone(name)
        room.do(*MOMENT)
        save(keeper, "keeper.png")
        save(phone, "phone.png")


if __name__ == "__main__":
    main()
