import os
import shutil
import sqlite3
from contextlib import closing
from threading import Event, Thread

import pytest

from foc.store import Campaign, backups, database, restoring
from foc.store.backups import Occasion, back_up, folder_of, listed
from foc.store.restoring import restore
from foc.store.verifying import verify
from tests.store.files import by, contents, forging, play, refused, spoil_page, sql, texts, texts_in


def kinds(path):
    return [(backup.occasion, backup.entry) for backup in listed(path)]


def test_each_end_of_a_game_session_is_backed_up(path, campaign):
    for line in ("session start", "session end --preview", "aspect add Rain"):
        campaign.do(line)
    assert not folder_of(path).exists()
    campaign.do("session start")  # which ends the first
    assert not campaign.do("session end").warning
    assert kinds(path) == [(Occasion.SESSION_END, 6), (Occasion.SESSION_END, 5)]
    assert contents(listed(path)[0].path) == contents(path)


def test_a_failed_backup_is_told_and_made_up_for_when_the_command_comes_again(path, campaign):
    folder_of(path).write_text("in the way")
    failed = campaign.do("session end", id="a")
    assert "no backup was made" in failed.warning
    assert sql(path, "SELECT max(number) FROM entries") == [(failed.entry,)]
    assert campaign.do("session end", id="a") == failed
    folder_of(path).unlink()
    assert [campaign.do("session end", id="a").warning for _ in range(2)] == ["", ""]
    assert kinds(path) == [(Occasion.SESSION_END, 3)]


@pytest.mark.parametrize(
    "spoil", [lambda path: spoil_page(path, "pictures"), by("UPDATE entries SET body = replace(body, 'Fog', 'Fig')")]
)
def test_a_damaged_campaign_pushes_out_no_sound_backup(path, campaign, monkeypatch, spoil):
    monkeypatch.setattr(backups, "LATEST_KEPT", 1)
    campaign.do("session end")
    spoil(path)
    assert refused(back_up, path, Occasion.SESSION_END) == "damaged"
    assert kinds(path) == [(Occasion.SESSION_END, 3)]


def test_the_ten_latest_are_kept_with_the_last_of_twelve_months_and_all_that_were_asked_for(path):
    sound = back_up(path).path
    days = [f"{year}-{month:02}-{day}" for year in (2001, 2002) for month in range(1, 13) for day in (10, 20)]
    for number, day in enumerate(days, 2):
        shutil.copy(sound, sound.with_name(f"{number:04}_{day}_2200_session-end_entry-2.foc"))
    (stranger := sound.with_name("notes.foc")).write_text("mine")
    play(path, "session end")
    # Tonight's is 50. Then nine more, to 41; the months are tonight's, and December 2002 back to February.
    assert [backup.number for backup in listed(path)] == [*range(50, 40, -1), *range(39, 28, -2), 1]
    assert stranger.exists()


def test_old_drafts_are_cleared_away_but_not_one_that_is_being_written(path):
    old, fresh = (back_up(path).path.with_name(f".foc-{n}.tmp") for n in range(2))
    old.touch()
    fresh.touch()
    os.utime(old, (10**9, 10**9))
    play(path, "session end")
    assert (old.exists(), fresh.exists()) == (False, True)


def test_a_new_campaign_of_the_same_name_deletes_none_of_the_old_ones_backups(path, monkeypatch):
    monkeypatch.setattr(backups, "LATEST_KEPT", 1)
    play(path, "session end")
    path.unlink()
    Campaign.create(path).close()
    play(path, "session start", "session start", "session start")
    assert [backup.number for backup in listed(path)] == [3, 1]


def test_a_restore_keeps_what_it_replaces_and_so_can_be_taken_back(rich):
    earlier, backup = contents(rich), back_up(rich)
    play(rich, "aspect add Hail")
    later, kept = contents(rich), restore(rich, backup.path)
    assert (contents(rich), contents(kept.path), kept.occasion) == (earlier, later, Occasion.RESTORE)
    restore(rich, kept.path)
    assert (contents(rich), verify(rich).problems) == (later, [])


def test_an_open_campaign_follows_a_restore_even_to_a_log_that_ends_alike(path, campaign):
    start = back_up(path)
    campaign.do("aspect add Rain")
    campaign.do("title Same")
    rainy = restore(path, start.path)
    assert (texts(campaign), campaign.latest) == (["Fog"], 2)
    campaign.do("aspect add Snow")
    campaign.do("title Same")
    forging(f"UPDATE entries SET time = '{campaign.log(count=1)[0].time}' WHERE number = 4")(rainy.path)
    restore(path, rainy.path)
    campaign.do("aspect add Hail")
    assert texts(campaign) == texts_in(path) == ["Fog", "Rain", "Hail"]


def test_nobody_can_write_between_the_keeping_and_the_replacing(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    rules, copy = [], restoring.copy
    with Campaign.open(path) as campaign:

        def interrupted(source, target):
            rules.append(refused(campaign.do, "aspect add Rain"))
            copy(source, target)

        monkeypatch.setattr(restoring, "copy", interrupted)
        restore(path, back_up(path).path)
    assert rules == ["busy"]


def test_what_is_written_during_restores_is_in_the_campaign_or_in_a_backup(path):
    start, done, written = back_up(path), Event(), []

    def restores():
        try:
            for _ in range(5):
                restore(path, start.path)
        finally:
            done.set()

    with Campaign.open(path) as campaign:
        (other := Thread(target=restores)).start()
        while not done.is_set() and len(written) < 200:
            campaign.do(f"aspect add Drop {len(written)}")
            written.append(f"Drop {len(written)}")
        other.join()
    files = [path, *(backup.path for backup in listed(path))]
    assert len(files) == 7
    assert sorted(text for file in files for text in texts_in(file) if text != "Fog") == sorted(written)


@pytest.mark.parametrize(
    "spoil",
    [
        by("UPDATE entries SET body = '{' WHERE number = 2"),
        by("DELETE FROM about"),
        lambda path: spoil_page(path, "entries"),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(bytes(4096) + path.read_bytes()[4096:]),
        lambda path: path.write_bytes(b""),
    ],
)
def test_a_damaged_campaign_is_restored_and_its_remains_are_kept(path, spoil):
    backup = back_up(path)
    spoil(path)
    remains = path.read_bytes()
    kept = restore(path, backup.path)
    assert (texts_in(path), verify(path).problems) == (["Fog"], [])
    assert kept.path.read_bytes()[100:] == remains[100:]  # the header counts the times that a file is written


def test_a_deleted_campaign_is_restored(path):
    back_up(path)
    path.unlink()
    assert restore(path, backups.numbered(path, 1).path) is None
    assert texts_in(path) == ["Fog"]


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda path: path.write_text("A letter"), "not-a-campaign"),
        (lambda path: path.unlink(), "no-campaign"),
        (by("PRAGMA user_version = 99"), "newer-format"),
        (by("UPDATE entries SET body = '{' WHERE number = 1"), "damaged"),
        (by("UPDATE about SET value = '0123456789abcdef'"), "other-campaign"),
    ],
)
def test_a_bad_backup_replaces_nothing(path, spoil, rule):
    backup, before = back_up(path).path, path.read_bytes()
    spoil(backup)
    assert refused(restore, path, backup) == rule
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [(lambda path: path.write_text("A letter"), "not-a-campaign"), (by("PRAGMA user_version = 99"), "newer-format")],
)
def test_a_foreign_or_newer_file_is_neither_backed_up_nor_replaced(path, tmp_path, spoil, rule):
    backups.copy_to(path, elsewhere := tmp_path / "stick.foc")
    spoil(path)
    before = path.read_bytes()
    assert refused(restore, path, elsewhere) == refused(back_up, path) == rule
    assert (path.read_bytes(), listed(path)) == (before, [])


def test_nothing_is_replaced_that_cannot_be_kept(path, tmp_path):
    backups.copy_to(path, elsewhere := tmp_path / "stick.foc")
    play(path, "aspect add Rain")
    folder_of(path).write_text("in the way")
    assert refused(restore, path, elsewhere) == "unwritable"
    assert texts_in(path) == ["Fog", "Rain"]


def test_a_backup_does_not_wait_for_ever_for_a_writer(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert refused(back_up, path) == "busy"
