"""Build the app for the system that this runs on, as `dist/Fate of Cthulhu`.

python3 run.py app
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from PIL import Image, ImageDraw

from foc.content.fonts import font_files

NAME = "Fate of Cthulhu"
ROOT = Path(__file__).resolve().parents[1]
FONTS = [file.parents[1].name for file in font_files().values()]
WITH_THEIR_FILES = ("foc", "chardet", *FONTS)
IMPORTED_BY_NAME = ("uvicorn", "websockets", "wakepy")
ONLY_FOR_DEVELOPERS = ("mypy", "pytest", "hypothesis", "babel", "setuptools", "numpy")


def draw_icon(path: Path) -> Path:
    """As static/icon.svg, which Pillow cannot read."""
    unit = 32
    draw = ImageDraw.Draw(icon := Image.new("RGBA", (32 * unit, 32 * unit)))
    draw.rounded_rectangle((0, 0, *icon.size), 6 * unit, fill="#17100f")
    corners = [(x * unit, y * unit) for x, y in ((16, 2), (30, 16), (16, 30), (2, 16))]
    draw.polygon(corners, outline="#cfa95e", width=2 * unit)
    for line in ((16, 10, 16, 22), (10, 16, 22, 16)):
        draw.line([at * unit for at in line], fill="#f1e7d0", width=3 * unit)
    icon.save(path)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    into = parser.parse_args().into
    if not (find_spec("tkinter") and find_spec("_tkinter")):  # with it, the app says why it cannot start
        sys.exit("This Python lacks tkinter. Install it (on Debian and Ubuntu it is python3-tk), and try again.")
    with TemporaryDirectory() as scratch:
        (script := Path(scratch, "start.py")).write_text("from foc.cli.app import main\n\nmain()\n")
        PyInstaller.__main__.run(
            [
                *(str(script), "--name", NAME, "--windowed", "--noconfirm", "--log-level", "ERROR"),
                *("--distpath", str(into), "--workpath", scratch, "--specpath", scratch),
                *("--icon", str(draw_icon(Path(scratch, "icon.png")))),
                *("--recursive-copy-metadata", "fate-of-cthulhu"),  # it holds the licences
                *(f"--collect-all={name}" for name in WITH_THEIR_FILES),
                *(f"--collect-submodules={name}" for name in IMPORTED_BY_NAME),
                *(f"--exclude-module={name}" for name in ONLY_FOR_DEVELOPERS),
            ]
        )
    print(f"The app is in {into}")


if __name__ == "__main__":
    main()
