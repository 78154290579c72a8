"""What a clue can come from and point to, for the forms that write it."""

from collections.abc import Iterable

from msgspec import Struct

from foc.campaign.cast import Kept, cast_of, kept
from foc.campaign.chapters import scenes_of
from foc.campaign.clues import is_clue
from foc.campaign.state import State
from foc.campaign.things import Id, Item, KeptChapter, Revelation

from ..parts.choices import Named


class Pointers(Struct, frozen=True, kw_only=True):
    revelations: list[Named] = []
    scenes: list[Named] = []
    sources: list[Named] = []
    chosen: tuple[Id, ...] = ()  # of the revelations and scenes
    source: Id | None = None


def choices(things: Iterable[Kept | Revelation]) -> list[Named]:
    return [Named(id, name) for id, name in {one.id: one.name for one in things}.items()]


def pointers(state: State, chapter: KeptChapter | None, thing: Id | None, near: Iterable[Kept] = ()) -> Pointers:
    """The sources that are `near` come first."""
    cast = cast_of(state, chapter) if chapter else []
    source = kept(state, item.source) if (item := state.find(Item, thing)) else None
    sources = [*near, *(one for one in cast if not is_clue(one)), *filter(None, [source])]
    return Pointers(
        revelations=choices(state.children(Revelation, chapter.id)) if chapter else [],
        scenes=[Named(one.id, one.name) for one in scenes_of(state, chapter)] if chapter else [],
        sources=choices(one for one in sources if one.id != thing),
        chosen=chapter.cast[thing].points_to if chapter and thing and thing in chapter.cast else (),
        source=source.id if source else None,
    )
