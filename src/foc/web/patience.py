"""Waiting for a campaign's file without making anyone else wait.

All work on the open campaign happens on the event loop, so that nothing in the server races. SQLite's own wait for
another process would halt that loop; here it gives up at once, and the one request that needs the file tries again.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TypeVar

from foc.store import Campaign
from foc.store.database import PATIENCE, FileTrouble

T = TypeVar("T")


class ImpatientCampaign(Campaign):
    def __init__(self, db: sqlite3.Connection, path: Path | None, seed: int | None) -> None:
        super().__init__(db, path, seed)
        db.execute("PRAGMA busy_timeout = 10")


async def patiently(work: Callable[[], T]) -> T:
    deadline = monotonic() + PATIENCE
    while True:
        try:
            return work()
        except FileTrouble as trouble:
            if trouble.rule != "busy" or monotonic() > deadline:
                raise
        await asyncio.sleep(0.05)
