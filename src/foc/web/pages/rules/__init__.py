"""The rules at hand: the glossary, by topic."""

from msgspec import Struct

from foc.content.glossary import glossary
from foc.web.live.visit import Visit
from foc.web.render.context import Context

from ..site import Page


class Entry(Struct, frozen=True, kw_only=True):
    name: str
    meaning: str
    chapter: str
    commands: list[str]


class RulesPage(Context, frozen=True, kw_only=True):
    template = "rules/page.html"
    topics: dict[str, list[Entry]]


def rules_page(visit: Visit) -> RulesPage:
    topics: dict[str, list[Entry]] = {}
    for term in glossary(visit.house):
        entry = Entry(
            name=term.name,
            meaning=term.say(visit.translate),
            chapter=str(term.chapter or ""),
            commands=list(term.commands) if visit.seat.is_keeper else [],
        )
        topics.setdefault(term.topic, []).append(entry)
    return RulesPage(topics=topics)


PAGE = Page(rules_page)
