"""Render the starter's drawings, in tools/art, as the small pictures that its chapter names.

python3 run.py uv run python tools/starter_art.py [NAME...]
"""

import sys
from io import BytesIO
from pathlib import Path

import typst
from PIL import Image

DRAWINGS = Path(__file__).resolve().parent / "art"
PICTURES = DRAWINGS.parent.parent / "src" / "foc" / "content" / "starter" / "art"
COLOURS = 32  # a few inks, and the shades that smooth their edges
PAGE = b"#set page(width: auto, height: auto, margin: 0pt)\n#image(sys.inputs.drawing)"


def render(drawing: Path) -> bytes:
    """At the size that the drawing states."""
    png = typst.compile(PAGE, root=str(DRAWINGS), sys_inputs={"drawing": drawing.name}, format="png", ppi=96)
    assert isinstance(png, bytes)
    picture = Image.open(BytesIO(png)).convert("RGB")
    few = picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few.save(saved := BytesIO(), "PNG", optimize=True)
    return saved.getvalue()


def main(names: list[str]) -> None:
    for drawing in [DRAWINGS / f"{name}.svg" for name in names] or sorted(DRAWINGS.glob("*.svg")):
        size = (PICTURES / f"{drawing.stem}.png").write_bytes(render(drawing))
        print(f"{drawing.stem}: {size} bytes")


if __name__ == "__main__":
    main(sys.argv[1:])
