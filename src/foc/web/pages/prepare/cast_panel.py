"""Who and what waits in the cast: one chapter's at a time, and those of none."""

from msgspec import Struct

from foc.campaign.cast import Kept, in_the_cast
from foc.campaign.progress import chapter_in_hand
from foc.campaign.things import Id, Item, KeptChapter, Person
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context


class Waiting(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    kind: str  # as in `plan KIND`


class CastPanel(Context, frozen=True, kw_only=True):
    template = "prepare/cast_panel.html"
    title: str
    of_the_chapter: list[Waiting]
    of_none: list[Waiting]  # the latest first
    other_chapters: list[tuple[Id, str]]  # that have any


def cast_panel(visit: KeeperVisit, *, id: str = "") -> CastPanel:
    state = visit.state
    chapter, chapters = state.find(KeptChapter, id) or chapter_in_hand(state), state.all(KeptChapter)
    waiting = {thing.id: thing for thing in in_the_cast(state)}
    written = {id for one in chapters for id in one.cast}
    return CastPanel(
        title=chapter.title if chapter else "",
        of_the_chapter=[row(thing) for thing in waiting.values() if chapter and thing.id in chapter.cast],
        of_none=[row(thing) for thing in reversed(waiting.values()) if thing.id not in written],
        other_chapters=[
            (one.id, one.title) for one in chapters if one is not chapter and not waiting.keys().isdisjoint(one.cast)
        ],
    )


def row(thing: Kept) -> Waiting:
    kind = "npc" if isinstance(thing, Person) else thing.kind.value if isinstance(thing, Item) else "handout"
    return Waiting(id=thing.id, name=thing.name, kind=kind)
