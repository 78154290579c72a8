"""A page as a line in a list: its name, and a word on where it belongs."""

from collections.abc import Iterable

from msgspec import Struct

from foc.campaign.casebook.shapes import Link
from foc.campaign.cast import has_come_out, kept
from foc.campaign.views.shapes import ItemView
from foc.web.live.visit import KeeperVisit, Visit


class Entry(Struct, frozen=True, kw_only=True):
    link: Link
    beside: str = ""  # who carries it, or where it was last come upon
    text: str = ""  # what a clue or a thing says
    to_share: bool = False
    unmet: bool = False  # by the players


def entries(visit: Visit, links: Iterable[Link]) -> list[Entry]:
    book, items = visit.casebook, {item.id: item for item in visit.view.items}

    def entry(link: Link) -> Entry:
        item, stays = items.get(link.id), book.memory.sojourns_with.get(link.id)
        holder = book.link(item.holder) if item and link.kind == "thing" else None
        return Entry(
            link=link,
            beside=holder.name if holder else (item and item.source) or (stays[-1].setting.place if stays else ""),
            text=item.text if item else "",
            to_share=is_to_share(visit, item),
            unmet=_is_unmet(visit, link),
        )

    return [entry(link) for link in links]


def is_to_share(visit: Visit, item: ItemView | None) -> bool:
    return bool(item and item.kind == "clue" and item.holder and item.holder == visit.view.character)


def _is_unmet(visit: Visit, link: Link) -> bool:
    thing = kept(visit.state, link.id) if isinstance(visit, KeeperVisit) else None
    return thing is not None and not has_come_out(thing) and link.id not in visit.casebook.memory.sightings
