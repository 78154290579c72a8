"""Cutting a line into words. A quote opens a quotation only at the start of a word, and closes one only at the end."""

import re
from collections.abc import Iterable

from msgspec import Struct

from foc.rules.refusal import BadInput

MAX_LINE = 20_000

# Phones and word processors curl quotes, and not always the same way.
_DOUBLE, _SINGLE = '"“”„', "'‘’‚"
_WORD = re.compile(
    rf'[{_DOUBLE}](?P<double>(?>""|.)*?)[{_DOUBLE}],?(?=\s|$)'
    rf"|[{_SINGLE}](?P<single>.*?)[{_SINGLE}],?(?=\s|$)"
    r"|(?P<bare>\S+)",
    re.S,
)
_OPTION = re.compile(r"(?:--|[–—])([^\W\d_][\w-]*)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Word(Struct, frozen=True):
    text: str
    quoted: bool = False

    @property
    def option(self) -> str | None:
        """The name in `--name`. Dice such as `--+` and numbers such as `-2` are no options."""
        found = None if self.quoted else _OPTION.fullmatch(self.text)
        return found[1].casefold() if found else None

    def __str__(self) -> str:
        return quote(self.text) if self.quoted else self.text


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def split(line: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(checked(line)):
        bare = found["bare"]
        if bare is None:
            text = found["single"] if found["double"] is None else found["double"].replace('""', '"')
            words.append(Word(text, quoted=True))
        elif bare[0] in _DOUBLE + _SINGLE:
            raise BadInput("quote", "The quotation that starts at {word} is never closed.", word=bare).instead(
                'Close it, or put "double quotes" round a text that starts with an apostrophe.'
            )
        elif _OPTION.fullmatch(name := bare.partition("=")[0]) and name != bare:
            words += [Word(name), Word(bare.partition("=")[2].strip(_DOUBLE + _SINGLE), quoted=True)]
        else:
            words.append(Word(bare))
    return words


def from_shell(arguments: Iterable[str]) -> str:
    """The line that a shell has already cut up. A lone argument is the whole line."""
    words = list(arguments)
    if len(words) == 1:
        return words[0]
    return " ".join(word if word.split() == [word] else _requoted(word) for word in words)


def _requoted(argument: str) -> str:
    name, equals, value = argument.partition("=")
    return f"{name} {quote(value)}" if equals and _OPTION.fullmatch(name) else quote(argument)


def checked(text: str) -> str:
    """Text fit to store and to print: of a sane length, without control characters."""
    if len(text) > MAX_LINE:
        raise BadInput("too-long", "A command may hold {limit} characters; this has {n}.", limit=MAX_LINE, n=len(text))
    return _CONTROL.sub(" ", text.replace("\r\n", "\n").replace("\ufeff", ""))
