"""The join code: it claims a free player's seat, starts an investigator, or knocks for one that has been taken."""

from collections.abc import Awaitable, Callable
from functools import wraps
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from foc.campaign.language.lexer import checked, quote
from foc.campaign.seats import SCREEN, Forbidden
from foc.campaign.sight import Sight, scene_on_screen
from foc.campaign.state import State
from foc.campaign.things import Person
from foc.content import translator
from foc.rules.names import MAX_NAME, fold
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase
from foc.web.access.tokens import same
from foc.web.access.waiting_room import Caller
from foc.web.http.limits import TooOften
from foc.web.http.responses import NotFound, Stale, discreet, read_form, status_of
from foc.web.http.retry import retry_while_busy
from foc.web.live.auth import device_of, held, keep_device, language_of, no_seat, show_in
from foc.web.live.host import Host, host_of
from foc.web.live.table import LiveTable
from foc.web.pages.plain import Choice, Join, Message, Waiting

from .routes import plain

Route = Callable[[Request], Awaitable[Response]]


def _with_a_way_back(route: Route) -> Route:
    """A refusal is told above the choices, with the typed name still there. Without the code there are none to show."""

    @wraps(route)
    async def answer(request: Request) -> Response:
        request.state.table, request.state.name = None, request.query_params.get("name", "")
        try:
            return await route(request)
        except Refusal as refusal:
            if "text/html" not in request.headers.get("accept", ""):
                raise
            problem, status = discreet(refusal).say_untyped(translator(language_of(request))), status_of(refusal)
        if request.state.table:
            return _choices(request, request.state.table, problem, status)
        retry = f"{_address(request)}?{urlencode({'another': '', 'name': request.state.name})}"
        return plain(request, Message(heading=Phrase("That did not work"), text=problem, retry=retry), status)

    return answer


@_with_a_way_back
async def offer(request: Request) -> Response:
    table = _table_behind_code(request)
    living = {one.id for one in table.state.investigators()}
    for holder in held(request):
        if holder.seat.character in living and "another" not in request.query_params:
            return RedirectResponse(f"{holder.base}/", 303)
    return _choices(request, table)


@_with_a_way_back
async def choose(request: Request) -> Response:
    host, phone = host_of(request), device_of(request)
    form = await read_form(request, host.limits.form_bytes)
    request.state.name = form.get("name", "")

    def call() -> Caller:
        table = _table_behind_code(request)
        if seat := form.get("seat"):
            caller = _ask_for(host, table, phone, seat)
        else:
            caller = _start_investigator(host, table, phone, " ".join(checked(request.state.name).split()))
        table.waiting_room.callers[phone] = caller
        return caller

    caller = await retry_while_busy(call)
    host.stir(keeper_only=True)
    if holder := host.holder(caller.token):
        return show_in(request, holder)
    response = RedirectResponse(f"{request.url.path}/waiting", 303)
    keep_device(request, response, phone)
    return response


@_with_a_way_back
async def wait(request: Request) -> Response:
    host, table = host_of(request), _table_behind_code(request)
    caller = table.waiting_room.hear(device_of(request))
    names = {person.id: person.name for person in _party(table)}
    back = _address(request)
    if caller is None or caller.seat not in names:
        return RedirectResponse(back, 303)
    if caller.turned_away:
        raise Forbidden("turned-away", "The Keeper did not let you take that seat.")
    if not caller.token:
        return plain(request, Waiting(name=names[caller.seat], back=back))
    if holder := host.holder(caller.token):
        return show_in(request, holder)
    raise no_seat()


def _choices(request: Request, table: LiveTable, problem: str = "", status: int = 200) -> Response:
    tokens, state = table.tokens, table.state
    seats = [
        Choice(one.id, one.name, one.high_concept, tokens.is_claimed(one.id, state), tokens.needs_nod(one.id, state))
        for one in _party(table)
    ]
    page = Join(
        title=state.game.title,
        seats=seats,
        may_create=len(seats) < host_of(request).limits.investigators,
        address=_address(request),
        problem=problem,
        name=request.state.name,
    )
    response = plain(request, page, status)
    keep_device(request, response, device_of(request))
    return response


def _party(table: LiveTable) -> list[Person]:
    """As anyone knows it: a death out of earshot is no news for the door."""
    return Sight(table.state, SCREEN).investigators()


def _address(request: Request) -> str:
    return f"/join/{request.path_params['code']}"


def _table_behind_code(request: Request) -> LiveTable:
    host, address = host_of(request), request.client.host if request.client else ""
    host.join_requests.spend(address)
    host.wrong_codes.require(address)
    if host.table is None or not same(request.path_params["code"].lower(), host.table.tokens.join_code):
        host.wrong_codes.spend(address)
        raise NotFound("join-code", "This join code is not the table's.").instead("Scan the one that the Keeper shows.")
    host.catch_up()
    request.state.table = host.table
    return host.table


def _ask_for(host: Host, table: LiveTable, phone: str, seat: str) -> Caller:
    if seat not in (person.id for person in _party(table)):
        raise Stale("stale", "That investigator is no longer at the table.")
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
    earlier, before = table.waiting_room.hear(phone), {one.id: fold(one.name) for one in _party(table)}
    if earlier and host.holder(earlier.token) and before.get(earlier.seat) == fold(name):
        return earlier

    def has_room(state: State) -> Refusal | None:
        if state is not table.state:
            return Stale("stale", "The table changed just then.").instead("Try again.")
        if len(before) >= host.limits.investigators:
            return Forbidden("table-full", "The table is full.").instead("The Keeper can still add an investigator.")
        return None

    if not scene_on_screen(table.state):
        refusal = Forbidden("out-of-earshot", "Every scene is out of earshot just now.")
        raise refusal.instead("The Keeper can still add an investigator.")
    table.campaign.do(f"investigator add {quote(name)}", expect=has_room)
    host.catch_up()
    added = (one.id for one in table.state.investigators() if one.id not in before and fold(one.name) == fold(name))
    return _ask_for(host, table, phone, next(added, ""))
