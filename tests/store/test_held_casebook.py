"""What a campaign that is held open keeps for its casebooks: read marks, and the trail of typed questions."""

import pytest

from foc.campaign.casebook.trail import Trail
from foc.campaign.unread import notes_topic, unread
from foc.store import Campaign, migrations
from foc.store.held import HeldCampaign
from foc.store.restoring import restore


@pytest.fixture
def held(tmp_path):
    Campaign.create(tmp_path / "orient.foc").close()
    with HeldCampaign.open(tmp_path / "orient.foc") as campaign:
        for line in ("investigator add Linda", "scene start The nave", "note You know that face --to Linda"):
            campaign.do(line)
        yield campaign


def _read(campaign):
    linda = campaign.seat("Linda")
    campaign.mark_read(linda, notes_topic(linda.id))


def _unread(campaign):
    linda = campaign.seat("Linda")
    return unread(campaign.casebook(linda), campaign.read_marks(linda)).count


def _asked(held, line):
    with held.opened_anew() as anew:
        return "\n".join(anew.do(line).told)


def test_what_is_read_stays_so_in_a_backup_of_the_spare(held):
    assert _unread(held) == 1
    _read(held)
    with Campaign.open(held.back_up().path) as backup:
        assert _unread(backup) == 0


def test_a_read_mark_is_not_taken_for_another_programs_write(held, monkeypatch):
    _read(held)
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "connect_up_to_date", lambda *_: pytest.fail("the file was opened again"))
        assert _unread(held) == 0


def test_reading_a_note_in_a_file_that_cannot_be_written_is_no_error(held):
    held._db.execute("PRAGMA query_only = ON")
    _read(held)
    assert _unread(held) == 1


def test_a_question_reads_only_the_entries_since_the_last_one(held, monkeypatch):
    _asked(held, "recap")
    held.do("npc add Porter")
    followed, follow = [], Trail.follow

    def noting(trail, records):
        followed.extend(records := list(records))
        follow(trail, records)

    monkeypatch.setattr(Trail, "follow", noting)
    assert "Porter" in _asked(held, "recap")
    assert [record.entry.line for record in followed] == ["npc add Porter"]


def test_a_question_after_a_restore_knows_nothing_of_the_log_that_was_replaced(held):
    backup = held.back_up()
    held.do("npc add Porter")
    assert "Porter" in _asked(held, "recap")
    restore(held.path, backup.path)
    held.do("npc add Verger")
    recap = _asked(held, "recap")
    assert ("Verger" in recap, "Porter" in recap) == (True, False)
