"""A chapter to read at the table, and the list of them all."""

from foc.campaign.things import Id, KeptChapter
from foc.campaign.views.shapes import ChapterView
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import by_id, keepers

from ..notes.text import Text, shown


class ChapterPanel(Context, frozen=True, kw_only=True):
    template = "prepare/chapter_panel.html"
    chapter: ChapterView
    lists_scenes: bool
    plot: Text
    staged: Id | None
    has_others: bool


def chapter_panel(visit: KeeperVisit, *, id: str, kind: str = "") -> ChapterPanel:
    keeper = keepers(visit.view)
    chapter = by_id(keeper.chapters, id)
    return ChapterPanel(
        chapter=chapter,
        lists_scenes=kind != "plot",
        plot=shown(visit.state, visit.state.get(KeptChapter, id).notes, id),
        staged=keeper.staged,
        has_others=len(keeper.chapters) > 1,
    )


class ChaptersPanel(Context, frozen=True, kw_only=True):
    template = "prepare/chapters_panel.html"
    chapters: list[ChapterView]  # the newest first
    turns_the_page: bool  # the page beneath is about one chapter


def chapters_panel(visit: KeeperVisit) -> ChaptersPanel:
    chapters = keepers(visit.view).chapters
    return ChaptersPanel(chapters=chapters[::-1], turns_the_page=visit.page in ("prepare", "forecast"))
