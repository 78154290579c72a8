"""What is no part of the game, and must be seen on any page."""

from msgspec import Struct

from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context


class Knock(Struct, frozen=True):
    """A phone that waits for the Keeper's nod."""

    id: str  # the target of `admit` and `turn-away`
    name: str  # of the investigator whom it asks for


class Mishap(Struct, frozen=True):
    """The campaign's file has lost something that was played."""

    words: Phrase
    backup: int | None  # the target of `recover` and `dismiss`


class Alerts(Context, frozen=True, kw_only=True):
    template = "alerts.html"
    paused: bool
    is_closed: bool
    take_home: int = 0  # the game session that has ended, whose casebook a phone is offered
    knocks: tuple[Knock, ...] = ()
    join_shown: bool = False
    mishaps: tuple[Mishap, ...] = ()
    is_adrift: bool = False  # nothing can be played until the file is back
    uncopied: Phrase | None = None  # why a backup is not in the second folder
    asks_about_phones: bool = False


def alerts(visit: Visit) -> Alerts:
    view = visit.view
    ended = view.session if view.character and not view.in_session else 0
    return Alerts(paused=visit.paused, is_closed=visit.is_closing, take_home=ended)


def keepers_alerts(visit: KeeperVisit) -> Alerts:
    names = {card.id: card.name for card in visit.view.investigators}
    knocks = tuple(Knock(one.id, names[one.seat]) for one in visit.table.waiting_room.waiting if one.seat in names)
    campaign = visit.table.campaign
    return Alerts(
        paused=visit.paused,
        is_closed=visit.is_closing,
        knocks=knocks,
        join_shown=visit.table.show_join and visit.page != "seats",
        mishaps=tuple(Mishap(one.words, one.backup.number if one.backup else None) for one in campaign.mishaps),
        is_adrift=campaign.is_adrift,
        uncopied=visit.host.second_folder.news if visit.is_owner else None,
        asks_about_phones=visit.is_owner and visit.host.asks_about_phones,
    )
