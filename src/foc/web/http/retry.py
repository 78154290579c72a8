"""Waiting for a campaign's file without making anyone else wait.

SQLite's own wait for another process would halt the event loop. A served campaign gives up at once, and the one request
that needs the file tries again.
"""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from foc.store.database import PATIENCE, FileTrouble

T = TypeVar("T")


async def retry_while_busy(work: Callable[[], T]) -> T:
    deadline = monotonic() + PATIENCE
    while True:
        try:
            return work()
        except FileTrouble as trouble:
            if trouble.rule != "busy" or monotonic() > deadline:
                raise
        await asyncio.sleep(0.05)
