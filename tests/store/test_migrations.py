"""These make up two more formats, with steps whose work can be seen."""

import pytest

from foc.store import Campaign, database, migrations
from foc.store.backups import Occasion, back_up, folder_of, listed
from foc.store.restoring import restore
from foc.store.verifying import verify
from tests.store.files import contents, refused, sql, texts, texts_in


def renaming(old, new):
    return lambda db: db.execute("UPDATE entries SET body = replace(body, ?, ?)", (old, new))


@pytest.fixture
def upgrade(monkeypatch):
    def upgrade():
        today = database.FORMAT
        monkeypatch.setattr(database, "FORMAT", today + 2)
        monkeypatch.setattr(migrations, "STEPS", {today: renaming("Fog", "Mist"), today + 1: renaming("Mist", "Haze")})
        return today

    return upgrade


def format_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


def test_every_older_format_has_its_step():
    assert sorted(migrations.STEPS) == list(range(1, database.FORMAT))


def test_an_older_file_is_backed_up_once_and_taken_through_each_step(path, upgrade):
    before, today = contents(path), upgrade()
    with Campaign.open(path):
        assert texts_in(path) == ["Haze"]  # the one that migrated it holds no lock
    [backup] = listed(path)
    assert (backup.occasion, contents(backup.path)) == (Occasion.MIGRATION, before)
    assert (format_of(backup.path), format_of(path)) == (today, today + 2)


def test_a_step_that_fails_takes_the_earlier_ones_along(path, upgrade):
    before = path.read_bytes()
    today = upgrade()
    migrations.STEPS[today + 1] = lambda db: db.execute("SELECT * FROM nowhere")
    assert refused(Campaign.open, path) == "damaged"
    assert path.read_bytes() == before


def test_damage_is_not_migrated(path, upgrade):
    sql(path, "UPDATE entries SET body = replace(body, 'Fog', 'Fig')")
    upgrade()
    assert refused(Campaign.open, path) == "damaged"


def test_with_no_backup_there_is_no_migration(path, upgrade):
    before = path.read_bytes()
    folder_of(path).write_text("in the way")
    upgrade()
    with Campaign.open(path) as campaign:
        assert (texts(campaign), refused(campaign.do, "aspect add Rain")) == (["Haze"], "unwritable")
    assert path.read_bytes() == before


def test_an_older_backup_is_verified_and_restored_and_stays_as_it_was(path, upgrade):
    backup = back_up(path).path
    before = backup.read_bytes()
    upgrade()
    assert verify(backup).problems == []
    restore(path, backup)
    assert (format_of(path), texts_in(path), backup.read_bytes()) == (database.FORMAT, ["Haze"], before)


def test_an_older_version_stops_writing_to_a_file_that_is_migrated_under_it(path, campaign):
    sql(path, f"PRAGMA user_version = {database.FORMAT + 1}")
    assert refused(campaign.do, "aspect add Rain") == "newer-format"
