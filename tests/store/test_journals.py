"""A journal that a crash left behind, after its campaign has been moved away or deleted."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from foc.cli.new import make_demo
from foc.files.naming import free_path
from foc.store import Campaign
from foc.store.backups import back_up, copy_to, folder_of
from foc.store.exporting import export, import_
from foc.store.restoring import restore
from foc.store.verifying import verify
from tests.store.files import play, refused, texts_in


def crash_and_remove(path):
    """Gives the journal that is left, and what it holds."""
    journal = Path(f"{path}-journal")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM entries;")
        db.execute("INSERT INTO pictures VALUES ('spills to the disk', zeroblob(500000))")
        held = journal.read_bytes()
    path.unlink()
    journal.write_bytes(held)
    return journal, held


def test_a_restore_keeps_the_journal_among_the_backups(path):
    backup, held = back_up(path).path, []
    for aspect in ("Rain", "Snow"):
        play(path, f"aspect add {aspect}")
        held.append(crash_and_remove(path)[1])
        restore(path, backup)
        assert (texts_in(path), verify(path).problems) == (["Fog"], [])
    assert sorted(kept.read_bytes() for kept in folder_of(path).glob("*-journal")) == sorted(held)


@pytest.mark.parametrize(
    "make",
    [
        lambda source, path: import_(source, path),
        lambda source, path: import_(source.with_suffix(".json"), path),
        lambda source, path: copy_to(source, path),
        lambda _, path: Campaign.create(path),
        lambda _, path: make_demo(path),
    ],
    ids=["import a backup", "import an export", "back up", "new", "demo"],
)
def test_no_other_campaign_is_made_beside_it(path, make):
    source = back_up(path).path
    export(path, source.with_suffix(".json"))
    journal, held = crash_and_remove(path)
    assert refused(make, source, path) == "leftover-journal"
    assert (path.exists(), journal.read_bytes()) == (False, held)


def test_a_campaign_with_its_journal_simply_exists(path):
    Path(f"{path}-journal").touch()
    assert refused(Campaign.create, path) == "file-exists"


def test_another_programs_log_counts_as_a_journal(path, tmp_path):
    (tmp_path / "new.foc-wal").write_bytes(b"theirs")
    assert refused(import_, path, tmp_path / "new.foc") == "leftover-journal"


def test_a_name_that_is_chosen_for_the_keeper_avoids_it(tmp_path):
    (tmp_path / "demo.foc-journal").touch()
    assert free_path(tmp_path, "demo", ".foc", kind="campaign").name == "demo-2.foc"
