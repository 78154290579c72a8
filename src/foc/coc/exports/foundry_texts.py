"""What a Foundry actor says in words, and the figures that it keeps where the system has no field for them."""

import re
from collections.abc import Iterator

from foc.documents.readers.html import read_html

from ..dice import FIGURE
from .foundry_items import Item, system_of, type_of
from .values import part, text

_TOLD = ("biography", "backstory", "personalDescription", "description", "notes")
_READ = {*_TOLD, "characteristics", "sanLoss", "infos", "db", "armor"}
_PLUMBING = re.compile(r"(?:id|img|src|path|url|hash|token)$", re.IGNORECASE)
_LINK = re.compile(r"@[\w.]+\[[^\]]*\]\{([^}]*)\}|\[\[/\w+ ([^\]]*)\]\]")  # to a document, or a roll
_DEEPEST = 8


def told(actor: Item, items: list[Item]) -> Iterator[str]:
    """Its story, and what is special about its items. A skill's or an occupation's text is only the rulebook's."""
    for name in _TOLD:
        yield from _paragraphs(part(system_of(actor), name))
    for item in items:
        if type_of(item) not in ("skill", "occupation", "archetype"):
            said = part(system_of(item), "description")
            if paragraphs := dict.fromkeys(_paragraphs(said)):
                yield f"{text(item, 'name')}: {' '.join(paragraphs)}"


def strays(actor: Item) -> Iterator[str]:
    """Percentages and dice under a module's own keys."""
    for name, holder in (("system", system_of(actor)), ("flags", actor.get("flags"))):
        yield from _strays(name, holder, _DEEPEST, _READ if name == "system" else set())


def _strays(name: str, value: object, depth: int, read: set[str]) -> Iterator[str]:
    if not depth or name in read or _PLUMBING.search(name):
        return
    if isinstance(value, list):
        for one in value:
            yield from _strays(name, one, depth - 1, read)
    elif isinstance(value, dict):
        found = [line for inner, one in value.items() for line in _strays(inner, one, depth - 1, read)]
        if found and text(value, "name"):  # one record, whose bare numbers matter too
            found = [
                line for line in found if not any(line.startswith(f"{one}: ") for one in value if text(value, one))
            ]
            yield ", ".join(f"{text(one)}: {text(value, one)}" for one in value if text(value, one))
        yield from found
    elif re.search(FIGURE, written := " ".join(_paragraphs(value))):
        yield f"{text(name)}: {written}"


def _paragraphs(value: object, depth: int = _DEEPEST) -> Iterator[str]:
    if isinstance(value, str) and text(value):
        plain = _LINK.sub(lambda link: link[1] or link[2] or "", text(value))
        yield from filter(None, (" ".join(block.text.split()) for block in read_html(plain).blocks))
    elif isinstance(value, dict) and text(value, "title"):
        if said := " ".join(_paragraphs(text(value, "value"))):
            yield f"{text(value, 'title')}: {said}"
    elif isinstance(value, dict | list) and depth:
        for one in [one for name, one in value.items() if name != "type"] if isinstance(value, dict) else value:
            yield from _paragraphs(one, depth - 1)
