"""The rules at hand: a short explanation of each of the game's terms, true to the house rules in force."""

from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter

from msgspec import Struct, convert
from msgspec.structs import asdict

from foc.campaign.house_settings import written
from foc.campaign.language.naming import Unknown, pick
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.names import fold
from foc.rules.refusal import Book
from foc.rules.skills import SWEDISH
from foc.rules.words import Phrase, Translate, english, translatable

from .shipped import read_toml


class Term(Struct, frozen=True, kw_only=True):
    name: str  # in English; it is what `related` and translations know the term by
    topic: str
    explanation: tuple[Phrase, ...]
    chapter: Book | None  # none for a custom of the table
    also: tuple[str, ...]
    related: tuple[str, ...]
    commands: tuple[str, ...]  # verbs of the command language
    house_rules: tuple[str, ...]  # the settings that can change the explanation

    def say(self, translate: Translate = english) -> str:
        return " ".join(phrase.say(translate) for phrase in self.explanation)


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    chapter: Book | None = None
    house: dict[str, dict[str, str]] = {}
    also: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()

    @property
    def templates(self) -> list[str]:
        return [self.text, *(text for texts in self.house.values() for text in texts.values() if text)]


def glossary(house: HouseRules = BY_THE_BOOK) -> tuple[Term, ...]:
    """Every term, topic by topic."""
    return tuple(
        _term(topic, name, entry, house) for topic, entries in _topics().items() for name, entry in entries.items()
    )


def look_up(typed: str, house: HouseRules = BY_THE_BOOK, translate: Translate = english) -> Term:
    """The term with this name or other word, in English or translated, or the only one that begins so.

    Raises BadInput, which says what may have been meant.
    """
    if term := term_called(typed, house, translate):
        return term
    words = [(word, term) for term in glossary(house) for word in _words_for(term, translate)]
    try:
        return pick(typed, translatable("term"), words)
    except Unknown as unknown:
        raise unknown.or_else("“foc rules” lists them all.") from None


def term_called(typed: str, house: HouseRules, translate: Translate) -> Term | None:
    """Only by a whole word for it."""
    names = _names(translate)
    name = names.get(fold(typed)) or names.get(fold(typed).removesuffix("s"))
    return next(term for term in glossary(house) if term.name == name) if name else None


def messages() -> Iterator[str]:
    """All that a translation needs, under any house rules."""
    for topic, entries in _topics().items():
        yield topic
        for name, entry in entries.items():
            yield from (name, *entry.also, *entry.templates)


@lru_cache(maxsize=8)
def _names(translate: Translate) -> dict[str, str]:
    return {fold(word): term.name for term in glossary() for word in _words_for(term, translate)}


def _words_for(term: Term, translate: Translate) -> list[str]:
    words = [term.name, *term.also]
    return [*words, *map(translate, words), *(word for skill, word in SWEDISH.items() if skill == term.name)]


def _term(topic: str, name: str, entry: _Entry, house: HouseRules) -> Term:
    settings = asdict(house)
    chosen = [texts.get(written(settings[setting]), texts.get("else")) for setting, texts in entry.house.items()]
    filled_in = [setting for template in entry.templates for setting in _fields(template)]
    return Term(
        name=name,
        topic=topic,
        explanation=tuple(
            Phrase(text, **{setting: settings[setting] for setting in _fields(text)})
            for text in (entry.text, *chosen)
            if text
        ),
        chapter=entry.chapter,
        also=entry.also,
        related=entry.see,
        commands=entry.commands,
        house_rules=tuple(dict.fromkeys((*filled_in, *entry.house))),
    )


def _fields(template: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template) if field]


@cache
def _topics() -> dict[str, dict[str, _Entry]]:
    return convert(read_toml("glossary.toml"), dict[str, dict[str, _Entry]])
