"""Making a casebook's PDF in a child process, since typst never gives back its half a gigabyte for each year."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from foc.paper.casebook.book import Book
from foc.paper.casebook.pdf import pocket_book
from foc.paper.press import Press
from foc.rules.words import Phrase

from .jobs import Job, fault

# Each thread waits for one process, and they leave half of the cores to the game.
_POOL = ThreadPoolExecutor(max(1, min(3, (os.cpu_count() or 1) // 2)), "pdf")


async def casebook_pdf(book: Book, pictures: dict[str, bytes], language: str) -> bytes:
    return await asyncio.wrap_future(_POOL.submit(_in_a_process, book, pictures, language))


def _in_a_process(book: Book, pictures: dict[str, bytes], language: str) -> bytes:
    job = Job[bytes](partial(_print, book, pictures, language), load=bytes)
    job.ended.wait()
    if not isinstance(job.state, bytes):
        raise fault(Phrase("The casebook could not be made."))
    return job.state


def _print(book: Book, pictures: dict[str, bytes], language: str, data: bytes = b"", progress: object = None) -> bytes:
    """A `Job` passes the last two."""
    press = Press(language=language)
    return press.print(pocket_book(book, pictures, press.translate)).pdf
