"""What the Keeper has made of each source so far: a draft, and so kept in the data folder and not in the log."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct


class Review(Struct, frozen=True, kw_only=True, omit_defaults=True):
    hash: str
    pages: str = ""
    file: str
    title: str = ""  # as the book's contents call these pages
    key: str = ""  # of the chapter that it proposes, once it has been edited
    scenes: tuple[str, ...] = ()  # their keys, likewise
    edits: str | None = None  # None until the Keeper has made one here
    apart: bool = False  # it is no new edition of the chapter that has the same title


class Reviews:
    """One campaign's, a small file each."""

    def __init__(self, data_folder: Path, campaign: str) -> None:
        self._folder = data_folder / "reviews" / _digest(campaign)

    def all(self) -> list[Review]:
        """The latest first."""
        return _reviews_in(self._folder)

    def save(self, review: Review) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._path(review).with_suffix(".tmp")
        draft.write_bytes(msgspec.json.encode(review))
        draft.replace(self._path(review))

    def forget(self, hash: str) -> None:
        for review in self.all():
            if review.hash == hash:
                self._path(review).unlink(missing_ok=True)

    def any_campaign_has(self, hash: str) -> bool:
        return any(review.hash == hash for folder in self._folder.parent.glob("*") for review in _reviews_in(folder))

    def _path(self, review: Review) -> Path:
        return self._folder / f"{_digest(f'{review.hash} {review.pages}')}.json"


def _reviews_in(folder: Path) -> list[Review]:
    found = []
    for path in folder.glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):  # just forgotten, or spoilt: the source can be read anew
            found.append((path.stat().st_mtime_ns, msgspec.json.decode(path.read_bytes(), type=Review)))
    return [review for _, review in sorted(found, key=lambda pair: -pair[0])]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
