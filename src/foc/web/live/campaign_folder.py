"""The one folder in which the browser may list, create and open campaigns."""

import re
from pathlib import Path

from msgspec import Struct

from foc.files.naming import free_path
from foc.rules.names import MAX_NAME
from foc.rules.refusal import BadInput, Refusal
from foc.store import Campaign, backups, restoring

SUFFIX = ".foc"
DEMO = "demo"


class Wreck(Struct, frozen=True):
    """A file that cannot be opened. It is listed all the same, lest the Keeper think that the campaign is gone."""

    name: str
    trouble: Refusal
    backup: backups.Backup | None  # the newest sound one, where going back to it would help


class CampaignFolder:
    """Its methods wait for the disk, so the server calls them in a thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._seen: dict[Path, tuple[int, str]] = {}
        self._troubles: dict[Path, Refusal] = {}

    def titles(self) -> dict[str, str]:
        """Each readable campaign's title, by its file's name."""
        found = {path: self._title(path) for path in self._files()}
        self._troubles = {path: why for path, why in found.items() if isinstance(why, Refusal)}
        return {path.name: title for path, title in found.items() if isinstance(title, str)}

    def wrecks(self) -> list[Wreck]:
        """Those that `titles` last failed to open. To try again would be to wait twice for a file that is held."""
        return [Wreck(path.name, why, _way_back(path, why)) for path, why in self._troubles.items()]

    def mend(self, name: str) -> None:
        """Put a wreck's backup in its place. A campaign that opens is left as it is, so asking twice is safe."""
        path = self.path(name)
        if isinstance(why := self._title(path), Refusal) and (backup := _way_back(path, why)):
            restoring.restore(path, backup.path)

    def path(self, name: str) -> Path:
        """A name is only ever compared with the folder's own, never made into a path."""
        for path in self._files():
            if path.name == name:
                return path
        raise BadInput("no-campaign", "There is no campaign “{name}” in the folder.", name=name)

    def create(self, title: str) -> Path:
        if not 0 < len(title.strip()) <= MAX_NAME:
            raise BadInput("title", "Give the campaign a title of up to {n} characters.", n=MAX_NAME)
        path = self.free_path(title)
        Campaign.create(path, title).close()
        return path

    def create_demo(self) -> Path:
        from foc.store.demo import make_demo  # reads the shipped chapter and characters

        make_demo(path := self.free_path(DEMO))
        return path

    def latest_demo(self) -> Path | None:
        demos = [path for path in self._files() if re.fullmatch(rf"{DEMO}(-\d+)?", path.stem)]
        return max(demos, key=lambda path: (len(path.name), path.name), default=None)

    def free_path(self, title: str) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        return free_path(self.folder, title, SUFFIX, kind="campaign")

    def _files(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob(f"*{SUFFIX}")) if path.is_file() and not path.is_symlink()]

    def _title(self, path: Path) -> str | Refusal | None:
        try:
            changed = path.stat().st_mtime_ns
            if path not in self._seen or self._seen[path][0] != changed:
                with Campaign.open(path) as campaign:
                    self._seen[path] = changed, campaign.state.game.title
        except Refusal as trouble:
            return trouble
        except OSError:  # it has just been moved
            return None
        return self._seen[path][1]


def _way_back(path: Path, trouble: Refusal) -> backups.Backup | None:
    return restoring.newest_sound(path) if trouble.rule in ("damaged", "not-a-campaign") else None
