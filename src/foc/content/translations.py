"""The languages that the game speaks. An English template is the key to its translation in `locales/CODE.po`."""

import json
import re
from collections.abc import Mapping
from functools import cache, partial
from importlib.resources import files

from foc.rules.refusal import BadInput
from foc.rules.skills import SWEDISH
from foc.rules.words import Translate, english

ENGLISH = "en"
LOCALES = files("foc.content").joinpath("locales")
# What the book itself translates (Table 4). These can be typed too, so the rules hold them and no catalogue does.
FROM_THE_BOOK = {"sv": {skill.value: name for skill, name in SWEDISH.items()}}

_OWN_NAME = re.compile(r'^"X-Language-Name: (.+?)\\n"', re.MULTILINE)
_ENTRY = re.compile(r'^(#,.*fuzzy.*\n(?:#.*\n)*)?msgid ((?:".*"\s*)+)msgstr ((?:".*"\s*)+)', re.MULTILINE)
_WISH = re.compile(r"\s*([a-z]{2,3})(?:-[\w-]+)?\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


@cache
def languages() -> Mapping[str, str]:
    """Each language's code, with its own name for itself: English, and one for every catalogue."""
    found = {ENGLISH: "English"}
    for code in sorted(file.name.removesuffix(".po") for file in LOCALES.iterdir() if file.name.endswith(".po")):
        name = _OWN_NAME.search(LOCALES.joinpath(f"{code}.po").read_text(encoding="utf-8"))
        found[code] = name[1] if name else code
    return found


def preferred(accept_language: str) -> str:
    """The language that a browser likes best among ours, by its Accept-Language header."""
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    ranked = sorted(((wish[1], float(wish[2] or 1)) for wish in wishes), key=lambda wish: -wish[1])
    return next((code for code, liking in ranked if liking and code in languages()), ENGLISH)


@cache
def translator(language: str) -> Translate:
    """What puts a message into this language. One that has no translation stays English."""
    if language not in languages():
        raise BadInput("language", "There is no translation into “{language}”.", language=language).instead(
            "Choose {codes:or}.", codes=[f"{code} ({name})" for code, name in languages().items()]
        )
    if language == ENGLISH:
        return english
    return partial(_translated, catalogue(language))


def _translated(known: Mapping[str, str], text: str) -> str:
    """A field such as Medicine/Surgery is translated part by part."""
    return known.get(text) or "/".join([known.get(part, part) for part in text.split("/")])


def catalogue(language: str) -> dict[str, str]:
    """Read here and not by Babel, which takes twenty times as long: every command needs the names in it."""
    entries = _ENTRY.findall(LOCALES.joinpath(f"{language}.po").read_text(encoding="utf-8"))
    quoted = ",".join(f"[{english},{said}]" for fuzzy, english, said in entries if not fuzzy)
    pairs = json.loads(re.sub(r'"\s*\n\s*"', "", f"[{quoted}]"), strict=False)  # a text may run over several lines
    return {english: said for english, said in pairs if english and said} | FROM_THE_BOOK.get(language, {})
