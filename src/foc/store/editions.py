"""Another edition of a source may stand in for it, on a computer that lacks the file itself."""

from hashlib import sha256
from pathlib import Path

from foc.files.disk import write_new

from .sources import Sources


def file_for(sources: Sources, hash: str) -> Path | None:
    """The source itself, or else what stands in for it. Either is named by its own hash."""
    if found := sources.find(hash):
        return found
    return sources.find(note.read_text("ascii", "replace")) if (note := _note(sources, hash)).is_file() else None


def stand_in(sources: Sources, hash: str, edition: bytes) -> None:
    """No campaign is changed, so a chapter still says what it was read from."""
    kept, note = sources.keep(edition), _note(sources, hash)
    note.unlink(missing_ok=True)
    write_new(note, kept.encode())


def _note(sources: Sources, hash: str) -> Path:
    """A chapter's file may give anything for a hash, so it is never itself a name."""
    return sources.folder / f"{sha256(hash.encode()).hexdigest()}.edition"
