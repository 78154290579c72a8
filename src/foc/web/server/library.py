"""The owner's own pages, which need no open campaign: the welcome, the second folder, and closing the table."""

import asyncio
from pathlib import Path, PurePath

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from foc.campaign.state import State
from foc.rules import Refusal
from foc.scenarios.reading import Read
from foc.web.access.proof import proof
from foc.web.access.tokens import Holder
from foc.web.http.limits import bounded
from foc.web.http.responses import answer, no_page, read_form
from foc.web.live.auth import admit, language_of, readmit, require_owner
from foc.web.live.host import POLL_SECONDS, Host, host_of
from foc.web.live.readings import Reading, Wanted
from foc.web.live.visit import KeeperVisit, visit_of
from foc.web.pages.keeper.safekeeping import adopt
from foc.web.pages.plain import Campaigns, Closed
from foc.web.pages.plain.folders import folders_page
from foc.web.pages.scenario.desk import Desk, address
from foc.web.pages.scenario.ways import WAYS, sent_source

from .actions import switch
from .routes import LIBRARY, plain


def _owner(request: Request) -> tuple[Host, Holder]:
    require_owner(holder := admit(request))
    return host_of(request), holder


async def welcome(request: Request) -> Response:
    host, _ = _owner(request)
    await host.list_library()
    page = Campaigns(
        campaigns=host.campaigns(),
        wrecks=await asyncio.to_thread(host.library.wrecks),
        folder=str(host.library.folder),
        second_folder=str(host.second_folder.path or ""),
        lan=host.reach.lan,
    )
    return plain(request, page)


async def choose(request: Request) -> Response:
    host, holder = _owner(request)
    form = await read_form(request, host.limits.form_bytes)
    readmit(host, holder)
    if "phones" in form:
        await host.let_phones_join(form["phones"] == "on")
        return RedirectResponse(LIBRARY, 303)
    if "close" in form:
        await host.close_table()
        return plain(request, Closed(trouble=host.second_folder.trouble))
    if "demo" in form:
        await switch(host, holder, "create-demo", "")
    elif "mend" in form:
        async with host.switching:
            await asyncio.to_thread(host.library.mend, form["mend"])
        await switch(host, holder, "open", form["mend"])
    elif "open" in form:
        await switch(host, holder, "open", form["open"])
    else:
        await switch(host, holder, "create", form.get("create", ""))
    return RedirectResponse(f"{holder.base}/", 303)


async def import_(request: Request) -> Response:
    """The body is the file, which becomes the open campaign."""
    host, holder = _owner(request)
    path = await adopt(bounded(request, host.limits.campaign_bytes), host)
    await switch(host, holder, "open", path.name)
    return answer({"go": f"{holder.base}/"})


async def begin_with_scenario(request: Request) -> Response:
    """It is read first, so that the campaign has its title, and a file that cannot be read leaves none behind."""
    host, holder = _owner(request)
    if (way := request.path_params["way"]) not in WAYS:
        raise no_page()
    source, data = await sent_source(way, bounded(request, host.limits.keeper_upload_bytes))
    wanted = Wanted(source.hash, "", State().house)  # as the new campaign's review will ask for it
    reading = host.readings.add(Reading(wanted, source.file, "", lambda: data, keep=lambda _: None))
    while not reading.ended.is_set():
        await asyncio.sleep(POLL_SECONDS)
    if isinstance(read := reading.state, Refusal):
        raise read
    title = read.proposal.title if isinstance(read, Read) else PurePath(source.file).stem.replace("_", " ")
    await switch(host, readmit(host, holder), "create", title)
    visit = visit_of(host, holder.seat, language_of(request))
    assert isinstance(visit, KeeperVisit)
    desk = Desk(visit, source.hash)
    await asyncio.to_thread(desk.keep, desk.review, data)
    return answer({"go": f"scenario{address(source.hash)}"})


async def folders(request: Request) -> Response:
    host, holder = _owner(request)
    if request.method != "POST":
        within, back = request.query_params.get("in", ""), f"{holder.base}/house" if host.table else LIBRARY
        return plain(request, await asyncio.to_thread(folders_page, within, host.second_folder.path, back))
    chosen = (await read_form(request, host.limits.form_bytes)).get("folder", "")
    readmit(host, holder)
    if chosen and not await asyncio.to_thread(lambda: Path(chosen).is_absolute() and Path(chosen).is_dir()):
        raise no_page()
    await host.second_folder.choose(Path(chosen) if chosen else None)
    host.stir(keeper_only=True)
    return RedirectResponse(f"{holder.base}/house" if host.table else LIBRARY, 303)


async def prove(request: Request) -> Response:
    host = host_of(request)
    if host.is_closing:
        raise no_page()
    return PlainTextResponse(proof(host.installation, host.reach.port, request.query_params.get("challenge", "")))
