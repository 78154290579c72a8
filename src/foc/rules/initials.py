"""What a name is shortened to."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile

_TITLES = frozenset(
    """
    the a an dr mr mrs ms miss sir dame lady lord father mother brother sister madame mademoiselle monsieur mme mlle
    doctor professor reverend captain major colonel general lieutenant sergeant inspector constable
    count countess baron baroness prince princess duke duchess herr frau fräulein signor signora signorina señor señora
    den det en ett fru fröken doktor fader syster pastor kapten överste löjtnant kommissarie konstapel greve grevinna
    """.split()  # noqa: SIM905
)
_ABBREVIATED = re.compile(r"\w{1,4}\.")
_ASIDE = re.compile(r"(?<=\w)\s*[,(].*")  # as in “Anton, the porter”
_DESCRIPTION = re.compile(r"(?i:the|an?|de[nt]|en|ett) [a-zåäö]")  # “The man in grey” has no first name
_LETTER = re.compile(r"[^\W_]")


def without_titles(name: str) -> list[str]:
    """Its words. A name that is all title, such as “The Colonel”, keeps the last."""
    words = name.split()
    return [word for word in words if word.casefold() not in _TITLES and not _ABBREVIATED.fullmatch(word)] or words[-1:]


def short_name(name: str, among: Iterable[str] = ()) -> str:
    """Its first word. Beside a namesake it gains an initial, as in “Anna B”, or else it is given whole."""
    taken = {form.casefold() for other in among if other != name for form in _short_forms(other)}
    return next((form for form in _short_forms(name) if form.casefold() not in taken), name)


def _short_forms(name: str) -> list[str]:
    first, *rest = without_titles(_ASIDE.sub("", name)) or [name]
    if _DESCRIPTION.match(name):
        return [_ASIDE.sub("", name)]
    return [first, *(f"{first} {_first_letter(last).title()}" for last in rest[-1:])]


def initials(name: str) -> str:
    """Those of the first word and of the last proper one. A script without capitals gives one sign."""
    firsts = [first for word in without_titles(_ASIDE.sub("", name)) if (first := _first_letter(word))]
    proper = [first for first in firsts[1:] if first.isupper() or first.isdigit()]
    return "".join(first.title() for first in firsts[:1] + proper[-1:])


def _first_letter(word: str) -> str:
    """With its accents or vowel signs."""
    if not (found := _LETTER.search(word)):
        return ""
    marks = takewhile(lambda sign: unicodedata.category(sign).startswith("M"), word[found.end() :])
    return unicodedata.normalize("NFC", found[0] + "".join(marks)[:3])
