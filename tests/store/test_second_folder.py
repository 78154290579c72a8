import shutil
from types import SimpleNamespace

import pytest

from foc.rules import Refusal
from foc.store import Campaign, backups
from foc.store.backups import Occasion, back_up, folder_of
from foc.store.second_folder import copy_backups, make_within


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "LATEST_KEPT", 2)
    monkeypatch.setattr(backups, "MONTHS_KEPT", 0)
    return make_within(tmp_path)


def evenings(path, stick, count):
    for _ in range(count):
        back_up(path, Occasion.SESSION_END)
        copy_backups(path, stick)


def numbers(stick):
    return sorted(int(file.name[:4]) for file in stick.glob("*/0*.foc"))


def test_it_is_thinned_out_as_the_first_folder_is(path, stick):
    back_up(path)
    evenings(path, stick, 1)
    stranger = shutil.copy(path, stick / folder_of(path).name / "mine.foc")
    evenings(path, stick, 3)
    assert numbers(stick) == [1, 4, 5] and stranger.exists()


def test_another_campaign_of_the_same_name_keeps_all_of_its_own(path, stick):
    evenings(path, stick, 1)
    path.unlink()
    Campaign.create(path).close()
    evenings(path, stick, 3)
    assert numbers(stick) == [1, 3, 4]


def days_kept(stick, path, homes):
    """Each home is where the campaign lies for some evenings, which are days of January 2001."""
    for days in homes:
        shutil.rmtree(folder_of(path), ignore_errors=True)
        for day in days:
            made = back_up(path, Occasion.SESSION_END)
            made.path.rename(made.path.with_name(f"{made.number:04}_2001-01-{day}_2200_session-end_entry-2.foc"))
            copy_backups(path, stick)
    return sorted(int(file.name[13:15]) for file in stick.glob("*/0*.foc"))


def test_the_latest_are_kept_although_the_numbers_begin_again_wherever_the_campaign_moves(path, stick):
    assert days_kept(stick, path, [(11, 12, 13, 14), (15,), (16,)]) == [15, 16]


def test_what_the_laptop_still_has_is_kept_although_its_clock_is_set_back(path, stick):
    assert days_kept(stick, path, [(21, 22), (11,)]) == [11, 21, 22]


def test_nothing_is_deleted_from_a_stick_that_has_no_room_for_the_newest(path, stick, monkeypatch):
    evenings(path, stick, 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(Refusal, match="is full"):
        evenings(path, stick, 1)
    assert numbers(stick) == [1, 2]
