"""Blocks written as Markdown, in which the source's own characters stay text."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from .model import Block, Heading, Paragraph, Span, Table
from .outline import has_values

_MARKS = re.compile(r"[\\`*|~]|(?<!\w)_|_(?!\w)|<(?=[A-Za-z/!?])|&(?=#?\w{1,32};)|\](?=[(:])")
_OPENING = re.compile(r"^(\d{1,9}(?=[.)](?: |$))|(?=[#>=]|[-+](?: |-|$)))")
_LABEL = re.compile(r"(?!(?:[^\s:]+ ){3}\w)\w[^:.(]{1,24}: |[A-Z]{2,3} \d")  # of three words at most
_WRAPPED = 28  # letters, at the least, in a line that ended only for want of room


def as_markdown(blocks: Iterable[Block]) -> str:
    """A picture leaves its caption. A box stands between rules, so that no sidebar is taken for text to read aloud."""
    parts = []
    for (box, quoted), group in groupby(blocks, key=lambda block: (block.box, block.box is None and is_quoted(block))):
        within = list(group)
        if not (text := "".join(_written(within)).strip()):
            continue
        if quoted or any(map(is_quoted, within)):
            text = "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
        elif box is not None:
            text = f"---\n\n{text}\n\n---"
        parts.append(text)
    return "\n\n".join(parts)


def is_quoted(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.quoted


def escaped(text: str) -> str:
    return _OPENING.sub(r"\1\\", _literal(text))


def _literal(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", text)


def flowed(paragraph: Paragraph) -> tuple[Span, ...]:
    """Its spans, with only those line ends that the author meant: after a short line, or among figures."""
    lines = [" ".join(line.split()) for line in paragraph.lines]
    full = max(_WRAPPED, 0.7 * max(map(len, lines)))
    is_running = 3 * sum(line[:1].islower() for line in lines[1:]) >= len(lines)

    def is_meant(line: str, after: str) -> bool:
        is_short = len(line) < full and (not is_running or line.endswith((".", ":", "!", "?")))
        is_listed = _LABEL.match(after) or (has_values(line) and has_values(after) and not is_running)
        is_in_a_list = line.endswith("%,") or re.match(r"\d+%[,;.]", after)
        goes_on = after[:1].islower() or is_in_a_list or line.rfind("(") > line.rfind(")")
        return not goes_on and bool(is_short or is_listed)

    ends = iter("\n" if is_meant(*pair) else " " for pair in pairwise(lines))
    spans = (Span(re.sub("\n", lambda _: next(ends), span.text), span.bold, span.italic) for span in paragraph.spans)
    return tuple(spans)


def _written(blocks: Iterable[Block]) -> Iterator[str]:
    indents: list[int] = []  # of the lists that are open
    for block in blocks:
        if isinstance(block, Paragraph) and block.bullet:
            yield "\n" if indents else "\n\n"
            indents = indents[: block.depth]
            marker = " " * sum(indents) + block.bullet + " "
            indents.append(len(block.bullet) + 1)
            yield marker + _inline(block).replace("\n", "\n" + " " * len(marker))
            continue
        indents = []
        if isinstance(block, Heading):
            yield f"\n\n{'#' * min(block.level, 6)} " + re.sub(r"#$", r"\\#", _literal(block.text))
        elif isinstance(block, Paragraph):
            yield f"\n\n{_inline(block)}"
        elif isinstance(block, Table):
            yield f"\n\n{_table(block)}"
        elif block.text:
            yield f"\n\n*{escaped(' '.join(block.text.split()))}*"


def _inline(paragraph: Paragraph) -> str:
    text = ""
    groups = groupby(
        (span for span in flowed(paragraph) if span.text), key=lambda span: "*" * (2 * span.bold + span.italic)
    )
    runs = [(mark, "".join(span.text for span in spans)) for mark, spans in groups]
    for (mark, words), (_, after) in zip(runs, [*runs[1:], ("", "")], strict=False):
        text += _marked(words, mark, text[-1:], after[:1]) if mark else _literal(words)
    lines = (_OPENING.sub(r"\1\\", " ".join(line.split())) for line in text.split("\n"))
    return "  \n".join(filter(None, lines))


def _marked(words: str, mark: str, before: str, after: str) -> str:
    """Emphasis may neither begin nor end on a space, nor on punctuation that touches a word outside it."""
    outside = [r"\W" if near.strip() and near not in ".,;:!?()" else r"\s" for near in (before, after)]
    start = len(words) - len(re.sub(rf"^{outside[0]}+", "", words))
    end = len(re.sub(rf"^{outside[1]}+", "", words[::-1]))
    lead, core, tail = (_literal(part) for part in (words[:start], words[start:end], words[max(start, end) :]))
    touches = before == "*" and not lead
    return f"{lead}{mark}{core}{mark}{tail}" if core and not touches else lead + core + tail


def _table(table: Table) -> str:
    width = max(map(len, table.rows), default=0)
    head, *body = [[_literal(" ".join(cell.split())) for cell in row] for row in table.rows] or [[]]
    rows = [head + [""] * (width - len(head)), ["---"] * width, *body]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
