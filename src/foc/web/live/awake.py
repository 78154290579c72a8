"""Keeping the laptop from falling asleep, which would take the phones and the TV with it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack

WakeLock = Callable[[], AbstractContextManager[object]]


def system_wake_lock() -> AbstractContextManager[object]:
    """The screen may still dim and lock. A system that has no such service is left as it is."""
    from wakepy import keep

    return keep.running(on_fail="pass")


class Awake:
    def __init__(self, wake_lock: WakeLock) -> None:
        self._wake_lock, self._held, self._is_kept = wake_lock, ExitStack(), False
        self._thread = ThreadPoolExecutor(1, "awake")  # asking can be slow, and the thread that asked must let go

    async def keep(self, is_wanted: bool) -> None:
        if is_wanted != self._is_kept:
            self._is_kept = is_wanted
            await asyncio.wrap_future(self._thread.submit(self._take if is_wanted else self._held.close))

    def close(self) -> None:
        self._thread.submit(self._held.close)
        self._thread.shutdown()

    def _take(self) -> None:
        self._held.enter_context(self._wake_lock())
