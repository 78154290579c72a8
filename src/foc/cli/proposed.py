"""What `foc scenario` does with the chapter that it proposes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from foc.files.chapters import chapter_file, chapter_from_bytes
from foc.files.disk import write_new
from foc.rules import HouseRules
from foc.rules.chapters import Chapter, Find, Handout, Npc, Scene, is_packed
from foc.scenarios.chapter import left_out
from foc.scenarios.proposal import Paper, Proposal
from foc.store import Campaign, Receipt
from foc.store.shelf import ReadyShelf

from .do import confirmed


def write(chapter: Chapter, pictures: Mapping[str, bytes], path: Path, house: HouseRules) -> list[str]:
    """The files written. A picture is named by its hash, so one that is there already is the same."""
    data = chapter_file(chapter, path.name, house, pictures)
    chapter_from_bytes(data, str(path), house=house)  # a whole campaign may be more than a chapter's file can hold
    beside = {} if is_packed(path.name) else {path.with_name(name): picture for name, picture in pictures.items()}
    files = {path: data} | {file: picture for file, picture in beside.items() if not file.exists()}
    for file, content in files.items():
        write_new(file, content)
    return list(map(str, files))


def load(chapter: Chapter, pictures: Mapping[str, bytes], path: str, *, ask: bool) -> Receipt:
    with Campaign.open(path) as campaign:
        return confirmed(partial(campaign.do, "chapter load scenario", shelf=ReadyShelf(chapter, pictures)), ask=ask)


def outline(proposal: Proposal, chapter: Chapter) -> Iterator[str]:
    yield chapter.title
    for number, scene in enumerate(chapter.scenes, 1):
        yield f"  {number}. {scene.name}{f' (page {scene.page})' if scene.page else ''}"
        losses = [one.name for one in (*scene.horrors, *scene.shocks)]
        yield from _listed("     ", [*_held(scene), *losses])
    yield from _listed("In no scene: ", _held(chapter))
    unprinted = [one.name for one in proposal.pieces if isinstance(one, Paper) and not (one.blocks or one.dropped)]
    yield from _listed("Mentioned, but not found, and so empty: ", unprinted)
    yield from _listed(
        "Left out: ",
        [text if len(text) <= 40 else f"{text[:39]}…" for text in left_out_texts(proposal) if not text.isdecimal()],
    )


def left_out_texts(proposal: Proposal) -> list[str]:
    document = proposal.document
    blocks = (*(document.blocks[at] for at in left_out(proposal)), *document.furniture)
    return list(dict.fromkeys(block.text for block in blocks if block.text))


def _held(holder: Chapter | Scene) -> list[str]:
    held: list[Npc | Find | Handout] = [*holder.npcs, *holder.possessions, *holder.handouts]
    return [(one.sheet.true_name if isinstance(one, Npc) else "") or one.name for one in held]


def _listed(label: str, names: Sequence[str]) -> Iterator[str]:
    if names:
        yield label + "; ".join(names)
