"""The one thing that the TV shows in place of its scene."""

from foc.campaign.views.shapes import View


def showing(view: View) -> str:
    """`handout`, `board`, `recap` or `scene`. The screen's own view has no handout but the one that it shows."""
    is_a_handout = any(one.on_screen or view.role == "screen" for one in view.handouts)
    return "handout" if is_a_handout else view.showing or "scene"
