"""The panel: one page, and beside it what the box that is drawn there can become."""

from foc.campaign.chapters import scenes_of
from foc.campaign.progress import staged_scene
from foc.campaign.state import State
from foc.campaign.things import KeptChapter, KeptScene
from foc.rules import BadInput
from foc.rules.boxes import Box, box_in
from foc.rules.chapters import Source
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone, Later

from ..parts.queries import number_in
from .drawing import PdfPage, pdf_page, place_of
from .uses import Uses, uses_of

ZOOMS = {"whole": 1400, "": 2400, "near": 4000}  # pixels on a page's longer side, with enough for a fine screen


class PagePanel(Context, frozen=True, kw_only=True):
    template = "book/page.html"
    file: str
    source: str  # the hash of what the chapter was read from
    hash: str  # of what is shown, which differs if it is another edition
    shown: PdfPage
    heading: Box | None  # of the scene that was asked for, if it begins on this page
    zoom: str
    box: Box | None
    use: str
    uses: Uses


class NoBook(Context, frozen=True, kw_only=True):
    template = "book/missing.html"
    file: str
    source: str
    trouble: str = ""  # why the file that is here cannot be shown


def page_of(state: State, scene: KeptScene | None) -> int:
    """Where it starts in its chapter's source, or 0 if there is no page to show."""
    return scene.page if scene and state.get(KeptChapter, scene.parent).source else 0


def source_with(state: State, hash: str) -> Source | None:
    return next((one.source for one in state.all(KeptChapter) if one.source and one.source.hash == hash), None)


def _scene_on(state: State, hash: str, page: int) -> KeptScene | None:
    """The last to begin by that page, or else the book's first. Until one is accepted, the scene at the table."""
    chapters = (one for one in state.all(KeptChapter) if one.source and one.source.hash == hash)
    scenes = sorted((scene for one in chapters for scene in scenes_of(state, one)), key=lambda scene: scene.page)
    begun = [scene for scene in scenes if scene.page <= page]
    return begun[-1] if begun else next(iter(scenes), staged_scene(state))


def page_panel(
    visit: KeeperVisit, scene: str = "", source: str = "", page: str = "", zoom: str = "", box: str = "", use: str = ""
) -> Later:
    """Of a prepared `scene`, or of a `source` by its hash, which no chapter need have yet."""
    state, translate = visit.state, visit.translate
    prepared = state.find(KeptScene, scene) if scene else _scene_on(state, source, number_in(page) or 1)
    chapter = state.get(KeptChapter, prepared.parent) if prepared else None
    known = chapter.source if scene and chapter else source_with(state, source)
    if not (known or source):
        raise Gone(scene)
    file, hash = (known.file, known.hash) if known else ("", source)
    number = number_in(page) or (prepared.page if scene and prepared else 1)
    name = prepared.name if scene and prepared and number == prepared.page else ""
    sources, uses = visit.host.sources, uses_of(visit, chapter, prepared)

    def build() -> PagePanel | NoBook:
        if (book := sources.find_any_edition(hash)) is None:
            return NoBook(file=file, source=hash)
        try:
            shown = pdf_page(book, number)
            heading = place_of(book, shown.number, name) if name else None
        except BadInput as refusal:
            return NoBook(file=file, source=hash, trouble=refusal.say(translate))
        size = zoom if zoom in ZOOMS else ""
        return PagePanel(
            file=file,
            source=hash,
            hash=book.name,
            shown=shown,
            heading=heading,
            zoom=size,
            box=box_in(box),
            use=use,
            uses=uses,
        )

    return build
