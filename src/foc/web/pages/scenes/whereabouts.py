"""Who is where, while the party is split."""

from msgspec import Struct

from foc.campaign.views.shapes import RunningScene, View
from foc.web.render.context import Context

from ..parts.choices import Named, named


class Group(Struct, frozen=True, kw_only=True):
    scene: RunningScene
    people: list[Named]  # the investigators who are played tonight
    is_here: bool


class Whereabouts(Context, frozen=True, kw_only=True):
    template = "scenes/whereabouts.html"
    groups: list[Group]


def groups(view: View) -> list[Group]:
    """The oldest first, whichever is the present one, so that a cut moves none of them."""
    return [
        Group(
            scene=scene,
            people=named(one for one in view.investigators if one.scene == scene.id and not one.absent),
            is_here=scene.id == view.scene_id,
        )
        for scene in view.scenes
    ]


def whereabouts(view: View) -> Whereabouts | None:
    return Whereabouts(groups=groups(view)) if view.scenes else None


def elsewhere(view: View) -> list[str]:
    """All that a phone or the TV says of the others: their names."""
    return [card.name for card in view.investigators if card.away or (card.scene != view.scene_id and not card.absent)]


def is_out_of_earshot(view: View) -> bool:
    return any(scene.out_of_earshot for scene in view.scenes if scene.id == view.scene_id)
