"""Where one paragraph ends and the next begins."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from foc.documents.outline import ends_sentence, unnumbered

from .glyphs import Style
from .lines import Line

_INDENT = 0.5  # ems


class Typography:
    """A book's habits: its type, how far apart its lines are, and whether it indents and justifies them."""

    def __init__(self, body: Style, columns: Iterable[list[Line]]) -> None:
        self.body = body
        steps: dict[float, Counter[float]] = defaultdict(Counter)
        begun: Counter[bool] = Counter()
        flush: Counter[bool] = Counter()
        for lines in columns:
            for above, line in pairwise(lines):
                step = line.baseline - above.baseline
                if above.style.size == line.style.size and step < 2.1 * line.style.size:
                    # A line that begins in lower case is surely within a paragraph.
                    steps[line.style.size][round(step, 1)] += 5 if line.text[0].islower() else 1
                if line.text[0].islower():
                    flush[above.column.right - above.area.right < 0.5 * body.size] += 1
                if line.style == body and ends_sentence(above.text) and above.area.right < line.area.right - body.size:
                    begun[line.indent > _INDENT and not line.marker] += 1
        self._leading = {size: max(seen, key=seen.__getitem__) for size, seen in steps.items() if seen.total() > 4}
        self.justified = flush[True] > 2 * flush[False]
        self.indents = begun[True] > begun[False]

    def runs_on(self, paragraph: list[Line], line: Line, *, adjacent: bool) -> bool:
        """Whether the line belongs to the paragraph; it is `adjacent` if it stands just below its last line."""
        last = paragraph[-1]
        # Within a sentence, a line may be mostly of a name in smaller capitals.
        within = adjacent and not ends_sentence(last.text) and (len(paragraph) > 1 or line.text[0].islower())
        leeway = 0.13 if within else 0.06
        if abs(line.style.size - last.style.size) > leeway * last.style.size or _changes_type(paragraph, line):
            return False
        if line.marker and (paragraph[0].marker or ends_sentence(last.text) or not line.marker.isascii()):
            return line.marker == "–" and not paragraph[0].marker and not ends_sentence(last.text)
        return self._follows(paragraph, line) if adjacent else self._resumes(paragraph, line)

    def _follows(self, paragraph: list[Line], line: Line) -> bool:
        last, size = paragraph[-1], line.style.size
        step = line.baseline - last.baseline
        leading = last.baseline - paragraph[-2].baseline if len(paragraph) > 1 else 0
        if not 0.8 * size < leading < 2.1 * size or paragraph[-2].column != last.column:
            leading = self._leading.get(size, 1.3 * size)
        if step > leading + max(0.15 * size, 1):
            in_mid_sentence = line.text[0].islower() and not ends_sentence(last.text)
            return in_mid_sentence and not _stops_short(last, line, last.column.right)
        if not ends_sentence(last.text) or line.text[0].islower():
            hang = paragraph[0].words[1].left if paragraph[0].words[1:] else last.area.left
            is_outside = line.area.left < last.area.left - size or (
                line.area.left < hang - _INDENT * size and _stops_short(last, line, last.column.right)
            )
            return not (paragraph[0].marker and is_outside and line.text[0].isupper())
        shift = (line.area.left - last.area.left) / size
        centred = abs(line.area.left + line.area.right - last.area.left - last.area.right) < 2 and abs(shift) > _INDENT
        hangs = len(paragraph) == 1 and (last.marker or not self.indents)
        if not centred and ((shift > _INDENT and not hangs) or (shift < -_INDENT and len(paragraph) > 1)):
            return False
        return not _stops_short(last, line, max(other.area.right for other in (*paragraph[-3:], line)))

    def _resumes(self, paragraph: list[Line], line: Line) -> bool:
        last = paragraph[-1]
        if line.text[0].islower():
            return not self._is_label(paragraph) or last.style == line.style
        if last.style.size > 1.1 * self.body.size or "\t" in last.text + line.text or self._is_label(paragraph):
            return False
        if _stops_short(last, line, last.column.right):
            return False
        if not ends_sentence(last.text):
            return True
        # A sentence has ended, and so has the paragraph unless the column ends here too, on a full line.
        stays = line.page == last.page and line.column == last.column
        if stays or (self.justified and last.area.right < last.column.right - 0.5 * last.style.size):
            return False
        aligned = abs(line.indent - (last.indent if len(paragraph) > 1 else 0)) < _INDENT
        return aligned and line.style == last.style and not line.words[0].style.bold

    def _is_label(self, paragraph: list[Line]) -> bool:
        first = paragraph[0]
        marked = first.is_uniform and (first.style.bold or first.style.family != self.body.family)
        return len(paragraph) == 1 and (marked or len(first.words) < 4)


def _stops_short(line: Line, following: Line, edge: float) -> bool:
    """Whether the next word would have had room on it."""
    return line.area.right + following.words[0].right - following.words[0].left + line.style.size < edge


def _changes_type(paragraph: list[Line], line: Line) -> bool:
    """A heading may differ from its text by nothing but its face."""
    last = paragraph[-1]
    if last.style[1:] == line.words[0].style[1:] or line.text[0].islower() or not last.is_uniform:
        return False
    alone = all(other.is_uniform and other.style == last.style for other in paragraph)
    short = _stops_short(last, line, last.column.right + last.area.left - last.column.left)  # however it is aligned
    return (
        alone
        and short
        and (last.style.bold or last.style.family != line.style.family)
        and "\t" not in unnumbered(last.text)
    )
