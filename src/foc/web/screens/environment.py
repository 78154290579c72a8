"""Jinja, set up once for each language. Everything is escaped unless a template says otherwise."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from foc.campaign.language.lexer import quote
from foc.content import compendium, languages, translator
from foc.rules.alphabet import alphabetical
from foc.rules.education import split_field
from foc.rules.ladder import LADDER
from foc.rules.pyramid import rows
from foc.rules.words import Phrase, Translate, in_words, on_ladder

__all__ = ["environment", "translator"]

_TITLES = re.compile(r"\w{1,4}\.|(Dr|Mr|Mrs|Ms|Miss|Sir|Lady|Lord|Father|Sister|Madame|Captain|Major|Professor|The)")


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """`query.id` for an id that was not given is a missing page, and not an error in the template."""
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return obj[attribute] if isinstance(obj, Mapping) else super().getattr(obj, attribute)


@cache
def environment(language: str) -> Environment:
    translate = translator(language)
    in_order = alphabetical(translate)
    made = _Templates(
        loader=PackageLoader("foc.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    made.globals |= {
        "_": partial(_worded, translate),
        "say": lambda phrase: phrase.say(translate),
        "language": language,
        "languages": languages,
        "compendium": compendium(),
        "rows": lambda ranks: {rank: sorted(names, key=in_order) for rank, names in rows(ranks).items()},
    }
    made.filters |= {
        "term": lambda word: translate(str(word)),
        "ladder": lambda rank: on_ladder(rank, translate),
        "rung": lambda rank: translate(LADDER[rank]) if rank in LADDER else "",
        "signed": lambda n: f"{n:+d}".replace("-", "−"),
        "field": lambda name: translate(split_field(name)[1] or name),
        "discipline": lambda name: split_field(name)[0],
        "day": lambda iso: in_words(iso, translate),
        "upper_first": lambda text: text[:1].upper() + text[1:],
        "short": _short,
        "quoted": quote,
        "word": lambda text: re.sub(r"[^\w.-]", "", text),
        "pairs": lambda names, terms=False: [(name, translate(name) if terms else name) for name in names],
        "in_order": partial(_in_order, in_order),
        "zip": _zip,
        "rank_in": lambda card, skill: card.sheet.skills.get(skill, 0),
    }
    made.tests |= {
        "contains": lambda text, part: part in text,
        "held_by": lambda aspect, owner: any(held.owner == owner for held in aspect.free_invokes),
    }
    return made


def _worded(translate: Translate, template: str, /, **facts: Any) -> str:
    try:
        return _said_before(translate, template, **facts)
    except TypeError:  # a list among the facts
        return _said(translate, template, **facts)


def _said(translate: Translate, template: str, /, **facts: Any) -> str:
    return Phrase(template, **facts).say(translate) if facts else translate(template)


_said_before = lru_cache(maxsize=2000, typed=True)(_said)


def _short(name: str) -> str:
    """The first word of a name that is not a title."""
    return next((word for word in name.split() if not _TITLES.fullmatch(word)), name)


def _in_order(key: Callable[[str], Any], items: Iterable[Any]) -> list[Any]:
    """Names, or pairs that begin with one, or things that have one, in the reader's alphabet."""
    return sorted(
        items, key=lambda one: key(one if isinstance(one, str) else one[0] if isinstance(one, tuple) else one.name)
    )


def _zip(ones: Iterable[Any], others: Iterable[Any]) -> list[tuple[Any, Any]]:
    return list(zip(ones, others, strict=True))
