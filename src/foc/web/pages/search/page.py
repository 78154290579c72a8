"""What a search finds, for the Keeper and on a phone."""

from collections.abc import Mapping

from msgspec.structs import replace

from foc.campaign.eligibility import way_on
from foc.campaign.search.shapes import HEADINGS, Kind, Query, Results
from foc.campaign.state import State
from foc.campaign.things import Id
from foc.content.glossary import term_called
from foc.rules.names import MAX_NAME
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Later

from ..gloss import Gloss, gloss_of
from ..parts.queries import number_in
from .answers import experts, subject_of


class SearchPage(Context, frozen=True, kw_only=True):
    template = "search/page.html"
    words: str
    kind: Kind | None = None
    headings: dict[Kind, Phrase]
    results: Results | None = None
    rule: Gloss | None = None
    # The Keeper's:
    experts: tuple[Phrase, list[Phrase]] | None = None
    ways_on: Mapping[Id, str]  # the verb that brings each NPC on


def search(visit: Visit, *, words: str = "", kind: str = "", page: str = "") -> SearchPage | Later:
    state = visit.state if isinstance(visit, KeeperVisit) else None
    words = " ".join(words.split())[:MAX_NAME]
    words = subject_of(words, visit.translate) if state else words
    query = Query(words, next((one for one in Kind if one == kind), None), number_in(page) or 1)
    empty = SearchPage(words=words, kind=query.kind, headings=HEADINGS, ways_on={})
    if not words:
        return empty
    find = visit.searcher()

    def found() -> SearchPage:
        results = find(query)
        shown = replace(empty, results=results, ways_on=_ways_on(state, results) if state else {})
        if query.kind:
            return shown
        term = term_called(words, visit.house, visit.translate)
        return replace(shown, rule=term and gloss_of(term, visit), experts=state and experts(state, words))

    return found


def _ways_on(state: State, results: Results) -> dict[Id, str]:
    people = (one for group in results.groups if group.kind is Kind.PERSON for one in group.findings)
    return {one.home[1]: verb for one in people if one.home and (verb := way_on(state, one.home[1]))}
