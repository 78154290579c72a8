"""Bytes from and to the disk, and bytes as text."""

import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import fsync
from pathlib import Path

from foc.rules import BadInput

from .faults import unreadable

AnyPath = str | os.PathLike[str]

MOST_BYTES = 1_000_000

_UTFS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = (*_UTFS, "cp1252", "cp1250")  # a guess among more code pages turns Åsa into Ĺsa
_ESCAPE = re.compile(r"(\\(?:[bfnrt]|u[0-9a-fA-F]{4}))")  # an accent that follows one must not join its last letter


def decode(data: bytes, source: str = "") -> str:
    """A typed file's text, with plain line ends and composed letters."""
    if len(data) > MOST_BYTES:
        raise unreadable(source, BadInput("too-large", "The file is larger than {n:,} bytes.", n=MOST_BYTES))
    text = as_text(data, source).lstrip("\ufeff").rstrip("\x1a")
    parts = _ESCAPE.split(re.sub(r"\r{1,2}\n|\r", "\n", text))
    return "".join(unicodedata.normalize("NFC", part) for part in parts)


def as_text(data: bytes, source: str = "") -> str:
    """Bytes of any size as text, letter for letter."""
    import chardet  # slow to load, and most commands read no text

    found = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding=None, max_bytes=len(data) + 1)
    if found["encoding"]:
        with suppress(UnicodeDecodeError):  # cut off in the middle of a letter
            return data.decode(found["encoding"])
    refusal = BadInput("encoding", "This is not plain text in a known encoding.")
    raise unreadable(source, refusal.instead("Save it as plain text, in UTF-8."))


def read_bytes(path: AnyPath, most: int = MOST_BYTES) -> bytes:
    """A file's bytes, or as many as show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        refusal = BadInput("no-file", "There is no such file.")
    except OSError as error:
        folder = BadInput("no-file", "This is a folder, not a file.")
        refusal = folder if Path(path).is_dir() else BadInput("no-file", "{cause}.", cause=error.strerror)
    raise unreadable(str(path), refusal)


def write_new(path: AnyPath, data: bytes) -> None:
    """Write a file whole or not at all, and never over another."""
    with drafting(path) as draft:
        draft.write_bytes(data)


@contextmanager
def drafting(path: AnyPath) -> Iterator[Path]:
    """An empty file to fill, which then becomes `path`: whole or not at all, and never over another."""
    target = Path(path)
    draft = target.parent / f".foc-{secrets.token_hex(8)}.tmp"
    try:
        if target.is_dir():
            raise BadInput("not-written", "{path} is a folder, not a file's name.", path=str(target))
        if target.exists():
            raise FileExistsError
        try:
            draft.touch(exist_ok=False)
            yield draft
            with draft.open("r+b") as file:
                fsync(file.fileno())
            _put_in_place(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        refusal = BadInput("file-exists", "{path} already exists, and is left as it is.", path=str(path))
        raise refusal.instead("Choose another name.") from None
    except OSError as error:
        raise BadInput("not-written", "{path} cannot be written: {why}.", path=str(path), why=error.strerror) from None


def _put_in_place(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)  # in one step, and refused if a rival has taken the name
    except OSError:  # or this is a memory stick, which has no hard links
        if os.path.lexists(target):
            raise FileExistsError from None
        draft.rename(target)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            fsync(folder)
        finally:
            os.close(folder)
