"""Links that change what a page shows without leaving it. static/address.js follows them."""

from collections.abc import Mapping
from urllib.parse import urlencode

from markupsafe import Markup

from foc.web.live.visit import OF_PANEL


def opens(panel: str, /, **arguments: object) -> Markup:
    """A panel, over the page as it is."""
    return _link("panel", {"panel": panel} | {OF_PANEL + name: value for name, value in arguments.items()})


def goes(**query: object) -> Markup:
    """This page with another query."""
    return _link("page", query)


def amends(**query: object) -> Markup:
    """This page and its panel, with some of the query changed. An empty value takes its key out."""
    return _link("amend", query)


def turns(part: str, /, **arguments: object) -> Markup:
    """A part of the casebook. Where the Keeper has another page open, it comes as a panel over that."""
    return _link("casebook", {"part": part} | arguments)


def _link(manner: str, query: Mapping[str, object]) -> Markup:
    given = {key: value for key, value in query.items() if value is not None}
    return Markup('data-go="{}" href="?{}"').format(manner, urlencode(given))
