"""What is done at the table but is no part of the game, and so never reaches the campaign's log."""

import asyncio
from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from foc.content import translator
from foc.web.access.tokens import JOIN, OWNER, Holder, owner_token
from foc.web.http.responses import Stale, answer, keeper_only, read_json
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import LANGUAGE_COOKIE, admit, keep_token, readmit, require_owner, set_cookie
from foc.web.live.host import Host, host_of
from foc.web.live.table import LiveTable

TableAction = Literal["pause", "resume", "show-join", "hide-join", "new-join-code", "revoke", "admit", "turn-away"]
LibraryAction = Literal["open", "create", "create-demo"]
MishapAction = Literal["recover", "dismiss"]
LaptopAction = Literal["let-phones-join", "shut-phones-out", "copy-later"]


class Action(Struct, frozen=True):
    action: Literal[TableAction, LibraryAction, MishapAction, LaptopAction, "language", "read", "use-address"]
    target: str | None = None


async def act(request: Request) -> Response:
    host, holder = host_of(request), admit(request)
    asked = await read_json(request, Action, host.limits.form_bytes)
    holder, action, target = readmit(host, holder), asked.action, asked.target or ""
    if action == "language":
        return await _choose_language(request, holder, target)
    if action == "read":
        await retry_while_busy(lambda: host.open_table.campaign.mark_read(readmit(host, holder).seat, target))
        host.stir()
        return answer({})
    if action != "pause" and not holder.seat.is_keeper:
        raise keeper_only()
    if action == "open" or action == "create" or action == "create-demo":
        await switch(host, holder, action, target)
        return answer({"go": f"{holder.base}/"})
    if action == "recover" or action == "dismiss":
        await _after_mishap(host, action, target)
    elif action == "let-phones-join" or action == "shut-phones-out" or action == "copy-later":
        await _on_laptop(host, holder, action)
    elif action == "use-address":
        _use_address(host, target)
    else:
        _at_table(host.open_table, action, target)
    response = answer({})
    if (action, target) == ("revoke", "keeper"):
        response = _renew_keeper(request, holder)
    host.stir()
    return response


async def switch(host: Host, holder: Holder, action: LibraryAction, target: str) -> None:
    require_owner(holder)
    async with host.switching:
        if action == "create-demo":
            path = await asyncio.to_thread(host.library.create_demo)
        elif action == "create":
            path = await asyncio.to_thread(host.library.create, target)
        elif host.table and target == host.table.path.name and not (await host.table.at_hand()).is_adrift:
            return
        else:
            path = await asyncio.to_thread(host.library.path, target)
        table = await asyncio.to_thread(host.load, path)
        await host.list_library()
        host.set_table(table)


async def _on_laptop(host: Host, holder: Holder, action: LaptopAction) -> None:
    require_owner(holder)
    if action == "copy-later":
        host.second_folder.put_news_away()
    else:
        await host.let_phones_join(action == "let-phones-join")


async def _after_mishap(host: Host, action: MishapAction, target: str) -> None:
    table = host.open_table
    for mishap in (await table.at_hand()).mishaps:
        if mishap.backup and str(mishap.backup.number) == target:
            if action == "recover":
                async with host.switching:
                    await table.restore(mishap.backup.path)
                host.catch_up()
            else:
                table.campaign.dismiss(mishap)


def _use_address(host: Host, address: str) -> None:
    if address not in host.reach.choices:
        raise Stale("stale", "This computer no longer has that address.")
    host.reach.chosen = address


def _at_table(table: LiveTable, action: TableAction, target: str) -> None:
    match action:
        case "pause" | "resume":
            table.paused = action == "pause"
        case "show-join" | "hide-join":
            table.show_join = action == "show-join"
        case "new-join-code":
            table.tokens.revoke(JOIN, table.state)
            table.waiting_room.callers.clear()
        case "revoke":
            if target not in (place.id for place in table.tokens.places(table.state)):
                raise Stale("stale", "There is no such seat.")
            table.tokens.revoke(target, table.state)
        case "admit":
            is_tv = any(caller.id == target for caller in table.televisions.waiting)
            caller = (table.televisions if is_tv else table.waiting_room).knocking(target)
            caller.token = table.tokens.token(caller.seat)
        case "turn-away":
            table.waiting_room.knocking(target).turned_away = True


def _renew_keeper(request: Request, holder: Holder) -> Response:
    """Whoever shuts the other Keepers out stays in."""
    host = host_of(request)
    if holder.is_owner:
        host.installation.revoke("", [OWNER])
    token = owner_token(host.installation) if holder.is_owner else host.open_table.tokens.token("keeper")
    response = answer({"go": f"{holder.base}/"})
    keep_token(request, response, token)
    return response


async def _choose_language(request: Request, holder: Holder, language: str) -> Response:
    await asyncio.to_thread(translator, language)  # refuses an unknown one, and reads its catalogue while play goes on
    response = answer({})
    set_cookie(request, response, LANGUAGE_COOKIE, language, holder.base)
    return response
