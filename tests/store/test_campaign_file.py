import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import islice

import pytest

from foc.campaign import KEEPER
from foc.rules import Refusal
from foc.store import Campaign, database
from foc.store import campaign as store
from foc.store.campaign import IdReused
from foc.store.database import FORMAT, FileTrouble
from foc.store.log import Log
from tests.campaign.playing import PARTY, Game
from tests.store.files import by, forging, play, sql, texts


def trouble(action, *arguments):
    with pytest.raises(FileTrouble) as caught:
        action(*arguments)
    return caught.value.rule


def test_the_one_file_is_the_whole_campaign(path, campaign, tmp_path):
    campaign.do("aspect add Rain")
    assert list(tmp_path.iterdir()) == [path]
    (copy := tmp_path / "copy.foc").write_bytes(path.read_bytes())
    with Campaign.open(copy) as other:
        assert (texts(other), other.id) == (["Fog", "Rain"], campaign.id)


def test_the_same_id_again_changes_nothing_even_after_reopening(path, campaign):
    receipt = campaign.do("aspect add Rain", id="a")
    with Campaign.open(path) as again:
        assert again.do("aspect add Rain", id="a") == receipt
        with pytest.raises(IdReused):
            again.do("aspect add Snow", id="a")
        assert texts(again) == ["Fog", "Rain"]


def test_an_id_belongs_to_its_seat_and_a_refusal_does_not_use_it_up(campaign):
    campaign.do("investigator add Linda")
    with pytest.raises(Refusal):
        campaign.do("aspect add", id="a")
    campaign.do("aspect add Rain", id="a")
    campaign.do("aspect add Snow", campaign.seat("Linda"), id="a")
    assert texts(campaign) == ["Fog", "Rain", "Snow"]


def test_a_sender_can_refuse_a_state_that_it_did_not_see(path, campaign):
    seen = campaign.state
    with Campaign.open(path) as other:
        other.do("aspect add Rain")
    with pytest.raises(Refusal, match="moved on"):
        campaign.do("undo", expect=lambda state: None if state == seen else Refusal("stale", "It has moved on."))
    assert texts(campaign) == ["Fog", "Rain"]


WRITER = """
import sys
from foc.store import Campaign
from foc.store.database import FileTrouble
with Campaign.open(sys.argv[1]) as campaign:
    print(flush=True)
    sys.stdin.readline()
    done = 0
    while done < 25:
        try:
            campaign.do("fate Linda +1")
            done += 1
        except FileTrouble as trouble:  # SQLite keeps no queue, so on a slow disk the other's run outlasts the patience
            assert trouble.rule == "busy"
"""


def test_two_processes_writing_at_once_lose_nothing(path, campaign):
    campaign.do("investigator add Linda")
    campaign.do("set Linda fate points 0")
    before, pipes = campaign.latest, {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", WRITER, str(path)]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        assert one.stdout.readline() and other.stdout.readline()
        one.stdin.close()
        other.stdin.close()
    assert (one.returncode, other.returncode) == (0, 0)
    assert (campaign.view().investigators[0].fate_points, campaign.latest) == (50, before + 50)


def test_questions_and_previews_do_not_wait_for_a_writer(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with Campaign.open(path) as campaign, closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert "Fog" in " ".join(campaign.do("search fog").told)
        assert campaign.do("aspect add Rain --preview").told == ["New aspect: “Rain”."]
        assert trouble(campaign.do, "aspect add Rain") == "busy"
        writer.execute("ROLLBACK")
        campaign.do("aspect add Snow")
        assert texts(campaign) == ["Fog", "Snow"]


def test_a_commit_that_fails_leaves_the_state_true_to_the_file(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with Campaign.open(path) as campaign, closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchall()
        assert trouble(campaign.do, "aspect add Rain") == "busy"
        reader.execute("ROLLBACK")
        assert (texts(campaign), campaign.latest) == (["Fog"], 2)


def test_a_new_campaign_never_overwrites(path, tmp_path):
    before = path.read_bytes()
    assert trouble(Campaign.create, path) == "file-exists"
    assert trouble(Campaign.create, tmp_path / "no folder" / "a.foc") == "unwritable"
    assert path.read_bytes() == before


def test_a_campaign_that_cannot_be_begun_leaves_no_file(tmp_path):
    with pytest.raises(Refusal):
        Campaign.create(tmp_path / "a.foc", "x" * 1000)
    assert not list(tmp_path.iterdir())


def test_a_missing_file_is_not_made(tmp_path):
    assert trouble(Campaign.open, tmp_path / "a.foc") == trouble(Campaign.open, tmp_path) == "no-campaign"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda path: path.write_bytes(b""), "not-a-campaign"),
        (lambda path: path.write_bytes(b"name: Linda\n" * 100), "not-a-campaign"),
        (by("PRAGMA application_id = 7"), "not-a-campaign"),
        (by(f"PRAGMA user_version = {FORMAT + 1}"), "newer-format"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (by("PRAGMA user_version = 0"), "damaged"),
        (by("DROP TABLE entries"), "damaged"),
        (by("DELETE FROM about"), "damaged"),
        (by("DELETE FROM entries WHERE number = 1"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"Fog", b"Fig")), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"CREATE \x9dABLE")), "damaged"),
        (forging("UPDATE entries SET body = '{' WHERE number = 2"), "damaged"),
        (by("UPDATE entries SET body = CAST(x'ff' AS TEXT) WHERE number = 2"), "damaged"),
        (forging("""UPDATE entries SET body = replace(body, '"id":"game"', '"id":"house"')"""), "damaged"),
        (forging("""UPDATE entries SET body = replace(body, '"before":""', '"before":5')"""), "damaged"),
    ],
)
def test_a_foreign_newer_or_damaged_file_is_left_untouched(path, spoil, rule):
    spoil(path)
    before = path.read_bytes()
    assert trouble(Campaign.open, path) == rule
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_another_programs_unfinished_writing_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE theirs (x);")
        left = {tmp_path / f"left.db{end}": (tmp_path / f"live.db{end}").read_bytes() for end in ("", "-wal")}
    for file, data in left.items():
        file.write_bytes(data)
    assert trouble(Campaign.open, tmp_path / "left.db") == "not-a-campaign"
    assert {file: file.read_bytes() for file in left} == left


def test_an_open_campaign_follows_an_older_copy_that_is_put_over_it(path, campaign):
    older = path.read_bytes()
    campaign.do("aspect add Rain")
    path.write_bytes(older)
    assert (campaign.do("aspect add Snow").entry, texts(campaign)) == (3, ["Fog", "Snow"])


def test_an_open_campaign_never_becomes_another(path, campaign, tmp_path):
    Campaign.create(tmp_path / "other.foc").close()
    path.write_bytes(other := (tmp_path / "other.foc").read_bytes())
    assert trouble(campaign.do, "aspect add Rain") == trouble(campaign.view) == "replaced"
    assert path.read_bytes() == other


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody remove an open file")
def test_nothing_is_written_to_a_file_that_is_gone(path, campaign):
    path.unlink()
    assert trouble(campaign.do, "aspect add Rain") == "replaced"


@pytest.mark.parametrize(
    ("spoil", "left"),
    [
        ("UPDATE snapshot SET things = CAST(replace(things, 'Rain', 'Ruin') AS BLOB)", ["Fog", "Rain"]),
        ("UPDATE snapshot SET things = 'x'", ["Fog", "Rain"]),
        ("DELETE FROM entries WHERE number = 3", ["Fog"]),
    ],
)
def test_a_snapshot_that_does_not_match_is_not_used(path, campaign, monkeypatch, spoil, left):
    monkeypatch.setattr(store, "SNAPSHOT_EVERY", 3)
    campaign.do("aspect add Rain")
    assert sql(path, "SELECT entry FROM snapshot") == [(3,)]
    sql(path, spoil)
    with Campaign.open(path) as again:
        assert texts(again) == left


def test_a_read_only_file_can_be_read_and_asked_but_not_changed(path, monkeypatch):
    # SQLite opens a protected file in this mode; file permissions alone would not stop a superuser.
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda name, **options: connect(name.replace("=rw", "=ro"), **options))
    with Campaign.open(path) as campaign:
        assert trouble(campaign.do, "aspect add Rain") == "unwritable"
        assert "Fog" in campaign.do("log").told[-1]
        assert texts(campaign) == ["Fog"]


def test_a_full_disk_refuses_the_command_and_loses_nothing(path, campaign):
    campaign._db.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the file's present size
    before, long = path.read_bytes(), "note " + "word " * 3000
    assert trouble(lambda: campaign.do(long, id="a")) == "disk-full"
    assert (path.read_bytes(), campaign.latest) == (before, 2)
    campaign._db.execute("PRAGMA max_page_count = 1000")
    assert campaign.do(long, id="a").entry == 3


def test_entries_hold_no_sentences(path, campaign):
    game = Game(PARTY, campaign=campaign)
    game.play(f"roll Linda notice vs 2 dice 0\ndone\nhorror The thing 5\naspect add Pale --on @{game['Mark'].id}\nundo")
    stored = json.dumps([json.loads(body) for (body,) in sql(path, "SELECT body FROM entries")], ensure_ascii=False)
    told = [text for line in campaign.log(KEEPER) for text in line.told]
    assert len(told) > 20
    assert not [text for text in told if text in stored]
    assert not [words for words in ("New aspect", "Fair (+2)", "is undone") if words in stored]


def test_a_log_whose_numbers_are_out_of_order_is_not_read_for_ever(path):
    play(path, "note A", "note B", "note C")
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    data = bytearray(path.read_bytes())
    pointers = (page - 1) * sql(path, "PRAGMA page_size")[0][0] + 8  # to the page's rows, two bytes each
    data[pointers + 8 : pointers + 10] = data[pointers + 4 : pointers + 6]  # the fifth row is the third again
    path.write_bytes(data)
    with closing(sqlite3.connect(path)) as db:
        assert trouble(lambda: list(islice(Log(db, path).since(0), 100))) == "damaged"
