"""Handouts and pictures: where each is printed, and where it is mentioned."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from foc.documents.markdown import is_quoted
from foc.documents.model import Heading, Paragraph, Picture
from foc.documents.outline import unnumbered
from foc.rules.names import lettered, letters

from .handout_text import without_asides
from .layout import Layout, as_name, distinct, slug
from .proposal import Paper

_LONGEST_LABEL = 120
_LEAST_PARAGRAPH = 5  # words


class Mention(NamedTuple):
    at: int
    words: str  # as in Player Aid #2
    number: str  # with its series, as in Handout: Lighthouse 2


class _Label(NamedTuple):
    name: str = ""  # its word and number, if it has a number
    number: str = ""
    title: str = ""


class _Printed(NamedTuple):
    label: _Label
    at: int
    blocks: tuple[int, ...]
    text: tuple[int, ...]
    is_labelled: bool = True  # by the block that it is at


def handouts_of(layout: Layout, mentions: Sequence[Mention], taken: set[int]) -> list[Paper]:
    """`taken` has the blocks that are the cast's."""
    finder = _Finder(layout, mentions, taken)
    groups = _alike(layout, list(finder.printed()))
    mentioned: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions:
        mentioned[mention.number].append(mention)
    papers: list[Paper] = []
    unnumbered_names = lettered(layout.wording.names["handout"])
    for copies in groups:
        label = max((copy.label for copy in copies), key=lambda label: (bool(label.number), bool(label.title)))
        places = [mention.at for mention in mentioned.pop(label.number, [])]
        papers.append(_paper(layout, copies, label, label.name or next(unnumbered_names), places))
    # One that is only mentioned may be a picture on a page, which the Keeper can cut out.
    for number, (first, *others) in mentioned.items():
        at = tuple(mention.at for mention in (first, *others))
        papers.append(Paper(key=f"handout:{number}", name=as_name(first.words), at=first.at, mentions=at))
    papers.sort(key=lambda paper: paper.at)
    papers += _pictures(layout, taken | {at for paper in papers for at in paper.blocks})
    return [replace(paper, key=key) for paper, key in zip(papers, distinct(one.key for one in papers), strict=True)]


class _Finder:
    def __init__(self, layout: Layout, mentions: Sequence[Mention], taken: set[int]) -> None:
        self.layout = layout
        self.taken = set(taken)
        self.last = {mention.at: mention for mention in mentions}
        first = {mention.at: mention for mention in reversed(mentions)}
        labels = ((at, self._label(at, first.get(at))) for at in range(len(layout.blocks)))
        self.labels = {at: label for at, label in labels if label}

    def _label(self, at: int, mention: Mention | None) -> _Label | None:
        """What the block says, if its first line is a handout's label and no sentence."""
        block = self.layout.blocks[at]
        line = " ".join((block.lines[0] if isinstance(block, Paragraph) else block.text).split()).lstrip("[(")
        if len(line) > _LONGEST_LABEL and not isinstance(block, Picture):
            return None
        if not mention:
            bare = re.match(rf"(?i:{self.layout.wording.pattern('handout')}) ?(?:$|[:–—]|- )", line)
            return _Label(title=line[bare.end() :].strip(" ]")) if bare else None
        before, found, after = line.partition(mention.words)
        if not found or re.match(r",| [a-zß-ÿ]", after):
            return None
        # A series has its name before the word: Corbitt Papers 2.
        if before and not isinstance(block, Heading | Picture) and (after or not before.istitle()):
            return None
        title = " ".join(part.strip(":.–—-()[] ") for part in (unnumbered(before), after)).strip()
        return _Label(as_name(mention.words), mention.number, title)

    def printed(self) -> Iterator[_Printed]:
        for at in range(len(self.layout.blocks)):
            if at not in self.taken and (found := self._labelled(at) or self._titled(at) or self._unlabelled(at)):
                self.taken.update(found.blocks)
                yield found._replace(text=tuple(near for near in found.text if not self._is_keepers_note(near)))

    def _is_keepers_note(self, at: int) -> bool:
        """Even within the handout's frame."""
        label, colon, _ = without_asides(self.layout.blocks[at], self.layout.wording).text[:30].partition(":")
        return bool(colon) and at not in self.labels and self.layout.wording["advice"].occur_in(label)

    def _labelled(self, at: int) -> _Printed | None:
        layout, block, label = self.layout, self.layout.blocks[at], self.labels.get(at)
        if not label or (not label.number and self._holds_a_label(at)):
            return None
        # A label may share its paragraph with the first words of the text.
        own = (at,) if isinstance(block, Paragraph) and len(block.lines) > 1 else ()
        box = tuple(near for near in layout.boxes.get(at, ()) if near not in self.taken)
        if len(box) > 1 and sum(near in self.labels for near in box) == 1:
            return _Printed(label, at, box, tuple(near for near in box if near != at or own))
        if isinstance(block, Picture):
            return _Printed(label, at, (at,), ())
        if found := self._beneath(at, label, own):
            return found
        is_caption = at and at - 1 not in self.taken and isinstance(layout.blocks[at - 1], Picture)
        return _Printed(label, at, (at - 1, at), ()) if is_caption else None

    def _titled(self, at: int) -> _Printed | None:
        """Among the handouts, a heading is label enough."""
        is_one = at in self.layout.sections and self.layout.is_under(at, "handouts") and not self._holds_a_label(at)
        return self._beneath(at, _Label(title=self.layout.texts[at])) if is_one else None

    def _holds_a_label(self, at: int) -> bool:
        return any(near in self.labels for near in self.layout.sections.get(at, ())[1:])

    def _beneath(self, at: int, label: _Label, own: tuple[int, ...] = ()) -> _Printed | None:
        """If some of what follows is set apart, the rest is the Keeper's: a note at the back, or else the scene."""
        layout = self.layout
        section, at_back = layout.sections.get(at), layout.is_under(at, "handouts")
        span = range(at + 1, section.stop if section else len(layout.blocks))

        def follows(near: int) -> bool:
            is_in_reach = section or near in layout.boxes or (near not in layout.sections and at_back)
            return near not in self.taken and near not in self.labels and bool(is_in_reach or layout.is_set_apart(near))

        after = tuple(takewhile(follows, span))
        is_framed = any(near in layout.boxes or is_quoted(layout.blocks[near]) for near in after)
        if not is_framed and (at_back or not after or not layout.is_set_apart(after[0])):
            text = self._unmarked(after, at_back) if at_back or not own else ()
            return _Printed(label, at, (at, *(after if at_back else text)), (*own, *text)) if after or own else None
        apart = tuple(takewhile(layout.is_set_apart, dropwhile(lambda near: not layout.is_set_apart(near), after)))
        apart = tuple(near for near in after if layout.is_set_apart(near)) if at_back else apart
        return _Printed(label, at, (at, *(after if at_back else apart)), (*own, *apart))

    def _unmarked(self, after: tuple[int, ...], at_back: bool) -> tuple[int, ...]:
        """What is surely the players' where nothing is set apart: no talk of the game, and in a scene one paragraph."""

        def is_advice(near: int) -> bool:
            wording = self.layout.wording
            return wording["advice"].occur_in(without_asides(self.layout.blocks[near], wording).text)

        text = tuple(takewhile(lambda near: not is_advice(near), dropwhile(is_advice, after) if at_back else after))
        # A date or a greeting comes before the first paragraph.
        opening = len(list(takewhile(lambda near: len(self.layout.texts[near].split()) < _LEAST_PARAGRAPH, text)))
        return text if at_back else text[: opening + 1]

    def _unlabelled(self, at: int) -> _Printed | None:
        """A quotation that the sentence before it brings in as a handout or a writing, or that stands among them."""
        layout, blocks = self.layout, self.layout.blocks
        if not at or not is_quoted(blocks[at]) or (is_quoted(blocks[at - 1]) and blocks[at - 1].box == blocks[at].box):
            return None
        before = re.split(r"(?<=[.!?]) (?=[A-Z])", layout.texts[at - 1])[-1]
        if not layout.is_under(at, "handouts") and (
            not before.endswith(":") or layout.wording["aloud"].occur_in(before)
        ):
            return None
        mention = self.last.get(at - 1)
        label = _Label(as_name(mention.words), mention.number) if mention and mention.words in before else _Label()
        is_writing = label.number or any(layout.wording[kind].occur_in(before) for kind in ("writings", "handout"))
        span = layout.boxes.get(at) or takewhile(lambda near: is_quoted(blocks[near]), range(at, len(blocks)))
        text = tuple(near for near in span if near not in self.taken)
        is_one = (is_writing or layout.is_under(at, "handouts")) and self.labels.keys().isdisjoint(text)
        return _Printed(label, at, text, text, is_labelled=False) if is_one else None


def _alike(layout: Layout, printed: list[_Printed]) -> list[list[_Printed]]:
    """Each handout's printings: those with one number, or with the same words."""
    groups: list[list[_Printed]] = []
    known: dict[str, list[_Printed]] = {}
    for one in sorted(printed, key=lambda one: not one.label.number):
        words = letters(" ".join(layout.texts[at] for at in one.text))
        marks = [mark for mark in (one.label.number, len(words) > 20 and words, slug(one.label.title)) if mark]
        group = next((known[mark] for mark in (marks[:1] if one.label.number else marks) if mark in known), None)
        if group is None:
            groups.append(group := [])
        group.append(one)
        known |= {mark: group for mark in marks if mark not in known}
    return sorted(groups, key=lambda group: min(one.at for one in group))


def _paper(layout: Layout, copies: list[_Printed], label: _Label, name: str, mentions: list[int]) -> Paper:
    fullest = max(copies, key=lambda copy: sum(len(layout.texts[at]) for at in copy.text))
    blocks = sorted(at for copy in copies for at in copy.blocks)
    pictures = [at for at in blocks if _can_be_shown(layout, at)]
    title = label.title.casefold()
    if not label.number and len(title) > 5:
        mentions = [at for at, text in enumerate(layout.texts) if title in text.casefold() and at not in blocks]
    written = (layout.blocks[at] for at in fullest.text)
    opening = " ".join(layout.texts[at] for at in fullest.text[:1])
    return Paper(
        key=f"handout:{label.number or slug(label.title or opening)}",
        name=name,
        title=label.title,
        at=blocks[0],
        blocks=tuple(at for at in blocks if at not in pictures[1:]),
        text=tuple(without_asides(block, layout.wording) for block in written if not isinstance(block, Picture)),
        has_label=fullest.text[:1] == (fullest.at,) and fullest.is_labelled,
        picture=next(iter(pictures), None),
        mentions=tuple(sorted({*mentions, *(copy.at for copy in copies)})),
    )


def _pictures(layout: Layout, taken: set[int]) -> Iterator[Paper]:
    """No picture becomes a backdrop unasked, since staging would show it, and it may be the Keeper's map."""
    found = {
        at: block for at, block in enumerate(layout.blocks) if isinstance(block, Picture) and _can_be_shown(layout, at)
    }
    counts = Counter(picture.data for picture in found.values() if picture.data)
    for number, at in enumerate((at for at in found if at not in taken), 1):
        near = found[at].text or " ".join(layout.texts[heading] for heading in layout.above[at][-1:])
        yield Paper(
            key=f"picture:{slug(near)}",
            name=f"{layout.wording.names['illegible' if found[at].illegible else 'picture']} {number}",
            title=found[at].text,
            at=at,
            blocks=(at,),
            mentions=(at,),
            picture=at,
            dropped=counts[found[at].data] > 2,  # an ornament
        )


def _can_be_shown(layout: Layout, at: int) -> bool:
    block = layout.blocks[at]
    return isinstance(block, Picture) and bool(block.data or block.area)
