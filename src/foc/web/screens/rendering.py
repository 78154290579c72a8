"""From a visit to HTML. A template gets the seat's view and log, and so cannot show more than those."""

import re
from collections.abc import Hashable, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup
from msgspec.structs import replace

from foc.campaign.seats import SCREEN, player
from foc.campaign.views.building import view
from foc.campaign.views.shapes import View
from foc.content import compendium
from foc.store import Campaign
from foc.web.live.visit import Visit

from .environment import environment, translator
from .keeping import Compiler, Page, Region
from .lookups import digest, expectable
from .names import NAMES, TABS, Names, tab_of
from .registry import HELPERS, Gone, helper, needs

__all__ = ["is_current", "page", "plain", "regions", "translator"]

_IN_PLAY = {
    "keeper": ("top", "party", "tools", "decide", "main", "tray", "latest"),
    "player": ("top", "decide", "main", "tabs"),
    "screen": ("main",),
}
_ROUND_A_PAGE = {"keeper": ("top", "latest"), "player": ("top", "decide", "tabs")}
_MOST_PAGES = 60
_PAGES: WeakKeyDictionary[Campaign, dict[Hashable, Page]] = WeakKeyDictionary()


def regions(visit: Visit, *, afresh: bool = False) -> dict[str, str]:
    """Those of the table itself are put together from pieces that were kept, unless they are wanted `afresh`."""
    role = visit.view.role
    if visit.page and not has_page(role, visit.page):
        raise Gone(visit.page)
    layout = role, tab_of(visit) if role == "player" else "", bool(visit.page)
    if afresh:
        context = _context(visit)
        found = {name: _render(visit.language, one, context) for name, one in _layout(*layout).items()}
    else:
        found = _kept_page(visit, layout).render(visit, _compiled(visit.language, *layout))
    if visit.page:
        found["main"] = _render(visit.language, f"{role}/pages/{visit.page}.html", _context(visit))
    return found if role == "screen" else found | {"panel": _panel(visit)}


def _layout(role: str, tab: str, round_a_page: bool) -> dict[str, str]:
    """Each region's template."""
    templates = {name: f"{role}/{name}.html" for name in (_ROUND_A_PAGE if round_a_page else _IN_PLAY)[role]}
    if tab and not round_a_page:
        templates["main"] = f"player/tabs/{tab}.html"
    return templates | {"alerts": "alerts.html"}


def _kept_page(visit: Visit, layout: Hashable) -> Page:
    """Clients are kept apart only so that they do not push out each other's pieces."""
    pages = _PAGES.setdefault(visit.campaign, {})
    if (key := (visit.seat, visit.language, layout)) not in pages:
        if len(pages) >= _MOST_PAGES:
            pages.clear()
        pages[key] = Page()
    return pages[key]


@cache
def _compiled(language: str, role: str, tab: str, round_a_page: bool) -> dict[str, Region]:
    return {name: _compiler(language).region(one) for name, one in _layout(role, tab, round_a_page).items()}


@cache
def _compiler(language: str) -> Compiler:
    return Compiler(environment(language))


def page(visit: Visit) -> str:
    role = visit.view.role
    both = ("player", "screen") if visit.page == "as" else ()
    facts = {
        "regions": {name: Markup(html) for name, html in regions(visit).items()},
        "title": visit.view.title,
        "styles": [
            name
            for name in ("base", "pieces", *both, role, "chapters" * (role == "keeper"), visit.page)
            if f"{name}.css" in _static()
        ],
        "scripts": [
            name for name in ("table", "command" * (role == "keeper"), visit.page) if f"{name}.js" in _static()
        ],
    }
    return _render(visit.language, "frame.html", _context(visit) | facts)


def plain(template: str, language: str, **facts: Any) -> str:
    """A page for someone who has no seat yet."""
    return _render(
        language, f"plain/{template}.html", {"title": "Fate of Cthulhu", "styles": ["base"], "scripts": []} | facts
    )


def is_current(seen: View, expect: str) -> bool:
    """Whether what a tap was made on still stands as its page showed it."""
    return any(digest(thing) == expect for thing in expectable(seen) if expect.startswith(thing.id))


@helper
def has_page(role: str, /, name: str) -> bool:
    return not name or f"{role}/pages/{name}.html" in _templates()


@helper
def as_seat(visit: Visit, id: str) -> tuple[str, list[Markup]]:
    """The very HTML that another seat gets, for the Keeper to look at."""
    if id != "screen" and id not in (card.id for card in visit.view.investigators):
        raise Gone(id)
    seat = SCREEN if id == "screen" else player(id)
    seen = view(visit.state, seat, compendium(), translator(visit.language))
    other = replace(visit, seat=seat, view=seen, page="", seats=(), knocks=(), campaigns=())
    looks = [regions(replace(other, query={"tab": tab})) for tab in (TABS if seat.character else TABS[:1])]
    parts = ["".join(look.get(name, "") for name in ("top", "decide", "main")) for look in looks]
    return seat.role, [Markup(re.sub(r' id="[^"]*"', "", part)) for part in parts]


def _panel(visit: Visit) -> str:
    """A panel about something that has gone simply closes."""
    if not (name := visit.query.get("panel")):
        return ""
    for template in (f"{visit.view.role}/panels/{name}.html", f"panels/{name}.html"):
        if template in _templates():
            try:
                return _render(visit.language, template, _context(visit))
            except LookupError:
                break
    return ""


def _context(visit: Visit) -> dict[str, Any]:
    names = Names(visit)
    context = {name: getattr(names, name) for name in NAMES}
    return context | {name: partial(one, *[context[need] for need in needs(one)]) for name, one in HELPERS.items()}


def _render(language: str, template: str, context: Mapping[str, Any]) -> str:
    return environment(language).get_template(template).render(context).strip()


@cache
def _templates() -> frozenset[str]:
    return frozenset(environment("en").list_templates())


@cache
def _static() -> frozenset[str]:
    return frozenset(file.name for file in files("foc.web").joinpath("static").iterdir())
