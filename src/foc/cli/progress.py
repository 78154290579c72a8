"""Showing how far the reading of a document has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only for a document of several parts, and only on a terminal."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def advance(done: int, parts: int) -> None:
            if not bars:
                hidden = parts < 2 or not sys.stderr.isatty()
                bar = click.progressbar(length=parts, label="Reading", show_pos=True, file=sys.stderr, hidden=hidden)
                bars.append(stack.enter_context(bar))
            bars[0].update(done - bars[0].pos)

        yield advance
