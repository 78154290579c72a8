"""The proposed chapter beside its source."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from foc import odds
from foc.campaign.chapters import scenes_of
from foc.campaign.progress import is_played, staged_scenes
from foc.campaign.state import State
from foc.campaign.things import Id
from foc.documents.markdown import flowed
from foc.documents.model import Block, Heading, Paragraph, Picture, Span, Table
from foc.rules.chapters import Chapter
from foc.rules.names import fold
from foc.rules.words import Phrase
from foc.scenarios.accepting import for_campaign
from foc.scenarios.chapter import as_chapter
from foc.scenarios.edits import edits_to_json
from foc.scenarios.proposal import Loss, Part, Proposal
from foc.scenarios.reading import Read
from foc.web.render.context import Context

from ..forecast.cases import told_case
from .desk import Draft, address
from .lists import LISTS, Lists, lists_of, scenes_in


class Passage(Struct, frozen=True, kw_only=True):
    """One block of the source."""

    at: int
    key: str
    kind: str  # heading, paragraph, table or picture
    marks: str  # its classes
    page: int | None  # if it is the first that is shown of it
    spans: tuple[Span, ...]
    rows: tuple[tuple[str, ...], ...]
    bullet: str
    has_picture: bool
    piece: str  # the name of the one that begins here, unless its words do
    checks: tuple[Phrase, ...]
    losses: tuple[Loss, ...]


class Stretch(Struct, frozen=True, kw_only=True):
    part: Part
    number: int | None  # of a scene
    page: int | None
    passages: list[Passage]


class Foreseen(Struct, frozen=True, kw_only=True):
    tests: int
    tolls: list[tuple[Phrase, Phrase]]  # by case; none without a party


class Kept(Struct, frozen=True, kw_only=True):
    """The campaign's chapter that was read from this source, or from another edition."""

    id: Id
    title: str
    is_this_file: bool
    is_current: bool
    next_scene: tuple[Id, str] | None  # unless one is running
    is_begun: bool


class ReviewPage(Context, frozen=True, kw_only=True):
    template = "scenario/review.html"
    hash: str
    file: str
    pages: str
    address: str
    book: str  # the address of the whole, if this is a part
    is_pdf: bool
    title: str
    checks: int
    can_step_back: bool
    unfit: int
    stretches: list[Stretch]
    lists: Lists
    open_list: str
    foreseen: Foreseen
    kept: Kept | None
    in_session: bool
    in_scene: bool


def review_page(draft: Draft, state: State, open_list: str) -> ReviewPage:
    proposal, review = draft.proposal, draft.review
    chapter = as_chapter(proposal, house=state.house)
    return ReviewPage(
        hash=review.hash,
        file=review.file,
        pages=review.pages,
        address=address(review.hash, review.pages),
        book=address(review.hash) if review.pages else "",
        is_pdf=draft.read.is_pdf,
        title=proposal.title,
        checks=len(draft.read.checks),
        can_step_back=bool(proposal.edits),
        unfit=len(proposal.unfit),
        stretches=list(_stretches(proposal, draft.read)),
        lists=lists_of(proposal, draft.read.unread),
        open_list=open_list if open_list in LISTS else LISTS[0],
        foreseen=_foreseen(for_campaign(chapter, proposal, state, draft.earlier_in(state)), state),
        kept=_kept(draft, state),
        in_session=state.game.in_session,
        in_scene=state.scene.name is not None,
    )


def _foreseen(chapter: Chapter, state: State) -> Foreseen:
    seen = odds.forecast(chapter, state.whole_party(), state.house)
    is_tested = any(one.tested for one in seen.investigators)
    cases = [told_case(seen, seen, case) for case in seen.cases] if is_tested else []
    tests = sum(len(scene.dreads) for scene in seen.scenes)
    return Foreseen(tests=tests, tolls=[(case.name, case.toll) for case in cases] if tests else [])


def _kept(draft: Draft, state: State) -> Kept | None:
    if not (chapter := draft.earlier_in(state)) or not (source := chapter.source):
        return None
    scenes = scenes_of(state, chapter)
    left = [(scene.id, scene.name) for scene in scenes if not is_played(state, scene)]
    is_running = any(scene.parent == chapter.id for scene in staged_scenes(state))
    is_this_file = (source.hash, source.pages) == (draft.review.hash, draft.review.pages)
    return Kept(
        id=chapter.id,
        title=chapter.title,
        is_this_file=is_this_file,
        is_current=is_this_file and source.edits == edits_to_json(draft.proposal),
        next_scene=left[0] if left and not is_running else None,
        is_begun=is_running or len(left) < len(scenes),
    )


def _stretches(proposal: Proposal, read: Read) -> Iterator[Stretch]:
    blocks, passages = proposal.document.blocks, list(_passages(proposal, read))
    scenes = scenes_in(proposal)
    for part in proposal.parts:
        yield Stretch(
            part=part,
            number=scenes.index(part) + 1 if part in scenes else None,
            page=blocks[part.start].page,
            passages=passages[part.start : part.stop],
        )


def _passages(proposal: Proposal, read: Read) -> Iterator[Passage]:
    taken = {at: piece for piece in proposal.pieces if not piece.dropped for at in piece.blocks}
    names, latest = {part.start: part.name for part in proposal.parts}, 0
    for at, block in enumerate(proposal.document.blocks):
        is_bare = isinstance(block, Heading) and names.get(at) == block.text  # its part's bar says all of it
        piece, page = taken.get(at), 0 if is_bare else block.page or 0
        opened = piece.name if piece and taken.get(at - 1) is not piece else ""
        marks = {
            "bare": is_bare,
            "boxed": block.box is not None,
            "aloud": isinstance(block, Paragraph) and block.quoted,
            "taken": piece is not None,
            "minor": isinstance(block, Heading) and block.level > 2,
        }
        yield Passage(
            at=at,
            key=proposal.keys[at],
            kind=type(block).__name__.lower(),
            marks=" ".join(mark for mark, applies in marks.items() if applies),
            page=page if page > latest else None,
            spans=() if is_bare else _spans(block),
            rows=block.rows if isinstance(block, Table) else (),
            bullet=block.bullet if isinstance(block, Paragraph) else "",
            has_picture=isinstance(block, Picture) and bool(block.data or block.area),
            piece="" if fold(block.text).startswith(fold(opened)) else opened,
            checks=tuple(check for block_at, check in read.checks if block_at == at),
            losses=tuple(loss for loss in proposal.losses if loss.at == at and not loss.dropped),
        )
        latest = max(latest, page)


def _spans(block: Block) -> tuple[Span, ...]:
    return _flowed(block) if isinstance(block, Paragraph) else (Span(block.text),)


_flowed = lru_cache(maxsize=4096)(flowed)  # every edit draws the whole text again
