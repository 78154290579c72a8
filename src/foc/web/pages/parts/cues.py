"""A scene's notes, cut up for reading at the table: the capitals that begin a paragraph are its cue."""

import re

from msgspec import Struct

_LONGEST_CUE = 6  # words
_QUOTATION = re.compile(r'["“”„«»].*["”“»«]', re.S)


class Paragraph(Struct, frozen=True):
    cue: str  # the words in capitals that it begins with
    text: str  # the rest, from the very next character
    aloud: bool  # it is all one quotation


def paragraphs(notes: str) -> list[Paragraph]:
    return [_paragraph(text.strip()) for text in re.split(r"\n\s*\n", notes) if text.strip()]


def _paragraph(text: str) -> Paragraph:
    run = re.match(rf"[^\W\d_]+\b(?: [^\W\d_]+\b){{0,{_LONGEST_CUE - 1}}}", text)
    words = run[0].split() if run else []
    cue = " ".join(words[: next((at for at, word in enumerate(words) if not word.isupper()), len(words))])
    cue = cue if len(cue) > 2 else ""  # and not “A” or “I”
    rest = text.removeprefix(cue)
    return Paragraph(cue, rest, aloud=bool(_QUOTATION.fullmatch(rest.lstrip(":. "))))
