"""The page of a person, a place, a thing, a clue or a handout."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from foc.campaign.casebook.shapes import Page
from foc.campaign.eligibility import way_on
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone

from ..notes.text import Text, on_a_card
from ..parts.pagination import Paged, paged
from .entries import entries, is_to_share

Foot = Callable[[Visit, Page], Context | None]

_AT_FIRST, _ON_ITS_OWN = 5, 24  # how many of a list are on the page, and on each page of that list alone
_LISTS = ("learnt", "holds", "stays", "notes")


class CasebookPage(Context, frozen=True, kw_only=True):
    template = "casebook/page.html"
    of: Page
    only: str  # the list that is shown alone, if one is
    lists: dict[str, Paged[Any]]  # the latest first
    lengths: dict[str, int]
    keepers_notes: Text
    way_on: str | None
    to_share: bool
    foot: list[Context]


def casebook_page(visit: Visit, id: str, only: str, number: str, foot: Iterable[Foot]) -> CasebookPage:
    if (page := visit.casebook.page(id)) is None:
        raise Gone(id)
    kept_back = visit.casebook.linked(item.id for item in visit.view.items if page.keeper and id in item.known_by)
    whole: dict[str, Sequence[Any]] = {"knows": kept_back, **{name: getattr(page, name) for name in _LISTS}}
    if only:
        if only not in whole:
            raise Gone(only)
        whole = {only: whole[only]}
    lists = {name: paged(listed[::-1], _ON_ITS_OWN if only else _AT_FIRST, number) for name, listed in whole.items()}
    for name in lists.keys() & {"learnt", "knows", "holds"}:
        lists[name] = replace(lists[name], shown=entries(visit, lists[name].shown))
    state = visit.state if isinstance(visit, KeeperVisit) else None
    return CasebookPage(
        of=replace(page, **dict.fromkeys(_LISTS, ())),
        only=only,
        lists=lists,
        lengths={name: len(listed) for name, listed in whole.items()},
        keepers_notes=on_a_card(state, page.keeper.notes) if state and page.keeper else Text(),
        way_on=way_on(state, id) if state else None,
        to_share=is_to_share(visit, page.item),
        foot=[] if only else [block for build in foot if (block := build(visit, page))],
    )
