"""From the documents that match to a page of results."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foc.prose.mends import without_mends
from foc.prose.passages import plain_text
from foc.rules.names import letters

from .shapes import Document, Finding, Group, Kind, Query
from .words import excerpt, found_among, marked, terms_in, unmarked

_ON_THE_FIRST_PAGE = 3  # of each kind
_ON_A_PAGE = 20  # of one kind
_MOST_QUOTES = 2


class Match(NamedTuple):
    document: Document
    is_named: bool  # its name has the required words
    is_partial: bool  # it lacks the word that is not required
    score: float  # lower is better
    order: int  # higher is later


def grouped(matches: Sequence[Match], sought: Sequence[str], query: Query) -> list[Group]:
    """Whoever looks up a name wants its bearer, so the kinds that have one come first."""
    by_kind: dict[Kind, list[Match]] = {kind: [] for kind in Kind}
    for match in matches:
        by_kind[match.document.kind].append(match)
    ranked = [sorted(found, key=_rank) for kind, found in by_kind.items() if found and query.kind in (None, kind)]
    ranked.sort(key=lambda found: not found[0].is_named)
    return [_group(found, sought, query) for found in ranked]


def corrected(meant: Mapping[str, Sequence[str]], groups: Sequence[Group]) -> str:
    """What was sought in place of words with a slip, with the accents that it was found with."""
    words = [typed if typed in sought[0] else sought[0] for typed, sought in meant.items()]
    quotes = (quote for group in groups for one in group.findings for quote in (one.title, *one.quotes))
    written = {letters(run.text): run.text.lower() for quote in quotes for run in quote if run.is_match}
    return " ".join(written.get(word, word) for word in words) if groups and words != list(meant) else ""


def _rank(match: Match) -> tuple[bool, float, int]:
    """The log is read from its end. Elsewhere the latest only wins a tie."""
    return not match.is_named, match.is_partial if match.document.kind is Kind.LOG else match.score, -match.order


def _group(ranked: list[Match], sought: Sequence[str], query: Query) -> Group:
    """A page past the end gives the last."""
    size = _ON_A_PAGE if query.kind else _ON_THE_FIRST_PAGE
    page = min(query.page, -(-len(ranked) // size)) if query.kind else 1
    findings = [_finding(match, sought, has_room=bool(query.kind)) for match in ranked[(page - 1) * size : page * size]]
    return Group(ranked[0].document.kind, findings, len(ranked), page, max(0, len(ranked) - page * size))


def _finding(match: Match, sought: Sequence[str], *, has_room: bool) -> Finding:
    """What has no home of its own is given whole on the page of its kind."""
    document = match.document
    lines = (
        line for text in (*document.texts, plain_text(without_mends(document.markdown))) for line in text.split("\n")
    )
    paragraphs = list(dict.fromkeys(filter(None, (" ".join(line.split()) for line in lines))))
    if has_room and not document.home:
        quotes = [marked(text, sought) for text in paragraphs]
    else:
        unseen = set(sought) - found_among(terms_in(document.name), sought)
        quotes = [excerpt(text, sought) for text in _showing(unseen, paragraphs) or paragraphs[:_MOST_QUOTES]]
    is_cut = {unmarked(quote) for quote in quotes} != set(paragraphs)
    return Finding(marked(document.name, sought), quotes, document.home, document.within, is_cut)


def _showing(unseen: set[str], paragraphs: list[str]) -> list[str]:
    """As few as it takes to show these words."""
    found = {text: found_among(terms_in(text), list(unseen)) for text in paragraphs} if unseen else {}
    chosen: list[str] = []
    while unseen and found and len(chosen) < _MOST_QUOTES:
        chosen.append(max(found, key=lambda text: len(found[text] & unseen)))
        unseen = unseen - found.pop(chosen[-1])
    return chosen
