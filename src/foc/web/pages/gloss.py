"""A term of the game, explained over whatever is open."""

from foc.content.glossary import Term, look_up
from foc.rules.refusal import BadInput
from foc.web.live.visit import Visit
from foc.web.render.context import Context


class Gloss(Context, frozen=True, kw_only=True):
    template = "gloss.html"
    name: str
    chapter: str
    meaning: str
    related: list[str]


def gloss(visit: Visit) -> Gloss | None:
    if not visit.term:
        return None
    try:
        return gloss_of(look_up(visit.term, visit.house, visit.translate), visit)
    except BadInput:
        return None


def gloss_of(term: Term, visit: Visit) -> Gloss:
    meaning = term.say(visit.translate)
    return Gloss(name=term.name, chapter=str(term.chapter or ""), meaning=meaning, related=list(term.related))
