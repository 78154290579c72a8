"""Choosing one of the laptop's folders. A browser's own dialog never tells a page where a folder is."""

import os
from pathlib import Path

import psutil

from foc.rules.words import Phrase
from foc.web.render.context import Context

_STICKS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


class Folders(Context, frozen=True, kw_only=True):
    template = "plain/folders.html"
    chosen: str
    back: str
    within: str = ""  # with none, the folders are the places to begin from
    above: str = ""
    folders: dict[str, str]  # their names, by their paths
    problem: Phrase | None = None


def folders_page(within: str, chosen: Path | None, back: str) -> Folders:
    """It waits for the disk."""
    here, now, problem = Path(within), str(chosen or ""), None
    if here.is_absolute():
        try:
            found = {str(one): one.name for one in sorted(here.iterdir(), key=_by_name) if _is_shown(one)}
            above = "" if here == here.parent or within in _beginnings() else str(here.parent)
            return Folders(chosen=now, back=back, within=str(here), above=above, folders=found)
        except (OSError, ValueError):
            problem = Phrase("{folder} cannot be opened.", folder=within)
    return Folders(chosen=now, back=back, folders=_beginnings(), problem=problem)


def _beginnings() -> dict[str, str]:
    """The drives and sticks that can be written to, and the home folder, where most synchronised folders are."""
    mounted = [Path(one.mountpoint) for one in psutil.disk_partitions(all=True) if "rw" in one.opts.split(",")]
    drives = [one for one in mounted if one.drive or str(one).startswith(_STICKS)]
    # A Mac keeps these in a folder that its owner never sees.
    clouds = [*Path.home().glob("Library/CloudStorage/*"), *Path.home().glob("Library/Mobile Documents/*CloudDocs")]
    return {str(one): one.name or str(one) for one in (*drives, *clouds, Path.home())}


def _by_name(path: Path) -> str:
    return path.name.casefold()


def _is_shown(path: Path) -> bool:
    # Unlike Path's, this is_dir is never refused.
    return path.name.isprintable() and not path.name.startswith((".", "$")) and os.path.isdir(path)  # noqa: PTH112
