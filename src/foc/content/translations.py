"""The languages that the game speaks. An English template is the key to its translation in `locales/CODE.po`."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from foc.rules.refusal import BadInput
from foc.rules.skills import SWEDISH
from foc.rules.words import Translate, english

ENGLISH = "en"
_NAMES = {ENGLISH: "English", "sv": "Svenska"}
# What the book itself translates (Table 4). These can be typed too, so the rules hold them and no catalogue does.
FROM_THE_BOOK = {"sv": {skill.value: name for skill, name in SWEDISH.items()}}


def languages() -> dict[str, str]:
    """Each language's code, with its own name for itself."""
    return dict(_NAMES)


def translator(language: str) -> Translate:
    """What puts a message into this language. One that has no translation stays English."""
    if language not in _NAMES:
        raise BadInput("language", "There is no translation into “{language}”.", language=language).instead(
            "Choose {codes:or}.", codes=[f"{code} ({name})" for code, name in _NAMES.items()]
        )
    if language == ENGLISH:
        return english
    known = catalogue(language)
    return lambda text: known.get(text, text)


@cache
def catalogue(language: str) -> Mapping[str, str]:
    from babel.messages.pofile import read_po  # slow to import, and English has no need of it

    with files("foc.content").joinpath("locales", f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and message.string and not message.fuzzy]
    return {str(message.id): str(message.string) for message in messages} | FROM_THE_BOOK.get(language, {})
