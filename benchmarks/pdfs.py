"""Times the reading of a long book against a short one, and against PDFium's bare extraction."""

import io
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import pypdfium2  # type: ignore[import-untyped]

from foc.documents.reading import read_document
from foc.scenarios.survey import survey

from .figures import Figure, ratio, side_by_side

MOST_MEGABYTES = 500


def book(pages: int) -> bytes:
    """The shipped scenario's pages of text, over and over."""
    scenario = pypdfium2.PdfDocument((files("foc.content") / "scenarios" / "what-the-ice-kept.pdf").read_bytes())
    whole = pypdfium2.PdfDocument.new()
    whole.import_pages(scenario, [1 + page % (len(scenario) - 1) for page in range(pages)])
    whole.save(saved := io.BytesIO())
    return saved.getvalue()


def read(data: bytes) -> object:
    """As far as its stat blocks, checks and losses."""
    return survey(read_document(data))


def extract(data: bytes) -> None:
    """Each page's text, and each character's box."""
    for page in pypdfium2.PdfDocument(data):
        text = page.get_textpage()
        text.get_text_range()
        for index in range(text.count_chars()):
            text.get_charbox(index)


def peak_megabytes(data: bytes) -> float:
    """Of a process that does nothing else."""
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, "book.pdf")).write_bytes(data)
        told = subprocess.run([sys.executable, "-m", __name__, file], capture_output=True, check=True, text=True)
    return int(re.findall(r"VmHWM:\s*(\d+)", told.stdout)[0]) / 1000


def measure() -> Iterator[Figure]:
    short, long = book(30), book(300)
    few, many, bare = side_by_side([partial(read, short), partial(read, long), partial(extract, long)], 3, process_time)
    yield ratio("reading a PDF of 300 pages", many, few, "30 pages", 12)
    yield ratio("the same", many, bare, "PDFium's bare extraction", 10)
    peak = peak_megabytes(long)
    yield Figure("its memory", f"under {MOST_MEGABYTES} MB", f"{peak:.0f} MB", peak < MOST_MEGABYTES)


if __name__ == "__main__":
    read(Path(sys.argv[1]).read_bytes())
    print(Path("/proc/self/status").read_text())
