"""What the Keeper has prepared."""

from foc.rules.chapters import Scene

from .placed import Id, Placed


class KeptChapter(Placed, frozen=True, kw_only=True, tag="chapter"):
    """A prepared chapter. Its children are its scenes."""

    title: str
    key: str = ""
    notes: str = ""
    cast: dict[str, Id] = {}  # who each of its NPCs became, by folded identity
    pictures: dict[str, str] = {}  # the hash under which the campaign keeps each, by its file's name


class KeptScene(Scene, frozen=True, kw_only=True, tag_field="is", tag="scene"):
    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
