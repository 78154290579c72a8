"""The game as JSON: views, commands, the log and completions."""

from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.language.lexer import checked
from foc.campaign.seats import Forbidden
from foc.campaign.state import State
from foc.campaign.views.shapes import View
from foc.rules.refusal import BadInput, Refusal
from foc.store import Receipt

from .admission import admit, language_of, readmit
from .answers import Stale, answer, read_json
from .hall import hall_of
from .patience import patiently
from .shelf import File, MemoryShelf


class Order(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    line: str
    expect: str | None = None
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
    hall, holder, language = hall_of(request), admit(request), language_of(request)
    table = hall.open_table
    return answer(table.view(holder.seat, hall.screens.translator(language), table.state))


async def command(request: Request) -> Response:
    hall, holder = hall_of(request), admit(request)
    table, limits, translate = hall.open_table, hall.limits, hall.screens.translator(language_of(request))
    most = limits.keeper_command_bytes if holder.seat.is_keeper else limits.command_bytes
    order = await read_json(request, Order, most)
    shelf = MemoryShelf(order.file)

    def carry_out() -> Receipt:
        sender = readmit(hall, holder)
        if hall.table is not table:
            raise _stale()

        def expect(state: State) -> Refusal | None:
            if not order.expect or hall.screens.is_current(table.view(sender.seat, translate, state), order.expect):
                return None
            return _stale()

        return table.campaign.do(
            order.line, sender.seat, id=order.id, shelf=shelf, translate=translate, expect=expect, ask=order.ask
        )

    receipt = await patiently(carry_out)
    hall.catch_up(with_others=False)
    return answer(msgspec.to_builtins(receipt) | ({"file": shelf.written} if shelf.written else {}))


async def log(request: Request) -> Response:
    hall, holder = hall_of(request), admit(request)
    try:
        asked = msgspec.convert(dict(request.query_params), Reading, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput("request", "The request cannot be read: {cause}.", cause=error) from None
    if asked.before and not holder.seat.is_keeper:
        raise Forbidden("keeper-only", "Entry numbers are the Keeper's.")
    count, translate = min(asked.count, hall.limits.log_lines), hall.screens.translator(language_of(request))
    lines = await patiently(
        lambda: hall.open_table.campaign.log(readmit(hall, holder).seat, count, translate, before=asked.before)
    )
    return answer({"log": lines})


async def complete(request: Request) -> Response:
    hall, holder, line = hall_of(request), admit(request), checked(request.query_params.get("line", ""))
    found = await patiently(lambda: hall.open_table.campaign.complete(line, readmit(hall, holder).seat))
    return answer({"completions": found})


def _stale() -> Stale:
    return Stale("stale", "That has changed since you saw it, so nothing was done.").instead("Have another look.")
