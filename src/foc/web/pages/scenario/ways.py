"""The ways by which a scenario is sent in: as a file, as a folder's files, or by asking for the sample."""

import asyncio
from collections.abc import Callable
from importlib.resources import files
from pathlib import PurePosixPath

import msgspec
from starlette.requests import Request

from foc.documents.readers.notes import WANTED, zipped
from foc.rules.chapters import Source
from foc.rules.names import MAX_NAME
from foc.scenarios.accepting import source_of
from foc.web.http.responses import reading_request
from foc.web.live.uploads import File

SAMPLE = "what-the-ice-kept.pdf"


def _zipped_folder(body: bytes) -> bytes:
    with reading_request():
        sent = {file.name: file.base64 for file in msgspec.json.decode(body, type=list[File])}
    names = sorted(sent, key=lambda name: PurePosixPath(name).parts)
    return zipped((name, sent[name] if WANTED.search(name) else None) for name in names)


# From a request's body to the source's bytes.
WAYS: dict[str, Callable[[bytes], bytes]] = {
    "file": bytes,
    "folder": _zipped_folder,
    "sample": lambda _: (files("foc.content") / "scenarios" / SAMPLE).read_bytes(),
}


async def sent_source(way: str, request: Request) -> tuple[Source, bytes]:
    name = SAMPLE if way == "sample" else request.query_params.get("file", "")[-MAX_NAME:]
    data = await asyncio.to_thread(WAYS[way], await request.body())
    return await asyncio.to_thread(source_of, data, name), data
