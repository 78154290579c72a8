"""Whichever part of the casebook an address names, with the way back to its front page."""

from collections.abc import Mapping
from inspect import signature
from typing import Any

from foc.campaign.casebook.shapes import KINDS, Kind
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Later

from ..site import Panels, built
from .parts import KEEPER_PARTS, PARTS, PLAYER_PARTS


class OpenPart(Context, frozen=True, kw_only=True):
    template = "casebook/open_part.html"
    part: str
    content: Context | None  # none: this seat's casebook has no such page
    in_panel: bool
    kinds: tuple[Kind, ...] = KINDS


def open_part(visit: Visit, address: Mapping[str, str], *, in_panel: bool = False) -> OpenPart | Later:
    part = address.get("part", "front")
    content = _content(visit, part, address)
    if callable(content):
        return lambda: OpenPart(part=part, content=content(), in_panel=in_panel)
    return OpenPart(part=part, content=content, in_panel=in_panel)


def _content(visit: Visit, part: str, address: Mapping[str, str]) -> Context | Later | None:
    parts: Panels[Any] = {**PARTS, **(KEEPER_PARTS if isinstance(visit, KeeperVisit) else PLAYER_PARTS)}
    if (build := parts.get(part)) is None:
        return None
    _, *names = signature(build).parameters
    return built(build, visit, {name: address[name] for name in names if name in address})
