"""What is done at the table but is no part of the game, and so never reaches the campaign's file."""

import asyncio
from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from foc.content import translator
from foc.store.restoring import restore

from .admission import LANGUAGE_COOKIE, admit, keep_token, readmit, require_owner, set_cookie
from .answers import Stale, answer, keeper_only, read_json
from .hall import Hall, hall_of
from .table import LiveTable
from .tokens import JOIN, OWNER, Holder, owner_token

TableAction = Literal["pause", "resume", "show-join", "hide-join", "new-join-code", "revoke", "admit", "turn-away"]
LibraryAction = Literal["open", "create", "create-demo"]
MishapAction = Literal["recover", "dismiss"]


class Action(Struct, frozen=True):
    action: Literal[TableAction, LibraryAction, MishapAction, "language"]
    target: str | None = None


async def act(request: Request) -> Response:
    hall, holder = hall_of(request), admit(request)
    asked = await read_json(request, Action, hall.limits.form_bytes)
    holder, action, target = readmit(hall, holder), asked.action, asked.target or ""
    if action == "language":
        return await _choose_language(request, holder, target)
    if action != "pause" and not holder.seat.is_keeper:
        raise keeper_only()
    if action == "open" or action == "create" or action == "create-demo":
        await switch(hall, holder, action, target)
        return answer({"go": f"{holder.base}/"})
    if action == "recover" or action == "dismiss":
        await _after_mishap(hall, action, target)
    else:
        _at_table(hall.open_table, action, target)
    response = answer({})
    if (action, target) == ("revoke", "keeper"):
        response = _renew_keeper(request, holder)
    hall.stir()
    return response


async def switch(hall: Hall, holder: Holder, action: LibraryAction, target: str) -> None:
    require_owner(holder)
    async with hall.switching:
        if action == "create-demo":
            path = await asyncio.to_thread(hall.library.create_demo)
        elif action == "create":
            path = await asyncio.to_thread(hall.library.create, target)
        elif hall.table and target == hall.table.path.name and not hall.table.campaign.is_adrift:
            return
        else:
            path = await asyncio.to_thread(hall.library.path, target)
        table = await asyncio.to_thread(hall.load, path)
        await hall.list_library()
        hall.set_table(table)


async def _after_mishap(hall: Hall, action: MishapAction, target: str) -> None:
    campaign = hall.open_table.campaign
    for mishap in campaign.mishaps:
        if mishap.backup and str(mishap.backup.number) == target:
            if action == "recover":
                await asyncio.to_thread(restore, campaign.path, mishap.backup.path)
                hall.catch_up()
            else:
                campaign.dismiss(mishap)


def _at_table(table: LiveTable, action: TableAction, target: str) -> None:
    match action:
        case "pause" | "resume":
            table.paused = action == "pause"
        case "show-join" | "hide-join":
            table.show_join = action == "show-join"
        case "new-join-code":
            table.tokens.revoke(JOIN, table.state)
            table.lobby.callers.clear()
        case "revoke":
            if target not in (place.id for place in table.tokens.places(table.state)):
                raise Stale("stale", "There is no such seat.")
            table.tokens.revoke(target, table.state)
        case "admit":
            is_tv = any(caller.id == target for caller in table.televisions.waiting)
            caller = (table.televisions if is_tv else table.lobby).knocking(target)
            caller.token = table.tokens.token(caller.seat)
        case "turn-away":
            table.lobby.knocking(target).turned_away = True


def _renew_keeper(request: Request, holder: Holder) -> Response:
    """Whoever shuts the other Keepers out stays in."""
    hall = hall_of(request)
    if holder.is_owner:
        hall.installation.revoke("", [OWNER])
    token = owner_token(hall.installation) if holder.is_owner else hall.open_table.tokens.token("keeper")
    response = answer({"go": f"{holder.base}/"})
    keep_token(request, response, token)
    return response


async def _choose_language(request: Request, holder: Holder, language: str) -> Response:
    await asyncio.to_thread(translator, language)  # refuses an unknown one, and reads its catalogue while play goes on
    response = answer({"go": f"{holder.base}/"})
    set_cookie(request, response, LANGUAGE_COOKIE, language, holder.base)
    return response
