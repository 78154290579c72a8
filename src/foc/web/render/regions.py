"""Rendering the regions of a page, and telling which of them a browser lacks."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

from .context import Context, SeatContext
from .environment import PARTY, environment

_MOST_KEPT = 300

# The latest context of each region for each seat, with its HTML. Most commands change few regions.
_latest: dict[tuple[object, ...], tuple[Context | None, "Region"]] = {}


class Region(NamedTuple):
    html: str
    digest: str  # by which a browser says what it shows


def render(context: Context, seat: SeatContext, language: str) -> str:
    PARTY.set(seat.party)
    return environment(language).get_template(context.template).render(page=context, seat=seat).strip()


def render_regions(regions: Mapping[str, Context | None], seat: SeatContext, language: str) -> dict[str, Region]:
    return {name: _region(name, context, seat, language) for name, context in regions.items()}


def _region(name: str, context: Context | None, seat: SeatContext, language: str) -> Region:
    key = name, type(context), seat, language
    if (known := _latest.get(key)) and known[0] == context:
        return known[1]
    html = render(context, seat, language) if context else ""
    region = Region(html, blake2b(f"{name} {html}".encode(), digest_size=6).hexdigest())
    if len(_latest) >= _MOST_KEPT:
        _latest.clear()
    _latest[key] = context, region
    return region


def digests(regions: Mapping[str, Region]) -> str:
    return ".".join(region.digest for region in regions.values())


def lacking(regions: Mapping[str, Region], shown: str) -> dict[str, str]:
    """`shown` is the `digests` of what the browser has."""
    known = shown.split(".")
    return {name: region.html for name, region in regions.items() if region.digest not in known}
