"""A chapter with its pictures: in one zip, or in a folder. Nothing in a zip is ever unpacked onto the disk."""

import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from foc.campaign.treatments import Treatment
from foc.rules import BadInput, Refusal
from foc.rules.names import fold

from .disk import MOST_BYTES, AnyPath, read_bytes
from .faults import unreadable
from .pictures import MOST_PICTURE_BYTES, clean_picture

MOST_PACKED_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 200_000_000
MOST_MEMBERS = 2_000

_ZIP = (b"PK\3\4", b"PK\5\6")  # the second begins an empty one
_MEMBER = b"PK\1\2"  # begins each line of a zip's directory
_TEXTS = (".yaml", ".yml", ".json")
_USUAL = "chapter.yaml"
_SCENES = re.compile(rb"""^[ \t{]*["']?scenes?["']?[ \t]*:""", re.IGNORECASE | re.MULTILINE)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without bound, whatever is asked for


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP)


def is_a_scenarios_file(data: bytes) -> bool:
    """A PDF or a Word file."""
    return data.startswith(b"%PDF-") or (is_zip(data) and b"word/document.xml" in data)


def is_a_chapters_file(data: bytes, name: str) -> bool:
    """By what it is called, or by what a downloaded zip calls its text."""
    if is_zip(data):
        return any(path.name == _USUAL for path in Archive(data, name).sizes)
    return name.casefold().endswith((".yaml", ".yml"))


def chapter_text(data: bytes, source: str) -> tuple[bytes, str]:
    """The typed file that this is or holds, and what faults call it."""
    return Archive(data, source).chapter() if is_zip(data) else (data, source)


def read_pictures(chapter: AnyPath, names: Iterable[str], exact: Collection[str] = ()) -> dict[str, bytes]:
    """Those that are in a chapter's zip, or beside its text, cleaned. The plans among them are kept `exact`."""
    if is_zip(data := read_whole(chapter)):
        return Archive(data, str(chapter)).pictures(names, exact)
    paths = {name: Path(chapter).parent / name for name in names}
    there = {name: path for name, path in paths.items() if path.is_file()}
    return {name: _cleaned(read_bytes(path, MOST_PICTURE_BYTES), name, exact) for name, path in there.items()}


def _cleaned(data: bytes, name: str, exact: Collection[str]) -> bytes:
    return clean_picture(data, name, Treatment(exact=name in exact))


def read_whole(path: AnyPath) -> bytes:
    """A zip may be larger than a typed file."""
    return read_bytes(path, MOST_PACKED_BYTES) if is_zip(data := read_bytes(path)) else data


def pack(text: bytes, pictures: Mapping[str, bytes], source: str) -> bytes:
    """The same bytes for the same chapter. One that could not be read again is refused."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(_member(_USUAL), text, zipfile.ZIP_DEFLATED)
        for name, data in pictures.items():
            archive.writestr(_member(name), data)
    Archive(data := packed.getvalue(), source)
    return data


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member


class Archive:
    """A zip within the limits. Its members are looked up by name as on a Keeper's disk, in any letter case."""

    def __init__(self, data: bytes, source: str) -> None:
        self._source = source
        if len(data) > MOST_PACKED_BYTES:
            raise self._too_large(BadInput("too-large", "The file is larger than {n:,} bytes.", n=MOST_PACKED_BYTES))
        if data.count(_MEMBER) > MOST_MEMBERS:  # before its directory is read, which takes seconds if it is huge
            raise self._too_large(BadInput("too-large", "The zip holds more than {n:,} files.", n=MOST_MEMBERS))
        with self._reading():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            named = [(_path_of(member), member) for member in self._zip.infolist() if not member.is_dir()]
        if sum(member.file_size for member in self._zip.infolist()) > MOST_UNPACKED_BYTES:
            refusal = BadInput("too-large", "Unpacked, the zip is larger than {n:,} bytes.", n=MOST_UNPACKED_BYTES)
            raise self._too_large(refusal)
        self._members = {path: member for path, member in named if not _is_litter(path)}

    @property
    def sizes(self) -> dict[PurePosixPath, int]:
        """Of each file, unpacked."""
        return {path: member.file_size for path, member in self._members.items()}

    def chapter(self) -> tuple[bytes, str]:
        path = self._chapter_path()
        return self.read(path, MOST_BYTES), f"{self._source}/{path}".removeprefix("/")

    def pictures(self, names: Iterable[str], exact: Collection[str] = ()) -> dict[str, bytes]:
        folder, alike = self._chapter_path().parent, {fold(str(path)): path for path in self._members}
        paths = {name: folder / name for name in names}
        found = {name: path if path in self._members else alike.get(fold(str(path))) for name, path in paths.items()}
        return {
            name: _cleaned(self.read(path, MOST_PICTURE_BYTES), name, exact) for name, path in found.items() if path
        }

    def _chapter_path(self) -> PurePosixPath:
        """Characters' files may lie in the folder too."""
        texts = [path for path in self._members if path.suffix.casefold() in _TEXTS]
        chapters = [path for path in texts if _SCENES.search(self.read(path, MOST_BYTES))] or texts
        if len(chapters) == 1:
            return chapters[0]
        if chapters:
            names = sorted(map(str, chapters))[:5]
            refusal = BadInput("shape", "The chapter in this zip could be {files:or}.", files=names)
        else:
            refusal = BadInput("shape", "This zip holds no YAML or JSON file.")
        raise unreadable(self._source, refusal.instead("Zip one chapter's file with its pictures."))

    def read(self, path: PurePosixPath, most: int) -> bytes:
        """As many bytes as show that it is too large."""
        if (member := self._members[path]).compress_type not in _METHODS:
            raise self._unusual()
        with self._reading(), self._zip.open(member) as file:
            return file.read(most + 1)

    def _unusual(self) -> Refusal:
        refusal = BadInput("zip", "This zip has a password, or is packed in an unusual way.")
        return unreadable(self._source, refusal.instead("Unpack it, and zip it again."))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError:  # which is how zipfile tells of a password, or of a feature that it lacks
            raise self._unusual() from None
        except Exception:  # a spoilt file makes the unpackers raise almost anything
            raise unreadable(self._source, BadInput("zip", "This zip is damaged, or was cut short.")) from None

    def _too_large(self, refusal: BadInput) -> BadInput:
        return unreadable(self._source, refusal.instead("Leave out what is not needed, or divide it."))


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    """macOS writes names in UTF-8 without saying so, and `zipfile` then takes them for the old code page."""
    name = member.filename
    try:
        name = name.encode("cp437").decode()
    except UnicodeError:
        name = member.filename
    return PurePosixPath(name.replace("\\", "/"))


def _is_litter(path: PurePosixPath) -> bool:
    """What systems add to a folder, and whatever claims to lie outside the zip."""
    return path.is_absolute() or any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
