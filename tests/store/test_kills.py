"""Each file that the store makes is whole or absent, at whichever step the program dies."""

import os
import sys

import pytest

from foc.store import Campaign, backups, exporting, restoring
from foc.store.shelf import DiskShelf
from foc.web.live.campaign_folder import CampaignFolder

_watchers = []
sys.addaudithook(lambda event, _: _watchers and event.startswith(("open", "os.", "sqlite3.")) and _watchers[0]())

MAKERS = {
    "backup": lambda path, new: backups.back_up(path),
    "copy": backups.copy_to,
    "export": exporting.export,
    "import": exporting.import_,
    "restore": lambda path, new: restoring.restore(new, path),
    "campaign": lambda path, new: Campaign.create(new).close(),
    "demo": lambda path, new: CampaignFolder(new.parent).create_demo(),
    "text": lambda path, new: DiskShelf(new.parent).write_text(new.name, "A recap"),
}


def without_links(*_):
    raise PermissionError


@pytest.mark.parametrize("on_a_stick", [False, True], ids=["disk", "memory stick"])
@pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)
def test_no_file_is_ever_seen_half_made(path, tmp_path, monkeypatch, make, on_a_stick):
    """Before each call to the system, the folder is as a kill at that moment would leave it."""
    seen = set()

    def files():
        made = (file for file in tmp_path.rglob("[!.]*") if file.is_file() and file != path)
        return {(file.name, file.read_bytes()) for file in made}

    def watch():
        _watchers.clear()
        seen.update(files())
        _watchers.append(watch)

    if on_a_stick:
        monkeypatch.setattr(os, "link", without_links)
    _watchers.append(watch)
    try:
        make(path, tmp_path / "new.foc")
    finally:
        _watchers.clear()
    [(name, whole)] = files()
    assert {(one, len(data)) for one, data in seen} == {(name, len(whole))}
