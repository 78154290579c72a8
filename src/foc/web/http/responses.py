"""JSON in and out, and the status that goes with each refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.seats import Forbidden
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Translate, english
from foc.store.campaign import IdReused
from foc.store.database import FileTrouble

from .limits import TooLarge, TooOften, bounded

T = TypeVar("T")


class NoSeat(Refusal):
    """No valid token."""


class NotFound(BadInput):
    pass


class Stale(Refusal):
    """The sender saw a table that has since changed."""


_STATUSES = {
    NoSeat: 401,
    Forbidden: 403,
    NotFound: 404,
    IdReused: 409,
    Stale: 409,
    TooLarge: 413,
    TooOften: 429,
    FileTrouble: 503,
    BadInput: 400,
    Refusal: 422,
}


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refuse(refusal: Refusal, translate: Translate = english, status: int | None = None) -> Response:
    chapter = refusal.chapter and translate(refusal.chapter)
    said = {"rule": refusal.rule, "message": refusal.say(translate), "chapter": chapter}
    if refusal.hint:
        said["untyped"] = refusal.say_untyped(translate)
    response = answer(said | {"remedy": refusal.remedy}, status or status_of(refusal))
    if isinstance(refusal, TooOften):
        response.headers["Retry-After"] = str(refusal.wait)
    if isinstance(refusal, NoSeat):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def discreet(refusal: Refusal) -> Refusal:
    """As anyone but the Keeper may hear it: the paths and entry numbers in a file's trouble are the Keeper's."""
    if isinstance(refusal, FileTrouble):
        return FileTrouble(refusal.rule, "The Keeper's computer cannot use its files just now. Nothing was changed.")
    return refusal


async def read_json(request: Request, shape: type[T], most: int) -> T:
    body = await bounded(request, most).body()
    with reading_request():
        return msgspec.json.decode(body, type=shape)


@contextmanager
def reading_request() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput("request", "The request cannot be read: {cause}.", cause=error) from None


async def read_form(request: Request, most: int) -> dict[str, str]:
    return dict(parse_qsl((await bounded(request, most).body()).decode(errors="replace"), keep_blank_values=True))


def keeper_only() -> Forbidden:
    return Forbidden("keeper-only", "Only the Keeper can do that.")


def no_page() -> NotFound:
    return NotFound("no-page", "There is no such page.")
