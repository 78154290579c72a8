"""The documents that chapters were read from. They are kept in the data folder by their hashes, and in no campaign."""

import hashlib
import re
from pathlib import Path

from foc.files.disk import write_new
from foc.rules import BadInput

from .home import home


class Sources:
    def __init__(self, data_folder: Path | None = None) -> None:
        self.folder = (data_folder or home()) / "sources"

    def keep(self, data: bytes, *, for_review: bool = False) -> str:
        """Gives its hash, as a chapter's `Source` has it. What has only been kept `for_review` can be discarded."""
        hash = hashlib.sha256(data).hexdigest()
        if not for_review:
            self._unused_mark(hash).unlink(missing_ok=True)
        if self.find(hash) is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            if for_review:
                self._unused_mark(hash).touch()
            try:
                write_new(self.folder / hash, data)
            except BadInput as refusal:
                if refusal.rule != "file-exists":  # as when the same file comes twice at once
                    raise
        return hash

    def discard(self, hash: str) -> None:
        """Once a chapter has been made of it, it stays: an undo, a backup or another campaign may have that chapter."""
        if (path := self.find(hash)) and self._unused_mark(hash).exists():
            path.unlink()
            self._unused_mark(hash).unlink()

    def find(self, hash: str) -> Path | None:
        """None if this computer lacks it. A chapter's file may say anything, so only a true hash becomes a path."""
        path = self.folder / hash
        return path if re.fullmatch(r"[0-9a-f]{64}", hash) and path.is_file() else None

    def find_any_edition(self, hash: str) -> Path | None:
        """The source itself, or else what stands in for it. Either is named by its own hash."""
        note = self._note(hash)
        return self.find(hash) or (self.find(note.read_text("ascii", "replace")) if note.is_file() else None)

    def stand_in(self, hash: str, edition: bytes) -> None:
        """Where this computer lacks a source. No campaign is changed, so a chapter still says what it was read from."""
        kept, note = self.keep(edition), self._note(hash)
        note.unlink(missing_ok=True)
        write_new(note, kept.encode())

    def _unused_mark(self, hash: str) -> Path:
        return self.folder / f"{hash}.unused"

    def _note(self, hash: str) -> Path:
        return self.folder / f"{hashlib.sha256(hash.encode()).hexdigest()}.edition"
