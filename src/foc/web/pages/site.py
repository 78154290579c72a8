"""What one kind of seat can open."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import signature
from typing import Concatenate, Generic, NamedTuple, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone, Later, Regions

from .gloss import gloss

V = TypeVar("V", bound=Visit, contravariant=True)
Panels = Mapping[str, Callable[Concatenate[V, ...], Context | Later]]  # their arguments are texts, by keyword


@dataclass(frozen=True)
class Endpoint(Generic[V]):
    """An upload or a download, under the seat's prefix."""

    path: str
    handler: Callable[[Request, V], Awaitable[Response]]
    method: str = "GET"
    takes_a_campaign: bool = False  # so it may be sent far more, and must not keep that in memory
    takes_a_picture: bool = False


class Assets(NamedTuple):
    """Files in static/, without their endings."""

    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()


@dataclass(frozen=True)
class Page(Generic[V]):
    build: Callable[[V], Context | Later | Regions]  # a lone context is the region `main`
    assets: Assets = field(default_factory=Assets)


@dataclass(frozen=True, kw_only=True)
class Site(Generic[V]):
    frame: str  # the template that holds the regions
    assets: Assets
    around: Callable[[V], Regions]  # the regions of every page
    pages: Mapping[str, Page[V]]
    panels: Panels[V] = field(default_factory=dict)
    endpoints: Sequence[Endpoint[V]] = ()

    def regions(self, visit: V) -> Regions:
        if visit.page not in self.pages:
            raise Gone(visit.page)
        own = self.pages[visit.page].build(visit)
        found = {**self.around(visit), **(own if isinstance(own, Mapping) else {"main": own})}
        return found | {"panel": self._panel(visit), "gloss": gloss(visit)}

    def _panel(self, visit: V) -> Context | Later | None:
        if (build := self.panels.get(visit.panel)) is None:
            return None
        return built(build, visit.for_its_panel(), visit.panel_arguments)


def built(build: Callable[..., Context | Later], visit: Visit, arguments: Mapping[str, str]) -> Context | Later | None:
    """None if an address's arguments do not fit, or name something that has gone."""
    try:
        signature(build).bind(visit, **arguments)
    except TypeError:
        return None
    try:
        return build(visit, **arguments)
    except Gone:
        return None
