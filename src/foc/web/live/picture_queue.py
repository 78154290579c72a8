"""Pictures that are sent in are unpacked one at a time.

The largest takes half a gigabyte and several seconds. Side by side, a few would fill the laptop's memory, and the
threads that the plan, the faces and the search are made in.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def in_picture_queue(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_WORKER.submit(work))
