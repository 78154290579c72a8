"""Pages for someone who has no seat yet, or no campaign open."""

from msgspec import Struct

from foc.rules.words import Phrase
from foc.web.live.campaign_folder import Wreck
from foc.web.live.host import CampaignInfo
from foc.web.render.context import Context


class Choice(Struct, frozen=True):
    id: str
    name: str
    concept: str
    claimed: bool
    needs_nod: bool


class Join(Context, frozen=True, kw_only=True):
    template = "plain/join.html"
    title: str
    seats: list[Choice]
    may_create: bool
    address: str
    problem: str = ""  # why their last choice was refused
    name: str = ""  # as they had typed it


class Waiting(Context, frozen=True, kw_only=True):
    template = "plain/waiting.html"
    name: str
    back: str


class Television(Context, frozen=True, kw_only=True):
    template = "plain/television.html"
    mark: str


class Campaigns(Context, frozen=True, kw_only=True):
    template = "plain/library.html"
    campaigns: list[CampaignInfo]
    wrecks: list[Wreck]
    folder: str
    second_folder: str
    lan: bool


class Closed(Context, frozen=True, kw_only=True):
    template = "plain/closed.html"
    trouble: Phrase | None  # with the second folder


class Message(Context, frozen=True, kw_only=True):
    template = "plain/message.html"
    heading: Phrase
    text: str
    waits: bool = False  # and goes on by itself once there is a seat
    retry: str = ""  # the address to try again at
