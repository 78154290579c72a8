"""The words by which a scenario is laid out. Each language is one file in `content/coc/scenarios`."""

import re
from functools import cache
from typing import Any

from foc.coc.vocabulary import Terms, phrases_in
from foc.content import lexicon
from foc.content.shipped import read_languages
from foc.prose import language_of

_ENGLISH = "English"


class Wording:
    """One language's, with English beside it, since authors borrow from it."""

    def __init__(self, language: str) -> None:
        self._files = [_files()[name] for name in dict.fromkeys((language, _ENGLISH))]
        self.names: dict[str, str] = self._files[0]["names"]
        self.own = {purpose: phrases_in(phrases) for purpose, phrases in self._files[0]["words"].items()}
        self._terms = {purpose: Terms((phrase, purpose) for phrase in self.phrases(purpose)) for purpose in self.own}
        self.days = Terms(
            (unit, days) for file in self._files for days, units in file["study"].items() for unit in phrases_in(units)
        )

    def __getitem__(self, purpose: str) -> Terms:
        return self._terms[purpose]

    def phrases(self, purpose: str) -> list[str]:
        return [phrase for file in self._files for phrase in phrases_in(file["words"][purpose])]

    def pattern(self, purpose: str) -> str:
        return "|".join(map(re.escape, sorted(self.phrases(purpose), key=len, reverse=True)))


def wording_of(text: str) -> Wording:
    return _wording(language_of(text, lexicon()))


@cache
def _wording(language: str) -> Wording:
    return Wording(language)


@cache
def _files() -> dict[str, dict[str, Any]]:
    return {file["language"]: file for file in read_languages("coc/scenarios").values()}
