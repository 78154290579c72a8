"""A page as a line in a list: its name, and a word on where it belongs."""

from collections.abc import Iterable

from msgspec import Struct

from foc.campaign.casebook.shapes import Link
from foc.campaign.cast import has_come_out, kept
from foc.campaign.things import Item
from foc.campaign.views.shapes import ItemView
from foc.web.live.visit import KeeperVisit, Visit


class Entry(Struct, frozen=True, kw_only=True):
    link: Link
    holder: Link | None = None
    beside: str = ""  # where it came from, or was last come upon
    text: str = ""  # what a clue or a thing says
    known_to: tuple[Link, ...] = ()  # for the Keeper, of a clue that is not the party's
    to_share: bool = False
    unread: bool = False
    unmet: bool = False  # by the players


def entries(visit: Visit, links: Iterable[Link]) -> list[Entry]:
    book, items = visit.casebook, {item.id: item for item in visit.view.items}
    party = {card.id for card in visit.view.investigators}

    def beside(link: Link, item: ItemView | None) -> str:
        stays = () if link.id in party or link.kind == "place" else book.memory.stays_with.get(link.id, ())
        return (item and item.source) or (stays[-1].setting.place if stays else "")

    def entry(link: Link) -> Entry:
        item = items.get(link.id)
        written = item or (visit.state.find(Item, link.id) if isinstance(visit, KeeperVisit) else None)
        return Entry(
            link=link,
            holder=book.link(item.holder) if item and link.kind == "thing" else None,
            beside=beside(link, item),
            text=written.text if written else "",
            known_to=book.linked(item.known_by if item else ()),
            to_share=is_to_share(visit, item),
            unread=link.id in visit.unread.pages,
            unmet=is_unmet(visit, link),
        )

    return [entry(link) for link in links]


def is_to_share(visit: Visit, item: ItemView | None) -> bool:
    return bool(item and item.kind == "clue" and item.holder and item.holder == visit.view.character)


def is_unmet(visit: Visit, link: Link) -> bool:
    thing = kept(visit.state, link.id) if isinstance(visit, KeeperVisit) else None
    return thing is not None and not has_come_out(thing) and link.id not in visit.casebook.memory.sightings
