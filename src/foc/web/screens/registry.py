"""Where the screens' modules enter their template helpers and their routes."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, TypeVar

from foc.web.live.host import Handler

F = TypeVar("F", bound=Callable[..., Any])

HELPERS: dict[str, Callable[..., Any]] = {}
ROUTES: list[tuple[str, list[str], Handler]] = []


class Gone(LookupError):
    """What a page or a panel is about is not, or no longer, in this seat's view."""


def helper(function: F) -> F:
    """Templates call it by its name, and leave out the arguments that it `needs`."""
    HELPERS[function.__name__] = function
    return function


@cache
def needs(function: Callable[..., Any]) -> list[str]:
    """The variables of `names.py` that a helper is given: `visit`, or those that it names before a `/`.

    One that needs the whole visit is for pages and panels, since the table's regions must know what they read.
    """
    parameters = signature(function).parameters.values()
    return [one.name for one in parameters if one.kind is one.POSITIONAL_ONLY or one.name == "visit"]


def route(path: str, *methods: str) -> Callable[[Handler], Handler]:
    """Mounted under every seat's prefix, so the handler must check whose it is."""

    def enter(handler: Handler) -> Handler:
        ROUTES.append((path, list(methods or ["GET"]), handler))
        return handler

    return enter
