"""Scenarios that are being read, and those that lately were.

Reading is seconds of pure Python, which in a thread would slow the whole table, and could not be stopped part of the
way. So each has a process of its own, and a thread that listens to it.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Event, Lock, Thread
from typing import NamedTuple

from foc.rules import BadInput, HouseRules, Refusal
from foc.scenarios.reading import Contents, Read, read_scenario

_MOST_KEPT = 6


class Wanted(NamedTuple):
    hash: str
    pages: str
    house: HouseRules


class Underway(NamedTuple):
    """Counted in pages, or in notes."""

    done: int
    total: int


class Reading:
    """`load` gives the file's bytes, and `keep` is given them once they have proved readable."""

    def __init__(
        self, wanted: Wanted, file: str, title: str, load: Callable[[], bytes], keep: Callable[[bytes], object]
    ) -> None:
        self.wanted, self.file, self.title = wanted, file, title
        self.state: Underway | Refusal | Contents | Read = Underway(0, 0)
        self.ended = Event()
        self._process: BaseProcess | None = None
        self._lock = Lock()
        Thread(target=self._attend, args=(load, keep), daemon=True).start()

    def cancel(self) -> None:
        with self._lock:
            if isinstance(self.state, Underway):
                self.state = BadInput("cancelled", "The reading was cancelled.")
                if self._process:
                    self._process.kill()

    def _attend(self, load: Callable[[], bytes], keep: Callable[[bytes], object]) -> None:
        try:
            data = load()
            result = self._listen(data)
            if not isinstance(result, Refusal):
                keep(data)
            self._note(result)
        except Refusal as refusal:
            self._note(refusal)
        finally:
            self._note(_broken_off())
            self.ended.set()

    def _listen(self, data: bytes) -> Refusal | Contents | Read:
        context = multiprocessing.get_context("spawn")  # the only way on Windows, and the only safe one among threads
        ours, theirs = context.Pipe()
        with ours:
            with theirs, self._lock:
                if isinstance(self.state, Refusal):
                    return self.state
                self._process = process = context.Process(target=_read, args=(theirs,), daemon=True)
                process.start()
            try:
                ours.send((data, self.file, self.wanted.pages, self.title, self.wanted.house))
                while isinstance(news := ours.recv(), Underway):
                    self._note(news)
                result: Refusal | Contents | Read = news
            except (EOFError, OSError):  # it was killed, ran out of memory or met a fault
                result = _broken_off()
        process.join()
        return result

    def _note(self, state: Underway | Refusal | Contents | Read) -> None:
        with self._lock:
            if isinstance(self.state, Underway):
                self.state = state


def _broken_off() -> Refusal:
    return Refusal("fault", "The reading broke off. The Keeper's terminal may have the details.")


def _read(parent: Connection) -> None:
    """In the child. It ends with its next page if the server has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer
    with suppress(EOFError, ConnectionError):
        data, file, pages, title, house = parent.recv()
        try:
            parent.send(read_scenario(data, file, pages, title, house, lambda *done: parent.send(Underway(*done))))
        except Refusal as refusal:
            parent.send(refusal)


class Readings:
    """Used from the event loop alone."""

    def __init__(self) -> None:
        self._readings: list[Reading] = []  # oldest first
        self._told: list[object] = []

    def find(self, wanted: Wanted) -> Reading | None:
        return next((one for one in self._readings if one.wanted == wanted), None)

    def add(self, reading: Reading) -> Reading:
        """In place of any other of the same pages, and of the oldest."""
        others = [one for one in self._readings if one.wanted != reading.wanted][1 - _MOST_KEPT :]
        for one in self._readings:
            if one not in others:
                one.cancel()
        self._readings = [*others, reading]
        return reading

    def has_news(self) -> bool:
        """Since this was last asked."""
        told, self._told = self._told, [one.state for one in self._readings]
        return list(map(id, told)) != list(map(id, self._told))

    def close(self) -> None:
        for one in self._readings:
            one.cancel()
            one.ended.wait()
