"""A folder of notes, such as an Obsidian vault or a web page with its pictures, as one document."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from msgspec.structs import replace

from foc.files.disk import read_bytes
from foc.files.packing import MOST_MEMBERS, MOST_PACKED_BYTES, Archive
from foc.files.pictures import MOST_PICTURE_BYTES
from foc.rules import BadInput
from foc.rules.names import fold, letters
from foc.rules.words import translatable

from ..model import Block, Document, Heading, Paragraph, Progress
from ..outline import in_order
from .markdown import PICTURE_NAME, WIKI_LINK
from .text import HTML, MARKDOWN, MOST_MARKUP, check_size, decoded, read_text

_TEXTS = [f".{suffix}" for suffix in (*MARKDOWN, *HTML, "txt")]
WANTED = re.compile(rf"(?:{'|'.join(map(re.escape, _TEXTS))})$|{PICTURE_NAME.pattern}", re.IGNORECASE)
_LINK = re.compile(r"\]\(<?([^()<>#\n]{1,200})\.md\b")
_EMBED = re.compile(r"^!\[\[([^\[\]|#\n]{1,200})(?:\|[^\[\]\n]{0,200})?\]\] *$", re.MULTILINE)
_NOT_TEXT = re.compile(r"(?i)(?:^|/)_?templates?/|\.excalidraw\.md$")
_FIRST = ("index", "readme", "home", "start")


def packed(folder: Path) -> bytes:
    """A folder's notes and pictures as a zip, which is the same for the same files."""

    def content(path: Path) -> bytes | None:
        return read_bytes(path, MOST_PACKED_BYTES) if path.is_file() and WANTED.search(path.name) else None

    return zipped((path.relative_to(folder).as_posix(), content(path)) for path in _files(folder))


def zipped(files: Iterable[tuple[str, bytes | None]]) -> bytes:
    """Those without content are only counted."""
    size = 0
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for count, (path, content) in enumerate(files, 1):
            size += len(content or b"")
            if count > MOST_MEMBERS or size > MOST_PACKED_BYTES:
                template = translatable("A folder may hold {files:,} files, with {n:,} bytes of notes and pictures.")
                raise BadInput("too-large", template, files=MOST_MEMBERS, n=MOST_PACKED_BYTES)
            if content is not None:
                archive.writestr(zipfile.ZipInfo(path), content)
    return data.getvalue()


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and not path.is_symlink():
            yield path
            yield from _files(path) if path.is_dir() else ()


def read_notes(archive: Archive, name: str, progress: Progress) -> Document:
    vault = _Vault(archive)
    if not vault.paths:
        refusal = BadInput("empty", "There is no Markdown, HTML or text file in it.")
        raise refusal.instead("Give a PDF or a Word file by itself.")
    top = min(len(path.parts) for path in vault.paths) - 1
    while len({path.parts[:top] for path in vault.paths}) > 1:
        top -= 1
    title = vault.paths[0].parts[top - 1] if top else PurePosixPath(name).stem
    order = vault.in_reading_order(title)
    folders: tuple[str, ...] = ()
    for done, path in enumerate(order):
        progress(done, len(order))
        was, folders = folders, path.parts[top:-1]
        opened = [depth for depth in range(len(folders)) if folders[: depth + 1] != was[: depth + 1]]
        vault.blocks += [Heading(text=folders[depth], level=depth + 1) for depth in opened]
        vault.add(path, len(folders) + 1, is_titled=len(order) > 1)
    return Document(blocks=tuple(vault.blocks), title=title, furniture=tuple(vault.furniture))


class _Vault:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.paths = sorted(
            (path for path in archive.sizes if path.suffix.lower() in _TEXTS and not _NOT_TEXT.search(str(path))),
            key=lambda path: _naturally(str(path)),
        )
        check_size(sum(size for path, size in archive.sizes.items() if path.suffix.lower() in _TEXTS))
        self.texts = {path: decoded(archive.read(path, MOST_MARKUP)) for path in self.paths}
        self.named = {fold(path.stem): path for path in self.paths}
        self.sizes = archive.sizes
        self.files = {fold(path.name): path for path in self.sizes}
        self.pictures: dict[PurePosixPath, bytes] = {}
        self.added: set[PurePosixPath] = set()
        self.blocks: list[Block] = []
        self.furniture: list[Paragraph] = []
        self.boxes = 0

    def note(self, link: str) -> PurePosixPath | None:
        return self.named.get(fold(link.partition("#")[0].rpartition("/")[2].removesuffix(".md")))

    def links(self, path: PurePosixPath) -> list[PurePosixPath]:
        text = self.texts[path]
        found = [(link.start(), link[2]) for link in WIKI_LINK.finditer(text)]
        found += [(link.start(), unquote(link[1])) for link in _LINK.finditer(text)]
        return list(dict.fromkeys(note for _, link in sorted(found) if (note := self.note(link))))

    def embedded(self, path: PurePosixPath, link: str) -> PurePosixPath | None:
        """A note in another folder stays there, among its like, and is only named where it is embedded."""
        note = self.note(link)
        return note if note and note.parent == path.parent and note != path else None

    def in_reading_order(self, title: str) -> list[PurePosixPath]:
        """The note that leads to the others, then those with numbers, then the rest as the links come."""
        links = {path: self.links(path) for path in self.paths}
        first = min(
            self.paths,
            key=lambda path: (len(path.parts), fold(path.stem) not in (*_FIRST, fold(title)), -len(links[path])),
        )
        if re.match(r"\d", first.name):
            first = next(path for path in self.paths if path.parent == first.parent)
        ranks = {first: 0}
        for path in (queue := [first]):
            queue += (new := [note for note in links[path] if note not in ranks])
            ranks |= {note: rank for rank, note in enumerate(new, len(ranks))}
        for path in list(ranks):
            for folder in path.parents:
                ranks.setdefault(folder, ranks[path])

        def place(path: PurePosixPath) -> list[tuple[bool, bool, int, list[str]]]:
            steps = [*reversed(path.parents[:-1]), path]
            return [
                (
                    step != first,
                    step != path,
                    0 if re.search(r"\d", step.name) else ranks.get(step, len(ranks)) + 1,
                    _naturally(step.name),
                )
                for step in steps
            ]

        embeds = ((path, self.embedded(path, link[1])) for path in links for link in _EMBED.finditer(self.texts[path]))
        inner = {note for path, note in embeds if note and ranks.get(note, len(ranks)) >= ranks.get(path, len(ranks))}
        return sorted(self.paths, key=lambda path: (path in inner and path != first, place(path)))

    def add(self, path: PurePosixPath, level: int, *, is_titled: bool = True, depth: int = 0) -> None:
        if path in self.added:
            return
        self.added.add(path)
        text = self.texts[path]
        embeds = {link[1]: note for link in _EMBED.finditer(text) if (note := self.embedded(path, link[1]))}
        text = _EMBED.sub(lambda link: f"\n{link[0]}\n", text)
        document = read_text(text.encode(), path.name, lambda name: self.picture(path, name))
        self.furniture += document.furniture
        blocks = list(in_order(document.blocks))
        tops = [block for block in blocks if isinstance(block, Heading) and block.level == 1]
        has_title = tops[:1] == blocks[:1] and (len(tops) == 1 and self._is_title(tops[0].text, path))
        if is_titled and not has_title and not (depth and not tops):
            self.blocks.append(Heading(text=document.title or path.stem, level=level))
            level += 1
        within, first_box = level - 1, self.boxes
        self.boxes += max((block.box or 0 for block in blocks), default=0)
        for block in blocks:
            if isinstance(block, Heading):
                block = replace(block, level=(within := block.level + level - 1))
            if (note := embeds.get(block.text)) and note not in self.added and depth < 9:
                self.add(note, within + 1, depth=depth + 1)
            else:
                self.blocks.append(replace(block, box=block.box and block.box + first_box))

    def _is_title(self, heading: str, path: PurePosixPath) -> bool:
        return letters(heading) in letters(path.stem) or bool(re.search(r"(?m)^# |<h1", self.texts[path]))

    def picture(self, note: PurePosixPath, name: str) -> bytes:
        beside = note.parent / name
        path = self.files.get(fold(beside.name)) if "://" not in name else None
        path = beside if path and beside in self.sizes else path
        if path and path not in self.pictures:
            self.pictures[path] = self.archive.read(path, MOST_PICTURE_BYTES)
        return self.pictures[path] if path else b""


def _naturally(name: str) -> list[str]:
    """So that 2 comes before 10."""
    return [part.zfill(9) if part.isdecimal() else part for part in re.split(r"(\d+)", fold(name)) if part]
