import json
from zlib import crc32

import pytest

from foc.store.verifying import verify
from tests.store.files import by, forging, play, refused, spoil_page, sql


def found(path):
    before = path.read_bytes()
    rules = [problem.rule for problem in verify(path).problems]
    assert path.read_bytes() == before
    return rules


def forge_snapshot(path):
    things = sql(path, "SELECT things FROM snapshot")[0][0].replace("Åsa".encode(), b"Asa")
    sql(path, f"UPDATE snapshot SET things = x'{things.hex()}', checksum = {crc32(things)}")


def append(path, *effects, **more):
    body = json.dumps({"seat": {"role": "keeper"}, "line": "forged", "effects": effects, **more})
    [(number,)] = sql(path, "SELECT max(number) + 1 FROM entries")
    forging(f"INSERT INTO entries VALUES ({number}, '1923-01-05T10:00:00+00:00', '{body}', 0)")(path)
    for effect in effects:
        sql(path, f"INSERT INTO touches VALUES ('{effect['id']}', {number})")


def in_the_game(**effect):
    return lambda path: append(path, {"kind": "game", "id": "game", **effect})


def test_a_sound_campaign_has_no_problems(rich):
    report = verify(rich)
    [counts] = sql(rich, "SELECT (SELECT count(*) FROM pictures), count(*) FROM entries")
    assert (report.problems, (report.pictures, report.entries)) == ([], counts)


def test_what_the_keeper_overrode_is_no_problem(path):
    play(path, "investigator add Linda", "set Linda mythos 4 --override", "set Linda sanity 4 --override")
    assert found(path) == []


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda path: spoil_page(path, "commands"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (by("DELETE FROM entries WHERE number = 2"), "damaged"),  # before the snapshot, so the file opens
        (by("UPDATE entries SET body = replace(body, 'Snow', 'Slow')"), "damaged"),
        (forging("UPDATE entries SET body = '{' WHERE number = 2"), "damaged"),
        (forging("UPDATE entries SET time = 'teatime' WHERE number = 2"), "damaged"),
        (by("CREATE TRIGGER odd AFTER INSERT ON entries BEGIN DELETE FROM entries; END"), "damaged"),
        (lambda path: append(path, events=[{"code": "session.ended"}]), "damaged"),
        (lambda path: append(path, undoes=[9999]), "damaged"),
        (in_the_game(do="set", trait="parent", before=None, after="game"), "damaged"),
        (forge_snapshot, "snapshot"),
        (by("UPDATE snapshot SET checksum = 0"), "snapshot"),
        (by("DELETE FROM touches WHERE entry = 3"), "index"),
        (by("DELETE FROM undone"), "index"),
        (by("UPDATE commands SET entry = 9999 WHERE seat = 'keeper'"), "index"),
        (in_the_game(do="count", trait="carried", by=-99), "invariant"),
        (by("UPDATE pictures SET data = x'00' WHERE rowid = 1"), "picture"),
        (by("DELETE FROM pictures WHERE rowid = 1"), "picture"),
    ],
)
def test_each_kind_of_damage_is_found(rich, spoil, rule):
    spoil(rich)
    assert found(rich) == [rule]


def test_a_removed_handout_still_needs_its_picture_since_an_undo_brings_it_back(rich):
    play(rich, "handout remove Map")
    sql(rich, "DELETE FROM pictures WHERE rowid = (SELECT max(rowid) FROM pictures)")  # the map
    assert found(rich) == ["picture"]


def test_what_is_no_campaign_of_ours_is_refused(path):
    sql(path, "PRAGMA user_version = 99")
    assert refused(verify, path) == "newer-format"
    path.write_text("A letter")
    assert refused(verify, path) == "not-a-campaign"
