"""Setting a casebook in a process of its own, since typst keeps half a gigabyte of each year's book while it lives."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from foc.paper.casebook.book import Book
from foc.paper.casebook.pdf import pocket_book
from foc.paper.press import Press
from foc.rules import Refusal

from .jobs import Job

# Each attends one process, and they leave half of the cores to the game.
_BINDERS = ThreadPoolExecutor(max(1, min(3, (os.cpu_count() or 1) // 2)), "binder")


async def bound(book: Book, pictures: dict[str, bytes], language: str) -> bytes:
    return await asyncio.wrap_future(_BINDERS.submit(_set_apart, book, pictures, language))


def _set_apart(book: Book, pictures: dict[str, bytes], language: str) -> bytes:
    job = Job[bytes](partial(_set, book, pictures, language), load=bytes)
    job.ended.wait()
    if not isinstance(job.state, bytes):
        raise Refusal("fault", "The casebook could not be made. The Keeper's terminal may have the details.")
    return job.state


def _set(book: Book, pictures: dict[str, bytes], language: str, data: bytes = b"", progress: object = None) -> bytes:
    press = Press(language=language)
    return press.print(pocket_book(book, pictures, press.translate)).pdf
