"""From a proposal to a chapter."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from foc.coc import convert
from foc.content import lexicon
from foc.documents.markdown import as_markdown, escaped, flowed
from foc.documents.model import Block, Heading, Paragraph, Span
from foc.prose.kinds import suggested_kind
from foc.prose.sights import is_of
from foc.rules import Character, HouseRules, Role
from foc.rules.chapters import Chapter, Find, Handout, Horror, Npc, Scene, Shock, Source
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import in_turn, letters

from .edits import edits_to_json
from .handout_text import as_handout
from .proposal import AnyPiece, Lore, Loss, Member, Paper, Part, Proposal, Sort, Use

_TOP_LEVEL = 2  # of a heading within notes
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\W\d])")


def as_chapter(
    proposal: Proposal,
    source: Source | None = None,
    pictures: Mapping[int, str] | None = None,
    house: HouseRules = BY_THE_BOOK,
) -> Chapter:
    """`pictures` names the file that each picture's block has become. The `source` is given the edits to keep."""
    writer = _Writer(proposal, pictures or {}, house)
    scenes = {part: pieces_in(proposal, part) for part in proposal.parts if _is_scene(part)}
    placed = {piece.key for pieces in scenes.values() for piece in pieces}
    apart = [piece for piece in proposal.pieces if not piece.dropped and piece.key not in placed]
    plot = [at for part in proposal.parts if not _is_scene(part) for at in writer.noted(part)]
    return Chapter(
        title=proposal.title,
        key=proposal.key if proposal.key != proposal.title else "",
        notes=writer.notes(plot),
        source=replace(source, edits=edits_to_json(proposal)) if source else None,
        scenes=tuple(writer.scene(part, pieces) for part, pieces in scenes.items()),
        npcs=writer.npcs(apart),
        possessions=_finds(apart),
        handouts=writer.handouts(apart),
    )


def pieces_in(proposal: Proposal, part: Part) -> list[AnyPiece]:
    """Those that it holds or mentions."""
    return [one for one in proposal.pieces if not one.dropped and any(at in part.blocks for at in one.mentions)]


def losses_in(proposal: Proposal, part: Part) -> list[Loss]:
    """Those that need a test of their own: not that for seeing a creature of the scene, which its sheet has."""
    cast = [piece for piece in pieces_in(proposal, part) if isinstance(piece, Member)]
    here = (loss for loss in proposal.losses if loss.at in part.blocks)
    return [loss for loss in here if not any(one.costs(loss) and is_of(loss.sight, one.name) for one in cast)]


def left_out(proposal: Proposal) -> list[int]:
    """The blocks that the chapter lacks: what was dropped, and the plot's headings that have nothing left under them.

    Running heads and the like are no blocks, but the document's `furniture`.
    """
    writer = _Writer(proposal, {}, BY_THE_BOOK)
    kept = {at for part in proposal.parts for at in writer.noted(part)} | writer.taken.keys()
    kept |= {part.start for part in proposal.parts if writer.is_named_by_heading(part)}
    unseen = {piece.picture for piece in proposal.pieces if piece.dropped}
    return [at for at in range(len(proposal.keys)) if at not in kept or at in unseen]


def _is_scene(part: Part) -> bool:
    return part.use is Use.SCENE and not part.dropped


class _Writer:
    def __init__(self, proposal: Proposal, pictures: Mapping[int, str], house: HouseRules) -> None:
        self.proposal = proposal
        self.blocks = proposal.document.blocks
        self.pictures = pictures
        self.house = house
        self.taken = {at: piece for piece in proposal.pieces if not piece.dropped for at in piece.blocks}
        self._npcs: dict[str, Npc] = {}

    def is_named_by_heading(self, part: Part) -> bool:
        """Whether its first block has become the name of a scene or of the chapter."""
        first = self.blocks[part.start]
        name = part.name if part.use is Use.SCENE else self.proposal.title
        return not part.dropped and isinstance(first, Heading) and name == first.text.rstrip(": ")

    def noted(self, part: Part) -> list[int]:
        blocks = [at for at in part.blocks[self.is_named_by_heading(part) :] if at not in self.taken]
        is_bare = part.use is Use.PLOT and all(isinstance(self.blocks[at], Heading) for at in blocks)
        return [] if part.dropped or is_bare else blocks

    def notes(self, noted: Iterable[int]) -> str:
        return _markdown([self.blocks[at] for at in noted])

    def scene(self, part: Part, pieces: list[AnyPiece]) -> Scene:
        losses = [loss for loss in losses_in(self.proposal, part) if not loss.dropped]
        return Scene(
            name=part.name,
            key=part.key,
            shown_as=part.shown_as,
            page=self.blocks[part.start].page or 0,
            notes=_markdown(list(self._with_handouts_named(part))),
            npcs=self.npcs(pieces),
            horrors=tuple(self._horror(loss) for loss in losses if loss.sort is not Sort.SHOCK),
            shocks=tuple(self._shock(loss) for loss in losses if loss.sort is Sort.SHOCK),
            possessions=_finds(pieces),
            handouts=self.handouts(pieces),
        )

    def _with_handouts_named(self, part: Part) -> Iterator[Block]:
        """A handout leaves its name where it stood, so that the Keeper gives it at the right moment."""
        noted = set(self.noted(part))
        for at in part.blocks:
            if at in noted:
                yield self.blocks[at]
            elif isinstance(paper := self.taken.get(at), Paper) and self.taken.get(at - 1) is not paper:
                yield Paragraph(spans=(Span(": ".join(filter(None, (paper.name, paper.title))), bold=True),))

    @cached_property
    def _horror_names(self) -> dict[str, str]:
        """The players see them. Each scene counts anew, so that no number tells of a scene that they missed."""
        return {
            loss.key: name
            for part in filter(_is_scene, self.proposal.parts)
            for loss, name in zip(losses_in(self.proposal, part), in_turn(self.proposal.horror_name), strict=False)
        }

    def _horror(self, loss: Loss) -> Horror:
        name, notes = self._horror_names[loss.key], escaped(loss.sentence)
        return Horror(name=name, key=loss.key, sanity_value=loss.value, notes=notes, unsorted=loss.sort is None)

    def _shock(self, loss: Loss) -> Shock:
        horror = self._horror(loss)
        return Shock(name=horror.name, key=horror.key, shock_value=loss.value, notes=horror.notes)

    def npcs(self, pieces: Iterable[AnyPiece]) -> tuple[Npc, ...]:
        cast = [piece for piece in pieces if isinstance(piece, Member)]
        self._npcs |= {member.key: self._npc(member) for member in cast if member.key not in self._npcs}
        return tuple(self._npcs[member.key] for member in cast)

    def _npc(self, member: Member) -> Npc:
        """Its entry goes into its notes, as printed. The sheet's description stays empty, since players see that."""
        sheet = Character(name=member.name, role=Role.SUPPORTING)
        if member.figures:
            sheet = convert(member.figures, shock=member.sort is Sort.SHOCK, house=self.house).character
        notes = self.notes(at for at in member.entry if letters(self.blocks[at].text) != letters(member.name))
        name, true_name = (member.known_as, member.name) if member.known_as else (member.name, "")
        sheet = replace(sheet, name=name, true_name=true_name, notes=notes)
        return Npc(sheet=sheet, key=member.key, picture=self._picture(member))

    def handouts(self, pieces: Iterable[AnyPiece]) -> tuple[Handout, ...]:
        return tuple(self._handout(piece) for piece in pieces if isinstance(piece, Paper))

    def _handout(self, paper: Paper) -> Handout:
        """Its notes have what the players do not get: its title, and whatever another printing says besides."""
        text = as_handout(paper.text, paper.has_label)
        said = letters(f"{paper.name} {text}")
        rest = (_plain(self.blocks[at]) for at in paper.blocks if letters(self.blocks[at].text) not in said)
        notes = as_markdown(Paragraph(spans=(Span(words),)) for words in dict.fromkeys(rest))
        kind = suggested_kind(f"{paper.name} {paper.title}", text, lexicon(), self._bringing_in(paper))
        return Handout(name=paper.name, key=paper.key, kind=kind, text=text, notes=notes, picture=self._picture(paper))

    def _bringing_in(self, paper: Paper) -> Iterator[str]:
        """The sentences that may say what it is: the last before it, and then those that mention it."""
        if paper.at and not (paper.title or self.blocks[paper.at - 1].text.endswith(".")):
            yield _SENTENCE_END.split(self.blocks[paper.at - 1].text)[-1]
        for at in paper.mentions:
            sentences = _SENTENCE_END.split(" ".join(self.blocks[at].text.split()))
            yield from (one for one in sentences if letters(paper.name) in letters(one))

    def _picture(self, piece: AnyPiece) -> str:
        return "" if piece.picture is None else self.pictures.get(piece.picture, "")


def _finds(pieces: Iterable[AnyPiece]) -> tuple[Find, ...]:
    lore = (piece for piece in pieces if isinstance(piece, Lore))
    return tuple(Find(possession=replace(one.possession, name=one.name), key=one.key) for one in lore)


def _markdown(blocks: Sequence[Block]) -> str:
    top = min((block.level for block in blocks if isinstance(block, Heading)), default=0)
    return as_markdown(
        replace(block, level=block.level - top + _TOP_LEVEL) if isinstance(block, Heading) else block
        for block in blocks
    )


def _plain(block: Block) -> str:
    if not isinstance(block, Paragraph):
        return block.text
    lines = "".join(span.text for span in flowed(block)).split("\n")
    return f"{block.bullet} ".lstrip() + "\n".join(" ".join(line.split()) for line in lines)
