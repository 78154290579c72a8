"""Real processes that are killed, run out of room, or may not write."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from benchmarks.crashes import FATE, Trial, crash, server
from foc.store.backups import back_up, folder_of, listed
from foc.store.database import FORMAT
from foc.store.verifying import verify
from tests.store.files import contents, play, sql

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's limits and permissions")


def send(client, id, line):
    return client.post("/api/commands", json={"id": id, "line": line})


def python(program, *words):
    return subprocess.run([sys.executable, "-c", program, *map(str, words)], capture_output=True, text=True)


def test_a_killed_server_loses_nothing():
    counts, faults = crash(3)
    assert (faults, counts["kills"]) == ([], 3)
    assert counts["commands acknowledged"] >= 3


def test_the_crash_trial_would_notice_a_lost_command(tmp_path):
    trial = Trial(tmp_path, Random(1))
    trial.sent["a"], trial.heard["a"] = FATE, 4
    assert trial.faults() == ["a was acknowledged, and is lost"]


def test_two_servers_on_one_file_lose_nothing_and_count_each_id_once(path):
    play(path, "investigator add Linda", "set Linda fate points 0")
    with server(path) as (_, one), server(path) as (_, other), ThreadPoolExecutor(2) as pool:

        def pay(client, name):
            ids = [id for n in range(10) for id in (f"{name} {n}", f"both {n}")]
            return {send(client, id, FATE).json()["entry"] for id in ids}

        mine, yours = pool.map(pay, (one, other), ("one", "other"))
        points = [client.get("/api/view").json()["investigators"][0]["fate_points"] for client in (one, other)]
    assert (points, mine | yours, len(mine & yours)) == ([30, 30], set(range(5, 35)), 10)
    assert verify(path).problems == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux changes the limits of a running process")
def test_a_server_whose_file_cannot_grow_refuses_and_goes_on_when_it_can(path):
    import resource

    with server(path) as (process, client):
        seen, before, long = client.get("/api/view").json(), path.read_bytes(), "note " + "word " * 3000
        _, most = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (len(before), most))
        refusal = send(client, "a", long)
        assert (refusal.status_code, "Nothing was changed" in refusal.json()["message"]) == (503, True)
        assert (client.get("/api/view").json(), path.read_bytes()) == (seen, before)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert send(client, "a", long).json()["entry"] == 3


# Python ignores the signal that comes with the limit. Left to itself, it kills at a known point of a write.
RESTORE = """
import resource, signal, sys
from pathlib import Path
from foc.store import restoring
copy = restoring.copy
def cramped(source, target):
    signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[3]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
    copy(source, target)
restoring.copy = cramped
restoring.restore(Path(sys.argv[1]), Path(sys.argv[2]))
"""


@posix_only
@pytest.mark.parametrize("manner", ["SIG_DFL", "SIG_IGN"], ids=["killed", "out of room"])
def test_a_restore_that_stops_half_way_leaves_the_campaign_as_it_was(path, manner):
    small, before = path.read_bytes(), contents(path)
    play(path, *["note " + "word " * 3000] * 5)
    large = back_up(path).path
    path.write_bytes(small)
    ended = python(RESTORE, path, large, manner)
    if manner == "SIG_DFL":
        assert (ended.returncode, path.read_bytes() == small) == (-signal.SIGXFSZ, False)
    else:
        assert "Nothing was changed" in ended.stderr
    assert (verify(path).problems, contents(path)) == ([], before)


BACKUP = """
import resource, sys
from foc.store import Campaign, backups
save_as = backups.save_as
def cramped(*given):
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
    save_as(*given)
backups.save_as = cramped
print(Campaign.open(sys.argv[1]).do("session end").warning)
"""


@posix_only
def test_a_backup_with_no_room_is_told_and_leaves_no_half(path):
    assert "is saved, but no backup was made" in python(BACKUP, path).stdout
    assert (listed(path), list(folder_of(path).iterdir())) == ([], [])
    assert sql(path, "SELECT count(*) FROM entries") == [(3,)]


PROTECTED = """
import os, sys
from foc.rules import Refusal
from foc.store import Campaign
Campaign.in_memory().view()  # loads all that is needed, while it may be read
if os.geteuid() == 0:
    os.setuid(65534)  # no permission binds a superuser
with Campaign.open(sys.argv[1]) as campaign:
    try:
        campaign.do("aspect add Rain")
    except Refusal as refusal:
        print(refusal.rule, [aspect.text for aspect in campaign.view().aspects], refusal)
"""


@posix_only
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)], ids=["file", "folder"])
@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_what_is_read_only_is_read_and_not_changed(path, file_mode, folder_mode, format):
    sql(path, f"PRAGMA user_version = {format}")
    with TemporaryDirectory() as folder:  # pytest's own is shut to other accounts
        (protected := Path(folder, "protected.foc")).write_bytes(path.read_bytes())
        protected.chmod(file_mode)
        protected.parent.chmod(folder_mode)
        said = python(PROTECTED, protected)
        assert said.stdout.startswith("unwritable ['Fog']"), said.stderr
        assert "read-only" in said.stdout or "Permission denied" in said.stdout
        assert (list(Path(folder).iterdir()), protected.read_bytes()) == ([protected], path.read_bytes())
