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
from foc.store import backups, exporting
from foc.store.backups import Backup
from foc.web.http.responses import NotFound, answer, read_json
from foc.web.live.auth import readmit, require_owner
from foc.web.live.campaign_folder import CampaignFolder
from foc.web.live.host import Host
from foc.web.live.visit import KeeperVisit

from ..site import Endpoint


class _Chosen(Struct):
    name: str


async def back_up(request: Request, visit: KeeperVisit) -> Response:
    campaign, held = visit.table.path, visit.table.campaign
    async with visit.host.switching:  # or two could take the same number
        made = held.back_up() if held.is_adrift else await asyncio.to_thread(backups.back_up, campaign)
    return _done(visit, Phrase("Backed up to {file}", file=made.path))


async def download(request: Request, visit: KeeperVisit) -> Response:
    backup = _backup(visit, request.path_params["name"])
    return FileResponse(backup.path, filename=f"{visit.table.path.stem}_{backup.path.name}")


async def restore(request: Request, visit: KeeperVisit) -> Response:
    backup = _backup(visit, (await read_json(request, _Chosen, visit.host.limits.form_bytes)).name)
    readmit(visit.host, request.state.holder)
    async with visit.host.switching:
        await visit.table.restore(backup.path)
    told = Phrase("The campaign is back at entry {n}. What it replaced is the newest backup.", n=backup.entry)
    return _done(visit, told)


async def export(request: Request, visit: KeeperVisit) -> Response:
    campaign, folder = visit.table.path, TemporaryDirectory()
    try:
        source, held = campaign, visit.table.campaign
        if held.is_adrift:
            held.save_as(source := Path(folder.name, campaign.name))
        await asyncio.to_thread(exporting.export, source, path := Path(folder.name, "export.json"))
    except BaseException:
        folder.cleanup()
        raise
    return FileResponse(path, filename=f"{campaign.stem}.json", background=BackgroundTask(folder.cleanup))


async def import_(request: Request, visit: KeeperVisit) -> Response:
    """The body is the file. It becomes a campaign of its own, and the open one stays open."""
    require_owner(request.state.holder)
    path = await adopt(request, visit.host)
    await visit.host.list_library()
    title = next(one.title for one in visit.host.campaigns() if one.name == path.name)
    return _done(visit, Phrase("“{title}” is now among your campaigns.", title=title))


async def adopt(request: Request, host: Host) -> Path:
    folder = TemporaryDirectory()
    try:
        with (sent := Path(folder.name, "sent")).open("wb") as file:
            async for piece in request.stream():
                await asyncio.to_thread(file.write, piece)
        readmit(host, request.state.holder)
        async with host.switching:
            return await asyncio.to_thread(_adopt, sent, request.query_params.get("name", "")[:200], host.library)
    finally:
        await asyncio.to_thread(folder.cleanup)


def _adopt(sent: Path, name: str, library: CampaignFolder) -> Path:
    path = library.free_path(Path(name).stem)
    try:
        exporting.import_(sent, path)
    except Refusal as refusal:
        if name and refusal.problem.facts.get("file") == sent:
            refusal.problem.facts["file"] = name  # as the Keeper knows it
        raise
    return path


def _backup(visit: KeeperVisit, name: str) -> Backup:
    """A name is only ever compared with the folder's own, never made into a path."""
    for backup in backups.listed(visit.table.path):
        if backup.path.name == name:
            return backup
    raise NotFound("no-backup", "That backup is no longer there.")


def _done(visit: KeeperVisit, told: Phrase) -> Response:
    visit.host.stir(keeper_only=True)
    return answer({"told": [told.say(visit.translate)]})


ENDPOINTS = [
    Endpoint("backups", back_up, "POST"),
    Endpoint("backups/{name}", download),
    Endpoint("restore", restore, "POST"),
    Endpoint("export.json", export),
    Endpoint("import", import_, "POST", takes_a_campaign=True),
]
