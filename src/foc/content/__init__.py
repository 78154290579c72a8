"""What comes with the game as data: stunts, spells, Education fields and specialities."""

from functools import cache

from msgspec import convert
from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.lexicon import Lexicon
from foc.rules.spells import BOOK_SPELLS
from foc.rules.strangers import Strangers
from foc.rules.stunts import MYTHOS_STUNTS
from foc.rules.words import Translate

from .lexicon import read_lexicon
from .shipped import read_toml
from .translations import ENGLISH, languages, translator

__all__ = ["compendium", "languages", "translator"]

_COMMA = ", "


@cache
def compendium() -> Compendium:
    """The shipped suggestions, with the book's own stunts and spells."""
    translators = tuple(translator(language) for language in languages() if language != ENGLISH)
    written = [{"skill": skill, **stunt} for skill, stunts in read_toml("stunts.toml").items() for stunt in stunts]
    guarded = {stunt["name"] for stunt in written if stunt.pop("guarded", False)}
    listed = convert(
        {
            "stunts": written,
            "specialities": [
                {"skill": skill, "name": name, **facts, "also": _also(name, facts.get("also", []), translators)}
                for skill, names in read_toml("specialities.toml").items()
                for name, facts in names.items()
            ],
            "fields": [
                field
                for discipline, parts in read_toml("fields.toml").items()
                for field in (discipline, *(f"{discipline}/{part}" for part in parts))
            ],
        },
        Compendium,
    )
    stunts = sorted((*listed.stunts, *MYTHOS_STUNTS), key=lambda stunt: stunt.skill)
    return replace(
        listed,
        stunts=tuple(stunts),
        spells=BOOK_SPELLS,
        guarded=listed.guarded | guarded,
        translators=translators,
        lexicon=lexicon,
        strangers=strangers,
    )


@cache
def lexicon() -> Lexicon:
    return read_lexicon(compendium().fields)


@cache
def strangers() -> Strangers:
    return convert({"names": read_toml("strangers/names.toml"), **read_toml("strangers/lives.toml")}, Strangers)


def other_words() -> list[str]:
    """For each speciality, its other words as one message. A translation may list more of them, or fewer."""
    skills = read_toml("specialities.toml").values()
    return [_COMMA.join(one["also"]) for names in skills for one in names.values() if "also" in one]


def _also(name: str, words: list[str], translators: tuple[Translate, ...]) -> list[str]:
    said = (translate(text) for translate in translators for text in (name, _COMMA.join(words)) if text)
    return list(dict.fromkeys([*words, *(word for text in said for word in text.split(_COMMA) if word != name)]))
