"""Cutting a line into words. A quote opens a quotation only at the start of a word, and closes one only at the end."""

import re
from collections.abc import Iterable

from msgspec import Struct

from foc.rules.refusal import BadInput

MAX_LINE = 20_000

# Phones and word processors curl quotes, and not always the same way.
_DOUBLE, _SINGLE = '"“”„', "'‘’‚"
_OPTION = re.compile(r"(?:--|[–—])([^\W\d_][\w-]*)")
_WORD = re.compile(
    r"(?P<joined>(?:--|[–—])[^\W\d_][\w-]*=)?"  # as in --on=Mark
    r'(?P<word>"(?P<straight>(?:""|[^"])*+)",?(?=\s|$)'
    rf'|[{_DOUBLE}](?P<double>(?>""|.)*?)[{_DOUBLE}],?(?=\s|$)'
    rf"|[{_SINGLE}](?P<single>.*?)[{_SINGLE}],?(?=\s|$)"
    r"|(?P<bare>\S+))",
    re.S,
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Word(Struct, frozen=True):
    text: str
    quoted: bool = False
    typed: str = ""  # a quotation with its marks, as it reads within a longer text
    joined: bool = False  # it came after an option and an equals sign

    @property
    def option(self) -> str | None:
        """The name in `--name`. Dice such as `--+` and numbers such as `-2` are no options."""
        found = None if self.quoted else _OPTION.fullmatch(self.text)
        return found[1].casefold() if found else None

    def __str__(self) -> str:
        return self.typed or self.text


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def split(line: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(checked(line)):
        if joined := found["joined"]:
            words.append(Word(joined.removesuffix("=")))
        bare = found["bare"]
        if bare is None:
            double = found["double"] if found["straight"] is None else found["straight"]
            text = found["single"] if double is None else double.replace('""', '"')
            words.append(Word(text, quoted=True, typed=found["word"], joined=bool(joined)))
        elif bare[0] in _DOUBLE + _SINGLE:
            raise BadInput("quote", "The quotation that starts at {word} is never closed.", word=bare).instead(
                'Close it, or put "double quotes" round the whole text.'
            )
        else:
            words.append(Word(bare, quoted=bool(joined), joined=bool(joined)))
    return words


def from_shell(arguments: Iterable[str]) -> str:
    """The line that a shell has already cut up. A lone argument is the whole line."""
    words = list(arguments)
    if len(words) == 1:
        return words[0]
    # Windows hands on 'Thick fog' as two arguments with their marks, so marks that pair up are left to quote.
    line = " ".join(word if word.split() == [word] else _requoted(word) for word in words)
    try:
        split(line)
    except BadInput:
        marked = tuple(_DOUBLE + _SINGLE)
        return " ".join(w if w.split() == [w] and not w.startswith(marked) else _requoted(w) for w in words)
    return line


def _requoted(argument: str) -> str:
    name, equals, value = argument.partition("=")
    return f"{name} {quote(value)}" if equals and _OPTION.fullmatch(name) else quote(argument)


def checked(text: str) -> str:
    """Text fit to store and to print: of a sane length, without control characters."""
    if len(text) > MAX_LINE:
        raise BadInput(
            "too-long", "At most {limit} characters can be taken at once; this has {n}.", limit=MAX_LINE, n=len(text)
        )
    return _CONTROL.sub(" ", text.replace("\r\n", "\n").replace("\ufeff", ""))
