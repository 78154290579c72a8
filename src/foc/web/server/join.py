"""The join code: it claims a free player's seat, starts an investigator, or knocks for one that has been taken."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from foc.campaign.language.lexer import checked, quote
from foc.campaign.seats import Forbidden
from foc.campaign.state import State
from foc.rules.names import MAX_NAME, fold
from foc.rules.refusal import BadInput, Refusal
from foc.web.access.tokens import same
from foc.web.access.waiting_room import Caller
from foc.web.http.limits import TooOften
from foc.web.http.responses import NotFound, Stale, read_form
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import device_of, held, keep_device, no_seat, show_in
from foc.web.live.host import Host, host_of
from foc.web.live.table import LiveTable
from foc.web.pages.plain import Choice, Join, Waiting

from .routes import plain


async def offer(request: Request) -> Response:
    host, table = host_of(request), _table_behind_code(request)
    living = table.state.investigators()
    for holder in held(request):
        if holder.seat.character in {one.id for one in living} and "another" not in request.query_params:
            return RedirectResponse(f"{holder.base}/", 303)
    tokens, state = table.tokens, table.state
    seats = [
        Choice(one.id, one.name, one.high_concept, tokens.is_claimed(one.id, state), tokens.needs_nod(one.id, state))
        for one in living
    ]
    may_create = len(living) < host.limits.investigators
    response = plain(request, Join(title=table.state.game.title, seats=seats, may_create=may_create))
    keep_device(request, response, device_of(request))
    return response


async def choose(request: Request) -> Response:
    host, phone = host_of(request), device_of(request)
    form = await read_form(request, host.limits.form_bytes)

    def call() -> Caller:
        table = _table_behind_code(request)
        if seat := form.get("seat"):
            caller = _ask_for(host, table, phone, seat)
        else:
            caller = _start_investigator(host, table, phone, " ".join(checked(form.get("name", "")).split()))
        table.waiting_room.callers[phone] = caller
        return caller

    caller = await retry_while_busy(call)
    host.stir(keeper_only=True)
    if holder := host.holder(caller.token):
        return show_in(request, holder)
    response = RedirectResponse(f"{request.url.path}/waiting", 303)
    keep_device(request, response, phone)
    return response


async def wait(request: Request) -> Response:
    host, table = host_of(request), _table_behind_code(request)
    caller = table.waiting_room.hear(device_of(request))
    names = {person.id: person.name for person in table.state.investigators()}
    back = request.url.path.removesuffix("/waiting")
    if caller is None or caller.seat not in names:
        return RedirectResponse(back, 303)
    if caller.turned_away:
        raise Forbidden("turned-away", "The Keeper did not let you take that seat.")
    if not caller.token:
        return plain(request, Waiting(name=names[caller.seat], back=back))
    if holder := host.holder(caller.token):
        return show_in(request, holder)
    raise no_seat()


def _table_behind_code(request: Request) -> LiveTable:
    host, address = host_of(request), request.client.host if request.client else ""
    host.join_requests.spend(address)
    host.wrong_codes.require(address)
    if host.table is None or not same(request.path_params["code"].lower(), host.table.tokens.join_code):
        host.wrong_codes.spend(address)
        raise NotFound("join-code", "This join code is not the table's.").instead("Scan the one that the Keeper shows.")
    host.catch_up()
    return host.table


def _ask_for(host: Host, table: LiveTable, phone: str, seat: str) -> Caller:
    if seat not in (person.id for person in table.state.investigators()):
        raise Stale("stale", "That investigator is no longer at the table.").instead("Go back and choose again.")
    if not table.tokens.needs_nod(seat, table.state):
        return Caller(seat, table.tokens.token(seat))
    earlier = table.waiting_room.hear(phone)
    if earlier and earlier.seat == seat and (earlier in table.waiting_room.waiting or host.holder(earlier.token)):
        return earlier
    if len(table.waiting_room.waiting) >= host.limits.knocks:
        raise TooOften(60)
    return Caller(seat)


def _start_investigator(host: Host, table: LiveTable, phone: str, name: str) -> Caller:
    if not 0 < len(name) <= MAX_NAME:
        raise BadInput("name", "Give your investigator a name of up to {n} characters.", n=MAX_NAME)
    earlier, before = table.waiting_room.hear(phone), {one.id: fold(one.name) for one in table.state.investigators()}
    if earlier and host.holder(earlier.token) and before.get(earlier.seat) == fold(name):
        return earlier

    def has_room(state: State) -> Refusal | None:
        if state is not table.state:
            return Stale("stale", "The table changed just then.").instead("Go back and try again.")
        if len(before) >= host.limits.investigators:
            return Forbidden("table-full", "The table is full.").instead("The Keeper can still add an investigator.")
        return None

    table.campaign.do(f"investigator add {quote(name)}", expect=has_room)
    host.catch_up()
    added = (one.id for one in table.state.investigators() if one.id not in before and fold(one.name) == fold(name))
    return _ask_for(host, table, phone, next(added, ""))
