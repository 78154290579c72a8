"""Backups, restore, export and import, for a Keeper who never types. The slow work is done in a thread."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from foc.rules.refusal import Refusal
from foc.rules.words import Phrase
from foc.store import Campaign, backups, exporting, restoring
from foc.store.backups import Backup
from foc.web.http.responses import NotFound, answer, keeper_only, read_json
from foc.web.live.auth import readmit, require_owner
from foc.web.live.campaign_folder import CampaignFolder
from foc.web.live.host import host_of
from foc.web.live.visit import Visit

from .registry import helper, route


class _Chosen(Struct):
    name: str


@helper
def kept_backups(visit: Visit) -> list[Backup]:
    return backups.listed(visit.campaign.path) if visit.seat.is_keeper and visit.campaign.path else []


@route("/backups", "POST")
async def back_up(request: Request, visit: Visit) -> Response:
    campaign, held = _campaign(visit), hall_of(request).open_table.campaign
    made = held.back_up() if held.is_adrift else await asyncio.to_thread(backups.back_up, campaign)
    return _done(request, visit, Phrase("Backed up to {file}", file=made.path))


@route("/backups/{name}")
async def download(request: Request, visit: Visit) -> Response:
    backup = _backup(visit, request.path_params["name"])
    return FileResponse(backup.path, filename=f"{_campaign(visit).stem}_{backup.path.name}")


@route("/restore", "POST")
async def restore(request: Request, visit: Visit) -> Response:
    campaign = _campaign(visit)
    backup = _backup(visit, (await read_json(request, _Chosen, host_of(request).limits.form_bytes)).name)
    readmit(host_of(request), request.state.holder)
    await asyncio.to_thread(restoring.restore, campaign, backup.path)
    told = Phrase("The campaign is back at entry {n}. What it replaced is the newest backup.", n=backup.entry)
    return _done(request, visit, told)


@route("/export.json")
async def export(request: Request, visit: Visit) -> Response:
    campaign, folder = _campaign(visit), TemporaryDirectory()
    try:
        source, held = campaign, hall_of(request).open_table.campaign
        if held.is_adrift:
            held.save_as(source := Path(folder.name, campaign.name))
        await asyncio.to_thread(exporting.export, source, path := Path(folder.name, "export.json"))
    except BaseException:
        folder.cleanup()
        raise
    return FileResponse(path, filename=f"{campaign.stem}.json", background=BackgroundTask(folder.cleanup))


@route("/import", "POST")
async def import_(request: Request, visit: Visit) -> Response:
    """The body is the file. It becomes a campaign of its own, and the open one stays open."""
    require_owner(request.state.holder)
    host = host_of(request)
    with TemporaryDirectory() as folder:
        with (sent := Path(folder, "sent")).open("wb") as file:
            async for piece in request.stream():
                file.write(piece)
        readmit(host_of(request), request.state.holder)
        async with host.switching:
            title = await asyncio.to_thread(_adopt, sent, visit.query.get("name", "")[:200], host.library)
    await host.list_library()
    return _done(request, visit, Phrase("“{title}” is now among your campaigns.", title=title))


def _adopt(sent: Path, name: str, library: CampaignFolder) -> str:
    path = library.free_path(Path(name).stem)
    try:
        exporting.import_(sent, path)
    except Refusal as refusal:
        if name and refusal.problem.facts.get("file") == sent:
            refusal.problem.facts["file"] = name  # as the Keeper knows it
        raise
    with Campaign.open(path) as campaign:
        return campaign.state.game.title


def _campaign(visit: Visit) -> Path:
    if not visit.seat.is_keeper or not visit.campaign.path:
        raise keeper_only()
    return visit.campaign.path


def _backup(visit: Visit, name: str) -> Backup:
    """A name is only ever compared with the folder's own, never made into a path."""
    for backup in backups.listed(_campaign(visit)):
        if backup.path.name == name:
            return backup
    raise NotFound("no-backup", "That backup is no longer there.")


def _done(request: Request, visit: Visit, told: Phrase) -> Response:
    host = host_of(request)
    host.stir(keeper_only=True)
    return answer({"told": [told.say(host.screens.translator(visit.language))]})
