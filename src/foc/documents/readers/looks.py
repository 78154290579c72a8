"""Headings that are only size, bold or underlining."""

from collections import Counter
from collections.abc import Sequence
from itertools import starmap

from msgspec.structs import replace

from ..model import Block, Heading, Paragraph
from ..outline import NUMBER, could_be_title, has_values, is_figures
from .elements import Look

_LARGER = 1.12  # than the body's type


def with_headings(blocks: Sequence[Block], looks: dict[int, Look], sizes: Counter[float]) -> list[Block]:
    """`looks` has, by its index, the look of each block that is in one look throughout; `sizes` counts letters."""
    body = max(sizes, key=sizes.__getitem__, default=0.0)
    tagged = {index: block for index, block in enumerate(blocks) if isinstance(block, Heading)}
    lines = {index: look for index, look in looks.items() if _stands_alone(blocks[index])}
    large = {index: look for index, look in lines.items() if look.size >= body * _LARGER}
    levels = {looks[index]: heading.level for index, heading in tagged.items() if index in looks}
    # Where the author has a better way to mark headings, bold is emphasis, unless those headings look just the same.
    has_better = len(tagged) + len(large) > 1 + len(blocks) // 60
    marked = {
        index: look
        for index, look in lines.items()
        if _is_marked(look, blocks[index]) and (not has_better or (look in levels and look.is_stressed))
        if _heads_text(blocks, index)
    }
    found = marked | large
    ranks = sorted(set(found.values()), key=lambda look: (-look.size, not look.bold, not look.underlined, look.italic))
    # Capitals may be a heading's own spelling, so they mark a level only where several have them.
    capitals = Counter(look for index, look in found.items() if blocks[index].text.isupper())
    for rank, look in enumerate(ranks, 1):
        above = [level for other, level in levels.items() if other.size >= look.size or other.size <= Look().size]
        levels.setdefault(look, max(above, default=0) + 1 if tagged else rank)

    def levelled(index: int, block: Block) -> Block:
        """There is room between the levels for the lesser of two that differ only by capitals."""
        if index not in found:
            return replace(block, level=2 * block.level) if isinstance(block, Heading) else block
        is_lesser = capitals[found[index]] > 1 and not block.text.isupper()
        return Heading(text=block.text, level=2 * levels[found[index]] + is_lesser, page=block.page, box=block.box)

    return list(starmap(levelled, enumerate(blocks))) if found else list(blocks)


def _stands_alone(block: Block) -> bool:
    return isinstance(block, Paragraph) and not block.bullet and len(block.lines) == 1 and could_be_title(block.text)


def _is_marked(look: Look, block: Block) -> bool:
    numbered = NUMBER.match(block.text) and block.text[-1] not in ".:"
    is_aside = block.box is not None or (block.text.endswith("!") and block.text.count(" ") > 2)
    return not is_aside and (look.is_stressed or block.text.isupper() or bool(numbered))


def _heads_text(blocks: Sequence[Block], index: int) -> bool:
    """A bold line over figures is a stat block's name or one of its labels, and one over nothing is a last word."""
    if index + 1 == len(blocks):
        return False
    below = blocks[index + 1].text
    return not (is_figures(below) or (has_values(below[:40]) and has_values(blocks[index - 1].text[-40:])))
