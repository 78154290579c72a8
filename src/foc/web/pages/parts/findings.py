"""What a search finds for a seat, as the Keeper's panel and a phone's Journal both show it."""

from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.cast import with_those_named
from foc.campaign.excerpts import Word, excerpt, marked
from foc.campaign.search import Found, in_view
from foc.campaign.views.building import view
from foc.content import compendium
from foc.rules.refusal import Refusal
from foc.rules.words import Phrase
from foc.web.http.responses import discreet
from foc.web.live.visit import KeeperVisit, Visit

_MOST_THINGS, _MOST_EXCERPTS = 30, 2


class Finding(Struct, frozen=True):
    name: str
    kind: str | None
    id: str
    title: list[Word]
    texts: list[list[Word]]
    is_whole: bool  # so there is nothing more to open


class Findings(Struct, frozen=True, kw_only=True):
    things: list[Finding]
    more_things: int
    lines: list[tuple[int | None, list[Word]]] = []  # of the log, each with its entry
    older_lines: int = 0
    trouble: Phrase | None = None  # why the log could not be searched


def findings(visit: Visit, words: str, panels: Container[str | None]) -> Findings:
    """Slow, so call it in a `Later`. `panels` are the kinds of thing that this seat can open."""
    seen = visit.view
    if isinstance(visit, KeeperVisit) and (state := with_those_named(visit.state, words)) is not visit.state:
        seen = view(state, visit.seat, compendium(), visit.translate)
    things = in_view(seen, words, visit.translate)
    found = Findings(
        things=[_finding(one, words, one.kind in panels) for one in things[:_MOST_THINGS]],
        more_things=len(things[_MOST_THINGS:]),
    )
    try:
        log = visit.search_log(words)
    except Refusal as trouble:
        return replace(found, trouble=(trouble if visit.seat.is_keeper else discreet(trouble)).problem)
    return replace(found, lines=[(entry, marked(text, words)) for entry, text in log.lines], older_lines=log.older)


def _finding(one: Found, words: str, has_panel: bool) -> Finding:
    is_whole = not has_panel and (one.is_named or not one.kind)
    texts = [marked(text, words) for text in one.texts]
    shown = texts if is_whole else [excerpt(text) for text in texts[:_MOST_EXCERPTS]]
    return Finding(one.name, one.kind, one.id, marked(one.name, words), shown, is_whole)
