"""From a scenario's file to its first scene, as a Keeper's hand does it."""

from base64 import b64encode
from importlib.resources import files

SHIPPED = files("foc.content") / "scenarios" / "what-the-ice-kept.pdf"

_DROP = """([name, base64]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(keeper, file=SHIPPED):
    """On the page that is open, which counts as a tap. Returns when the review is there."""
    keeper.page.evaluate(_DROP, [file.name, b64encode(file.read_bytes()).decode()])
    keeper.page.locator(".review").wait_for(timeout=60_000)
    keeper.taps += 1
    keeper.settle()


def run_first_scene(keeper):
    """From the review to the table."""
    keeper.tap("Accept the chapter")
    keeper.tap("Run the first scene")
    keeper.page.locator("body:not(.inner)").wait_for()
    keeper.settle()
