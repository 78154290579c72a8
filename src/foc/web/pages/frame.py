"""The whole document round a page's regions."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec import Struct

from foc.web.render.context import SeatContext
from foc.web.render.environment import environment
from foc.web.render.regions import Region, digests

from .site import Site, V


class Frame(Struct, frozen=True, kw_only=True):
    title: str
    campaign: str
    base: str
    name: str  # of the page
    styles: list[str]
    scripts: list[str]
    regions: dict[str, Markup]
    shown: str


def document(site: Site[V], visit: V, regions: Mapping[str, Region], *, campaign: str, base: str) -> str:
    own = site.pages[visit.page].assets
    frame = Frame(
        title=visit.view.title,
        campaign=campaign,
        base=base,
        name=visit.page,
        styles=[*site.assets.styles, *own.styles],
        scripts=[*site.assets.scripts, *own.scripts],
        regions={name: Markup(region.html) for name, region in regions.items()},
        shown=digests(regions),
    )
    return environment(visit.language).get_template(site.frame).render(page=frame, seat=SeatContext.of(visit.view))
