"""The indexes: people and places by the alphabet, and what was found with the latest first."""

from itertools import groupby

from foc.campaign.casebook.shapes import KINDS, Kind, Link
from foc.campaign.progress import filed
from foc.rules.alphabet import alphabetical
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone

from ..parts.pagination import Paged, paged
from .entries import Entry, entries, is_unmet

_NAMES, _FINDS = 60, 24  # on a page
_HEADINGS = Phrase("The party"), Phrase("In hand"), Phrase("Others"), Phrase("Still to come"), Phrase("Filed away")
_PARTY, _IN_HAND, _OTHERS, _TO_COME, _FILED = range(len(_HEADINGS))


class Index(Context, frozen=True, kw_only=True):
    template = "casebook/index.html"
    kind: Kind
    is_alphabetical: bool
    groups: list[tuple[Phrase | None, list[Entry]]]
    pages: Paged[Link]


def index(visit: Visit, kind: str, page: str = "") -> Index:
    if kind not in KINDS:
        raise Gone(kind)
    links, is_alphabetical = visit.casebook.index(kind)[::-1], kind in ("person", "place")
    if is_alphabetical:
        key = alphabetical(visit.translate)
        links.sort(key=lambda link: key(link.name))
    group_of = _groups(visit, links)
    pages = paged(sorted(links, key=lambda link: group_of[link.id]), _NAMES if is_alphabetical else _FINDS, page)
    is_parted = not {*group_of.values()} <= {_IN_HAND, _OTHERS}
    groups = [
        (_HEADINGS[group] if is_parted else None, entries(visit, members))
        for group, members in groupby(pages.shown, lambda link: group_of[link.id])
    ]
    return Index(kind=kind, is_alphabetical=is_alphabetical, groups=groups, pages=pages)


def _groups(visit: Visit, links: list[Link]) -> dict[str, int]:
    """Which chapters are finished is the Keeper's to know."""
    party = {card.id for card in visit.view.investigators}
    away, usual = (filed(visit.state), _IN_HAND) if isinstance(visit, KeeperVisit) else (set(), _OTHERS)

    def group(link: Link) -> int:
        if link.id in party:
            return _PARTY
        return _FILED if link.id in away else _TO_COME if is_unmet(visit, link) else usual

    return {link.id: group(link) for link in links}
