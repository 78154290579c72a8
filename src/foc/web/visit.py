"""What a page may know: one seat's look at the table, at one moment."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from foc.campaign.reading import LogLine
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.campaign.views.shapes import View
from foc.rules.words import Translate
from foc.store import Campaign


class SeatInfo(Struct, frozen=True):
    id: str  # "keeper", "screen", or an investigator's id: the target of `revoke`
    name: str
    role: str
    link: str
    claimed: bool
    connected: bool


class Knock(Struct, frozen=True):
    """A phone or a TV that waits for the Keeper's nod."""

    id: str  # the target of `admit` and `turn-away`
    name: str  # of the investigator whom it asks for, or the mark that the TV shows


class Notice(Struct, frozen=True):
    """The campaign's file has lost something that was played."""

    text: str
    backup: int | None  # the target of `recover` and `dismiss`
    adrift: bool  # nothing can be played until the file is back


class CampaignInfo(Struct, frozen=True):
    name: str  # the target of `open`
    title: str
    current: bool


class Visit(Struct, frozen=True, kw_only=True):
    seat: Seat
    campaign: Campaign
    state: State  # that the view was built from; what reads it must check the seat itself
    ending: Callable[[Seat, Translate], list[LogLine]]  # the latest lines of the log
    view: View
    base: str  # the seat's prefix to every path, such as "/keeper"
    page: str = ""
    query: Mapping[str, str] = {}
    language: str = "en"
    paused: bool = False
    show_join: bool = False
    # The join code is the Keeper's, and the screen's while `show_join` is on. For others these are empty.
    join_url: str = ""
    join_qr: str = ""  # SVG markup
    on_lan: bool = False  # whether other devices can reach the table
    # The Keeper's:
    seats: Sequence[SeatInfo] = ()
    knocks: Sequence[Knock] = ()
    televisions: Sequence[Knock] = ()
    mishaps: Sequence[Notice] = ()
    tv_url: str = ""
    campaigns: Sequence[CampaignInfo] = ()  # only for the installation's own Keeper link
