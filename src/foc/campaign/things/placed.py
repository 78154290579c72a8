"""What every thing has."""

from msgspec import Struct

Id = str
GAME, HOUSE, FIRST_SCENE = "game", "house", "thestart"

# Traits that change by deltas, so that an old change can be undone under later ones.
COUNTERS = frozenset(
    {
        "fate_points",
        "sanity",
        "mythos",
        "skill_points",
        "members",
        "owed",
        "pool",
        "carried",
        "wounds",
        "victories",
        "elapsed",
        "marked",
    }
)
# Traits that name a thing without which this one means nothing.
DEPENDENCIES = ("parent", "who", "owner")


class Placed(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="is"):
    """A thing is seen only where its parent is, and goes when its parent goes."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class InScene(Placed, frozen=True, kw_only=True):
    """What belongs to one scene. With a parent, it is wherever that is."""

    scene: Id | None = None
