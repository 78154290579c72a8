"""Reading a file in a process of its own, with a thread that listens to it.

Reading is seconds of pure Python, which in a thread would slow the whole table, and could not be stopped part of the
way.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Event, Lock, Thread
from typing import Generic, NamedTuple, TypeVar

from foc.rules import BadInput, Refusal
from foc.rules.words import Phrase

T = TypeVar("T")


class Underway(NamedTuple):
    """Counted in pages, or in notes."""

    done: int
    total: int


class Job(Generic[T]):
    """`read`, which is pickled, gets the bytes that `load` gives, and `progress`. `keep` gets them if it succeeds."""

    def __init__(
        self, read: Callable[..., T], load: Callable[[], bytes], keep: Callable[[bytes], object] = lambda data: None
    ) -> None:
        self.state: Underway | Refusal | T = Underway(0, 0)
        self.ended = Event()
        self._read = read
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

    def _listen(self, data: bytes) -> Refusal | T:
        context = multiprocessing.get_context("spawn")  # the only way on Windows, and the only safe one among threads
        ours, theirs = context.Pipe()
        with ours:
            with theirs, self._lock:
                if isinstance(self.state, Refusal):
                    return self.state
                self._process = process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
            try:
                ours.send((self._read, data))
                while isinstance(news := ours.recv(), Underway):
                    self._note(news)
                result: Refusal | T = news
            except (EOFError, OSError):  # it was killed, ran out of memory or met a fault
                result = _broken_off()
        process.join()
        return result

    def _note(self, state: Underway | Refusal | T) -> None:
        with self._lock:
            if isinstance(self.state, Underway):
                self.state = state


def fault(what: Phrase) -> Refusal:
    return Refusal("fault", "{what} Any details are in the Keeper's terminal, or in the app's file app.log.", what=what)


def _broken_off() -> Refusal:
    return fault(Phrase("The reading broke off."))


def _work(parent: Connection) -> None:
    """In the child. It ends with its next page if the server has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer
    with suppress(EOFError, ConnectionError):
        read, data = parent.recv()
        try:
            parent.send(read(data, progress=lambda *done: parent.send(Underway(*done))))
        except Refusal as refusal:
            parent.send(refusal)
