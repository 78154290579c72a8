"""Words that the typesetter broke, put together again by how the rest of the book spells them."""

import re
from collections.abc import Iterable
from itertools import groupby

from foc.documents.model import Span

from .glyphs import SOFT_HYPHEN
from .pieces import DROPPED, Piece, Word

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_WORD = re.compile(rf"(?<![^\W\d_])({_WORD.pattern})-$")
# What English compounds begin with. Any other hyphen that the book says nothing about is likelier the typesetter's.
_JOINERS = re.compile(r"well|ill|half|self|great|non|one|two|three|(?:twen|thir|for|fif|six|seven|eigh|nine)ty")
_ONE_LETTER_WORDS = "AIOÀÅÖEY"


class Spelling:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.known: set[str] = set()
        broken: set[str] = set()
        head, lines = "", 0
        for piece in pieces:
            text = piece.text.lower()
            words = _WORD.findall(text)
            if head and words:
                broken.add(head + words.pop(0))
            head = words.pop() if words and text.endswith(("-", SOFT_HYPHEN)) else ""
            self.known.update(words[2 * (DROPPED in text) :])
            lines += 1
        # Where no word is broken by the typesetter, a hyphen at a line's end is the author's.
        self.hyphenates = lines < 100 or len(broken) > lines / 50 or not broken.isdisjoint(self.known)

    def spans(self, lines: Iterable[list[Word]]) -> tuple[Span, ...]:
        parts: list[tuple[str, bool, bool]] = []
        last = ""
        for words in lines:
            texts = [words[0].text, *(word.before + word.text for word in words[1:])]
            if texts[0].endswith(DROPPED):
                texts[0] = self._initial(texts[0][:-1], "".join(texts[1:]))
            if parts:
                cut, joint = self._joint(last, "".join(texts))
                parts[-1] = (parts[-1][0][: -cut or None] + joint, *parts[-1][1:])
            parts += [(text, word.style.bold, word.style.italic) for text, word in zip(texts, words, strict=True)]
            last = "".join(texts)
        return _spans(parts)

    def text(self, lines: Iterable[list[Word]]) -> str:
        return " ".join("".join(span.text for span in self.spans(lines)).split())

    def _initial(self, capital: str, rest: str) -> str:
        word = found[0].lower() if (found := _WORD.match(rest)) else ""
        alone = capital[-1] in _ONE_LETTER_WORDS and word in self.known and capital[-1].lower() + word not in self.known
        return capital + " " * alone

    def _joint(self, line: str, following: str) -> tuple[int, str]:
        """How many characters go from a line's end, and what stands between it and the next."""
        if line.endswith(SOFT_HYPHEN):
            return 1, ""
        if not re.search(r"\w[-—–/]$", line[-2:]) and not (following[:1] == "—" and following[1:2].isalpha()):
            return 0, "\n"
        head, tail = _LAST_WORD.search(line[-60:]), _WORD.match(following)
        return int(bool(head and tail and not self._has_hyphen(head[1], tail[0]))), ""

    def _has_hyphen(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not head.isupper():
            return True
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self.known or head + tail in self.known:
            return head + tail not in self.known
        if not self.hyphenates or "-" in head + tail:
            return True
        return bool(_JOINERS.fullmatch(head)) and len(tail) > 3 and tail not in ("ness", "less")


def _spans(parts: list[tuple[str, bool, bool]]) -> tuple[Span, ...]:
    """The space between two styles goes to the plainer."""
    spans: list[Span] = []
    for (bold, italic), group in groupby(parts, lambda part: part[1:]):
        text = "".join(part[0] for part in group)
        text = text.replace(SOFT_HYPHEN, "").replace(DROPPED, "")
        if spans and (bold or italic) and not (spans[-1].bold or spans[-1].italic) and text[:1].isspace():
            spans[-1], text = Span(spans[-1].text + text[0]), text[1:]
        spans.append(Span(text, bold, italic))
    return tuple(span for span in spans if span.text)
