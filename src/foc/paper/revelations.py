"""A chapter's revelations, each with the ways to it, to be ticked with a pencil."""

from collections.abc import Iterator

from foc.rules.chapters import Chapter, Find, Handout, Revelation
from foc.rules.words import Phrase

from .notes import set_notes
from .pieces import entry
from .press import Data


def revelation_sections(chapter: Chapter) -> list[tuple[Phrase, list[Data]]]:
    entries = [_revelation(chapter, one) for one in chapter.revelations]
    return [(Phrase("Revelations"), entries)] if entries else []


def _revelation(chapter: Chapter, revelation: Revelation) -> Data:
    ways: dict[str, str] = {}
    for number, holder in enumerate(chapter.holders, 1):
        held: tuple[Find | Handout, ...] = (*holder.possessions, *holder.handouts)
        for one in (one for one in held if revelation.identity in one.reveals):
            ways.setdefault(one.identity, f"{one.name} ({number})" if holder is not chapter else one.name)
    aside = Phrase("{names:semicolons}", names=list(ways.values())) if ways else ""
    return entry(revelation.name, aside=aside) | {"notes": set_notes(revelation.notes), "boxes": len(ways)}


def pointers(chapter: Chapter, one: Find | Handout) -> Iterator[Phrase]:
    """Where it comes from and what it points to, by name."""
    if isinstance(one, Find) and one.source:
        named = (it.name for it in chapter.cast if it.identity == one.source)
        yield Phrase("from {source}", source=next(named, one.source))
    if revealed := [it.name for it in chapter.revelations if it.identity in one.reveals]:
        yield Phrase("reveals: {names:semicolons}", names=revealed)
    if scenes := [it.name for it in chapter.scenes if it.identity in one.leads_to]:
        yield Phrase("leads to {names:and}", names=scenes)
