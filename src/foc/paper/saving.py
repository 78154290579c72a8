"""Writing to the disk, over nothing but what we wrote ourselves and nobody has changed since.

A PDF carries its own seal. An exported folder has a manifest, with the hash of each file as it was written.
"""

import io
import os
import secrets
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from foc.files.disk import AnyPath, read_bytes, write_new
from foc.rules import BadInput

from .seal import is_sealed

MANIFEST = ".foc-export.json"
_MOST_PRINTED_BYTES = 300_000_000

Files = Mapping[str, bytes]  # by their paths within the folder, written with `/`


class _Manifest(Struct, frozen=True):
    source: str  # whose export it is
    files: dict[str, str]


def save_pdf(path: str, pdf: bytes) -> None:
    if not Path(path).is_file():
        write_new(path, pdf)
        return
    if (there := read_bytes(path, _MOST_PRINTED_BYTES)) and not is_sealed(there):
        raise BadInput(
            "file-exists", "{path} was not printed by foc, or has been changed since, and is left as it is.", path=path
        ).instead("Choose another name.")
    with _explaining(path):
        _write_over(Path(path), pdf)


def zipped(files: Files, source: str, folder: str) -> bytes:
    """Unpacked, it can be exported into like any other."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in {**files, MANIFEST: _listing(files, source)}.items():
            archive.writestr(f"{folder}/{name}", data)
    return packed.getvalue()


def save_folder(path: AnyPath, files: Files, source: str) -> list[str]:
    """Gives the files that were left as they are, since somebody else has written them."""
    folder = Path(path)
    if folder.exists() and not folder.is_dir():
        raise BadInput("file-exists", "{path} already exists, and is left as it is.", path=str(path))
    with _explaining(path):
        folder.mkdir(exist_ok=True)
        earlier = _earlier(folder, source)
        ours = {name for name, digest in earlier.items() if _holds(folder, name, digest)}
        for name in ours - files.keys():  # first, since “karl.md” may be the same file as “Karl.md”
            (folder / name).unlink()
        kept = []
        for name, data in files.items():
            if _holds(folder, name, _hash(data)):
                continue
            if name in ours or not os.path.lexists(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                _write_over(folder / name, data)
            else:
                kept.append(name)
        _write_over(folder / MANIFEST, _listing(files, source))
    return kept


@contextmanager
def _explaining(path: AnyPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:  # on Windows, also while a viewer has it open
        raise BadInput("not-written", "{path} cannot be written: {why}.", path=str(path), why=error.strerror) from None


def _write_over(file: Path, data: bytes) -> None:
    """Whole or not at all."""
    target = file.resolve()
    draft = target.with_name(f".foc-{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _earlier(folder: Path, source: str) -> dict[str, str]:
    try:
        manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=_Manifest)
    except (FileNotFoundError, msgspec.DecodeError):  # then nothing there is known to be ours
        return {}
    if manifest.source != source:
        raise BadInput(
            "file-exists",
            "{path} holds the casebook of another seat or campaign, and is left as it is.",
            path=str(folder),
        ).instead("Choose another name.")
    return manifest.files


def _holds(folder: Path, name: str, digest: str) -> bool:
    file = folder / name
    return file.is_file() and file.resolve().is_relative_to(folder.resolve()) and _hash(file.read_bytes()) == digest


def _listing(files: Files, source: str) -> bytes:
    return msgspec.json.encode(_Manifest(source, {name: _hash(data) for name, data in files.items()}))


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
