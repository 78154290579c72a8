"""Words as they are indexed and sought, and where in a text they were found."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from foc.rules.names import letters

_WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")  # an accent may be a character of its own
_GENITIVE = re.compile(r"(?i)(?<=\w)['’]s\b")
_MOST_SOUGHT = 12
_LONGEST_ARTICLE = 3  # letters
_SHORTEST_SLIP, _SHORTEST_TWO_SLIPS = 4, 9  # letters
_BEFORE, _QUOTED = 6, 20  # words


class Run(NamedTuple):
    text: str
    is_match: bool = False


Quote = list[Run]


def terms_in(text: str) -> list[str]:
    """Letters and digits only, so that none can mean anything to the index."""
    return list(filter(None, map(letters, _WORD.findall(text))))


def sought_in(words: str) -> list[str]:
    return list(dict.fromkeys(terms_in(_GENITIVE.sub("", words))))[:_MOST_SOUGHT]


def required(sought: Sequence[str]) -> Sequence[str]:
    """A short first word may be an article, in any language: the porter, le portier, l'homme. It only ranks."""
    return sought[1:] if len(sought) > 1 and len(sought[0]) <= _LONGEST_ARTICLE else sought


def is_beginning(sought: str) -> bool:
    """Whether it also finds longer words. One letter, as in “Handout A”, would find them all."""
    return len(sought) > 1


def finds(sought: str, term: str) -> bool:
    return term.startswith(sought) if is_beginning(sought) else term == sought


def found_among(terms: Iterable[str], sought: Sequence[str]) -> set[str]:
    return {one for term in set(terms) for one in sought if finds(one, term)}


def slips_forgiven(sought: str) -> int:
    """A year or a sum that is one figure out is another one."""
    return 0 if sought.isdigit() else (len(sought) >= _SHORTEST_SLIP) + (len(sought) >= _SHORTEST_TWO_SLIPS)


def marked(text: str, sought: Sequence[str]) -> Quote:
    runs, at = [], 0
    for word in _WORD.finditer(text):
        if any(finds(one, letters(word[0])) for one in sought):
            runs += [Run(text[at : word.start()]), Run(word[0], True)]
            at = word.end()
    return [run for run in (*runs, Run(text[at:])) if run.text]


def excerpt(text: str, sought: Sequence[str]) -> Quote:
    """The first stretch that has the most of the words, or else the beginning."""
    words = text.split()
    matches = [(at, found) for at, word in enumerate(words) if (found := found_among(terms_in(word), sought))]

    def in_reach(n: int) -> int:
        reach = _QUOTED - _BEFORE
        return len({one for at, found in matches[n : n + reach] if at < matches[n][0] + reach for one in found})

    first = matches[max(range(len(matches)), key=in_reach)][0] if matches else 0
    start = max(0, min(first - _BEFORE, len(words) - _QUOTED))
    end = start + _QUOTED
    return marked("…" * (start > 0) + " ".join(words[start:end]) + "…" * (end < len(words)), sought)


def unmarked(quote: Quote) -> str:
    return "".join(run.text for run in quote)
