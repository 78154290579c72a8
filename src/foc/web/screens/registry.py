"""Where the screens' modules enter their template helpers and their routes."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..hall import Handler

F = TypeVar("F", bound=Callable[..., Any])

HELPERS: dict[str, Callable[..., Any]] = {}
ROUTES: list[tuple[str, list[str], Handler]] = []


class Gone(LookupError):
    """What a page or a panel is about is not, or no longer, in this seat's view."""


def helper(function: F) -> F:
    """Templates call it by its name, without its first argument: the visit."""
    HELPERS[function.__name__] = function
    return function


def route(path: str, *methods: str) -> Callable[[Handler], Handler]:
    """Mounted under every seat's prefix, so the handler must check whose it is."""

    def enter(handler: Handler) -> Handler:
        ROUTES.append((path, list(methods or ["GET"]), handler))
        return handler

    return enter
