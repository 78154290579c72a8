"""Stock Jinja, set up once for each language. Everything is escaped, and a name that is not there is an error."""

import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from foc.campaign.cameos import cameo
from foc.content import translator
from foc.documents.readers.notes import WANTED
from foc.rules.alphabet import alphabetical
from foc.rules.education import split_field
from foc.rules.initials import short_name
from foc.rules.ladder import LADDER
from foc.rules.words import Phrase, in_words, on_ladder
from foc.web.http.limits import Limits

from .controls import do
from .expectations import expects
from .links import amends, goes, opens, turns

_PLAIN_IN_AN_ADDRESS = " '=/:,"  # percent signs would add half to its size

# The investigators' names, while a seat's region is rendered. An imported macro has no `seat` to ask.
PARTY: ContextVar[tuple[str, ...]] = ContextVar("party", default=())


@cache
def environment(language: str) -> Environment:
    translate = translator(language)
    made = Environment(
        loader=PackageLoader("foc.web", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    made.globals |= {
        "_": lambda template, /, **facts: Phrase(template, **facts).say(translate) if facts else translate(template),
        "say": lambda phrase: phrase.say(translate),
        "language": language,
        "most_upload": Limits().keeper_upload_bytes,
        "wanted_of_a_folder": WANTED.pattern,
        "cameo": _cameo,
        "do": do,
        "expects": expects,
        "opens": opens,
        "goes": goes,
        "amends": amends,
        "turns": turns,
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
        "short": lambda name: short_name(name, among=PARTY.get()),
        "word": lambda text: re.sub(r"[^\w.-]", "", text),
        "in_order": partial(_in_order, alphabetical(translate)),
        "terms": lambda names: [(name, translate(name)) for name in names],
        "rungs": lambda ranks: [(rank, on_ladder(rank, translate)) for rank in ranks],
        "by_id": lambda things, label="name": [(thing.id, getattr(thing, label)) for thing in things],
    }
    return made


def _cameo(name: str, kind: str) -> Markup:
    """As the value of an attribute in double quotes, of which it has none."""
    return Markup(f"data:image/svg+xml,{quote(cameo(name, kind), safe=_PLAIN_IN_AN_ADDRESS)}")


def _in_order(key: Callable[[str], Any], items: Iterable[Any]) -> list[Any]:
    """Names, or pairs that begin with one, or things that have one, in the reader's alphabet."""
    return sorted(
        items, key=lambda one: key(one if isinstance(one, str) else one[0] if isinstance(one, tuple) else one.name)
    )
