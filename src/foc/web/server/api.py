"""The game as JSON: views, commands, the log and completions."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.language.lexer import checked
from foc.campaign.language.parser import is_question
from foc.campaign.seats import Forbidden, Seat
from foc.campaign.state import State
from foc.campaign.views.shapes import View
from foc.content import translator
from foc.rules.refusal import Refusal
from foc.store import Receipt
from foc.web.http.limits import Limits, TooLarge, bounded
from foc.web.http.responses import Stale, answer, read_json, reading_request
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import admit, language_of, readmit
from foc.web.live.host import host_of
from foc.web.live.uploads import File, Uploads
from foc.web.render.expectations import is_current


class Order(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    line: str
    expect: str | None = None
    scene: str | None = None
    file: File | None = None
    ask: bool = False


class Reading(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1)] = 50
    before: Annotated[int, Meta(ge=1, le=2**62)] | None = None


@cache
def view_schema() -> dict[str, Any]:
    schema = msgspec.json.schema(View)
    for shape in schema["$defs"].values():
        shape.pop("additionalProperties", None)  # stored shapes are closed, but a later release's view may add keys
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


async def schema(request: Request) -> Response:
    return Response(msgspec.json.format(msgspec.json.encode(view_schema())) + b"\n", media_type="application/json")


async def view(request: Request) -> Response:
    host, holder, language = host_of(request), admit(request), language_of(request)
    table = host.open_table
    return answer(table.view(holder.seat, translator(language)))


async def _order(request: Request, seat: Seat, limits: Limits) -> Order:
    """A player's may be large only for the sake of a photograph."""
    if seat.is_keeper:
        return await read_json(request, Order, limits.keeper_command_bytes)
    body = await bounded(request, limits.picture_bytes if seat.character else limits.command_bytes).body()
    if len(body) > limits.command_bytes and b'"base64"' not in body:
        raise TooLarge(limits.command_bytes)
    with reading_request():
        return msgspec.json.decode(body, type=Order)


async def command(request: Request) -> Response:
    host, holder = host_of(request), admit(request)
    table, limits, translate = host.open_table, host.limits, translator(language_of(request))
    order = await _order(request, holder.seat, limits)
    if order.file and not holder.seat.is_keeper:
        host.sent_pictures.spend(holder.seat.id)
    shelf = Uploads(order.file)
    backups: list[Callable[[], Receipt]] = []

    def sender() -> Seat:
        seat = readmit(host, holder).seat
        if host.table is not table:
            raise _stale()
        return seat

    def carry_out() -> Receipt:
        seat = sender()
        scene = order.scene if seat.is_keeper else None

        def expect(state: State) -> Refusal | None:
            if scene and scene != state.focus:
                if scene not in (one.id for one in state.running_scenes()):
                    return _stale()
                state = state.focused_on(scene)
            views = (table.views(state, translate).of(seat, brief=brief) for brief in (True, False))
            return None if not order.expect or any(is_current(view, order.expect) for view in views) else _stale()

        do = partial(table.campaign.do, order.line, seat, id=order.id, shelf=shelf, translate=translate)
        return do(scene=scene, expect=expect, ask=order.ask, put_off=backups.append)

    def look_up(seat: Seat) -> Receipt:
        with table.campaign.opened_anew() as campaign:
            return campaign.do(order.line, seat, id=order.id, shelf=shelf, translate=translate)

    if is_question(order.line) and not (await table.at_hand()).is_adrift:  # some read the whole log
        receipt = await shelf.serve(lambda: asyncio.to_thread(look_up, sender()))
    else:
        receipt = await shelf.serve(lambda: retry_while_busy(carry_out))
    host.catch_up(first=holder.seat)
    for back_up in backups:
        async with host.switching:  # or two could take the same number
            receipt = await asyncio.to_thread(back_up)
    return answer(msgspec.to_builtins(receipt) | ({"file": shelf.written} if shelf.written else {}))


async def log(request: Request) -> Response:
    host, holder = host_of(request), admit(request)
    with reading_request():
        asked = msgspec.convert(dict(request.query_params), Reading, strict=False)
    if asked.before and not holder.seat.is_keeper:
        raise Forbidden("keeper-only", "Entry numbers are the Keeper's.")
    count, translate = min(asked.count, host.limits.log_lines), translator(language_of(request))
    lines = await retry_while_busy(
        lambda: host.open_table.campaign.log(readmit(host, holder).seat, count, translate, before=asked.before)
    )
    return answer({"log": lines})


async def complete(request: Request) -> Response:
    host, holder, line = host_of(request), admit(request), checked(request.query_params.get("line", ""))
    found = await retry_while_busy(lambda: host.open_table.campaign.complete(line, readmit(host, holder).seat))
    return answer({"completions": found})


def _stale() -> Stale:
    return Stale("stale", "That has changed since you saw it, so nothing was done.").instead("Have another look.")
