"""Where a scenario's scenes begin, and what is the plot."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, takewhile

from msgspec.structs import replace

from foc.documents.markdown import is_quoted
from foc.documents.model import Block, Heading

from .layout import Layout, as_name
from .proposal import Part, Use
from .titles import is_byline

_LONGEST_SCENE = 1200  # words; a longer section is parted at its subheadings
_BARE = 0.15  # of a section's words before its first subheading, under which it only gathers them
_NAME_WORDS = 6
_SUBTITLE = 25  # words
_EPIGRAPH = 60


def title_heading(layout: Layout) -> int | None:
    """The heading that all others lie under, or that the text begins with and that has next to no text of its own."""
    tops = layout.subsections(None)
    if not tops or layout.topics[tops[0]] or sum(len(text.split()) for text in layout.texts[: tops[0]]) > 40:
        return None
    first, *others = tops
    words = sum(len(layout.texts[at].split()) for at in layout.sections[first][1:])
    has_subtitle = bool(others) and words <= _SUBTITLE and layout.topics[others[0]] in ("plot", "opening")
    # Appendices may be set as high as the title.
    has_it_all = len(layout.subsections(first)) > 1 and all(layout.topics[at] for at in others)
    return first if not others or not words or has_subtitle or has_it_all or _is_signed(layout, first) else None


def _cover(layout: Layout, title: int | None) -> list[int]:
    """The few words under the title. Though they are set off, they are a subtitle or an epigraph, and open no scene."""
    own = [at for at, above in enumerate(layout.above) if above[-1:] == (title,) and at not in layout.sections]
    return own if sum(len(layout.texts[at].split()) for at in own) <= _EPIGRAPH else []


def _is_signed(layout: Layout, heading: int) -> bool:
    return any(is_byline(layout.blocks, at, layout.wording) for at in layout.sections[heading][1:3])


def name_of(block: Block) -> str:
    words = block.text.split()
    is_cut = not isinstance(block, Heading) and len(words) > _NAME_WORDS
    return as_name(" ".join(words[:_NAME_WORDS]) + "…" if is_cut else block.text) or "…"


def parts_of(layout: Layout, keys: tuple[str, ...], taken: set[int], played: set[int]) -> list[Part]:
    """`taken` has the blocks that are about pieces, and `played` those in which something is rolled."""
    divider = _Divider(layout, taken, played)
    uses = {0: Use.PLOT} | {at: use for top in layout.subsections(None) for at, use in divider.divide(top, Use.SCENE)}
    parts = [
        Part(key=keys[start], name=name_of(layout.blocks[start]), start=start, stop=stop, use=uses[start])
        for start, stop in pairwise([*uses, len(layout.blocks)])
    ]
    if len(parts) > 1 and parts[1].use is Use.PLOT and not any(layout.texts[: parts[0].stop]):  # only a cover
        parts[:2] = [replace(parts[1], key=keys[0], start=0)]
    longest = max(parts, key=lambda part: divider.words(part.blocks))
    if Use.SCENE not in uses.values() and divider.words(longest.blocks):
        parts[parts.index(longest)] = replace(longest, use=Use.SCENE)
    return parts


class _Divider:
    def __init__(self, layout: Layout, taken: set[int], played: set[int]) -> None:
        self.layout = layout
        self.taken = taken
        self.title = title_heading(layout)
        # A cover may have the title, and the first page have it again.
        self.titles = {self.title, *(at for at in layout.sections if _is_signed(layout, at))}
        aloud = {at for at, block in enumerate(layout.blocks) if is_quoted(block)} - set(_cover(layout, self.title))
        self.lively = (played | aloud) - taken
        counts = (
            0 if at in taken or at in layout.sections else len(text.split()) for at, text in enumerate(layout.texts)
        )
        self._words = [0, *accumulate(counts)]

    def words(self, blocks: range) -> int:
        """Of running text."""
        return self._words[blocks.stop] - self._words[blocks.start]

    def _is_chapter(self, heading: int) -> bool:
        return bool(self.layout.wording["chapter"].at(self.layout.texts[heading]))

    def divide(self, heading: int, outer: Use) -> Iterator[tuple[int, Use]]:
        section, topic = self.layout.sections[heading], self.layout.topics[heading]
        below = [at for at in self.layout.subsections(heading) if at not in self.taken]
        own = range(heading, below[0]) if below else section
        is_lively = not self.lively.isdisjoint(section)
        is_plot = topic not in (None, "opening") or (not is_lively and (topic == "opening" or outer is Use.PLOT))
        use = (
            Use.PLOT
            if is_plot or not self.words(section) or (heading in self.titles and not below and not is_lively)
            else Use.SCENE
        )
        gathers = self.words(own) <= _BARE * self.words(section) and (len(below) > 1 or not self.words(own))
        holds_scenes = topic in ("plot", "opening") and len(below) > 2 and is_lively
        is_long = self.words(section) > _LONGEST_SCENE
        is_whole = heading in self.titles or (use is Use.SCENE and len(below) > 1 and self._is_chapter(heading))
        if below and (is_whole or holds_scenes or (use is Use.SCENE and (gathers or is_long))):
            has_play = not self.lively.isdisjoint(own) or (self.words(own) > 100 and not is_whole)
            inner = [one for at in below for one in self.divide(at, Use.SCENE if is_whole else use)]
            # A few words that lead into the first scene are wanted there, and not among the chapter's notes.
            leads_in = use is inner[0][1] is Use.SCENE and self.words(own) and not has_play and not is_whole
            yield heading, use if has_play or leads_in else Use.PLOT
            yield from inner[1:] if leads_in else inner
        else:
            yield heading, use
            closing = takewhile(lambda at: self.layout.topics[at] == "closing", reversed(below))
            yield from ((at, Use.PLOT) for at in sorted(closing) if use is Use.SCENE)
