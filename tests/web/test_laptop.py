"""What the owner does to the laptop itself: the switch, closing, staying awake, and the second folder."""

import shutil
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from foc.store import backups
from foc.store.second_folder import OURS
from foc.web.http import addresses
from foc.web.live import host
from foc.web.pages.plain import folders
from tests.web.serving import serving

LIBRARY, SECOND = "/keeper/library", "/keeper/library/second-folder"
NETWORK = "127.0.0.2"  # stands for the Wi-Fi
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")


@pytest.fixture(autouse=True)
def _quick_and_on_loopback(monkeypatch):
    monkeypatch.setattr(host, "COPY_SECONDS", 0.02)
    monkeypatch.setattr(host, "FAREWELL_SECONDS", 0.0)
    monkeypatch.setattr(host, "lan_addresses", lambda: {NETWORK: "wlan0"})
    if sys.platform == "linux":
        monkeypatch.setattr(addresses, "_EVERYWHERE", NETWORK)


@contextmanager
def browser(table, seat="owner"):
    with table.client(follow_redirects=True) as client:
        client.get(table.link(seat))
        yield client


def soon(is_so):
    for _ in range(400):
        if is_so():
            return True
        time.sleep(0.05)
    return False


def listens(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def act(client, action):
    return client.post("/keeper/table", json={"action": action})


@on_linux
def test_the_switch_opens_and_closes_the_socket_and_the_next_start_only_asks():
    with serving() as table, browser(table) as owner:
        assert not listens(NETWORK, table.port) and 'aria-checked="false"' in owner.get("/keeper/seats").text
        assert act(owner, "let-phones-join").is_success
        seats = owner.get("/keeper/seats").text
        assert listens(NETWORK, table.port) and 'aria-checked="true"' in seats
        assert table.join_link(NETWORK) in seats
        assert 'aria-checked="false"' in owner.post(LIBRARY, data={"phones": "off"}).text
        assert not listens(NETWORK, table.port) and listens("127.0.0.1", table.port)
        assert 'aria-checked="true"' in owner.post(LIBRARY, data={"phones": "on"}).text
        table.restart()
        assert not listens(NETWORK, table.port) and 'id="shut-out"' in owner.get("/keeper/").text
        act(owner, "shut-phones-out")
        assert 'id="shut-out"' not in owner.get("/keeper/").text


@on_linux
def test_a_switch_that_cannot_have_the_port_says_so_and_the_table_goes_on():
    with serving() as table, browser(table) as owner, socket.create_server((NETWORK, table.port)):
        assert act(owner, "let-phones-join").json()["rule"] == "port-in-use"
        assert listens("127.0.0.1", table.port) and 'aria-checked="false"' in owner.get("/keeper/seats").text


def test_closing_the_table_says_so_and_ends_the_server():
    with serving() as table, browser(table) as owner:
        assert "The table is closed" in owner.post(LIBRARY, data={"close": "1"}).text
        assert soon(lambda: not listens("127.0.0.1", table.port))


def test_another_keeper_may_do_none_of_it(tmp_path):
    with serving() as table, browser(table, "keeper") as keeper:
        answers = [
            *(act(keeper, action) for action in ("let-phones-join", "shut-phones-out", "copy-later")),
            *(keeper.post(LIBRARY, data=form) for form in ({"close": "1"}, {"phones": "on"})),
            keeper.get(SECOND, params={"in": str(tmp_path)}),
            keeper.post(SECOND, data={"folder": str(tmp_path)}),
            keeper.post(f"{LIBRARY}/import", content=b"{}"),
            keeper.post(f"{LIBRARY}/scenario/sample"),
        ]
        assert {one.status_code for one in answers} == {403}
        shown = keeper.get("/keeper/seats").text + keeper.get("/keeper/house").text
        assert not any(words in shown for words in ("Let phones join", "Close the table", "second folder"))


def test_the_laptop_is_kept_awake_only_during_a_game_session():
    said = []

    @contextmanager
    def wake_lock():
        said.append("awake")
        yield
        said.append("free")

    with serving(wake_lock=wake_lock) as table:
        for count, line in enumerate(("session start", "session end", "session start"), 1):
            assert len(said) == count - 1
            table.do(line)
            assert soon(lambda count=count: len(said) == count)
    assert said == ["awake", "free", "awake", "free"]


def test_the_welcome_opens_what_it_imports_and_names_a_file_that_it_cannot():
    with serving(["aspect add Thick fog"]) as old, browser(old) as owner:
        exported = owner.get("/keeper/export.json").content
    with serving(campaign=False) as table, browser(table) as owner:
        refused = owner.post(f"{LIBRARY}/import?name=letter.json", content=b"Dear Sir")
        assert "letter.json" in refused.json()["message"] and not list(table.folder.iterdir())
        assert "Thick fog" in owner.get(owner.post(f"{LIBRARY}/import?name=a.json", content=exported).json()["go"]).text


def test_a_scenario_on_the_welcome_names_its_campaign_and_an_unreadable_one_makes_none():
    with serving(campaign=False) as table, browser(table) as owner:
        refused = owner.post(f"{LIBRARY}/scenario/file?file=ward.pdf", content=b"%PDF-1.4 and no more")
        assert refused.status_code == 400 and not list(table.folder.iterdir())
        begun = owner.post(
            f"{LIBRARY}/scenario/file?file=ward.md", content=b"# The Quiet Ward\n\n## Hall\n\nIt is dark."
        )
        assert 'data-ask="accept"' in owner.get(f"/keeper/{begun.json()['go']}").text
        assert table.view().title == "The Quiet Ward" and "ward.md" in owner.get("/keeper/scenario").text


def copies(stick):
    return {path.name: path.read_bytes() for path in (stick / OURS).glob("table.foc-backups/*.foc")}


def originals(table):
    return {one.path.name: one.path.read_bytes() for one in backups.listed(table.path)}


def test_each_backup_reaches_the_second_folder_and_nothing_else_there_is_touched(tmp_path):
    (tmp_path / "thesis.txt").write_text("Mine")
    with serving(["session start"]) as table, browser(table) as owner:
        owner.post("/keeper/backups")
        assert OURS in owner.post(SECOND, data={"folder": str(tmp_path)}).text
        assert soon(lambda: len(copies(tmp_path)) == 1)
        table.restart()
        table.do("session end")  # by another process
        assert soon(lambda: len(copies(tmp_path)) == 2) and copies(tmp_path) == originals(table)
        assert OURS not in owner.post(SECOND, data={"folder": ""}).text
        owner.post("/keeper/backups")
        table.stop()
    assert len(copies(tmp_path)) == 2
    assert {path.name for path in tmp_path.iterdir()} == {OURS, "thesis.txt"}
    assert (tmp_path / "thesis.txt").read_text() == "Mine"


def test_a_missing_stick_is_told_to_the_owner_and_gets_the_backup_when_it_is_back(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    with serving() as table, browser(table) as owner:
        owner.post(SECOND, data={"folder": str(stick)})
        stick.rename(tmp_path / "pocket")
        stick.mkdir()  # where it is mounted
        assert owner.post("/keeper/backups").is_success
        assert soon(lambda: "is not there." in owner.get("/keeper/").text)
        with browser(table, "keeper") as keeper:
            assert OURS not in keeper.get("/keeper/").text
        act(owner, "copy-later")
        assert "is not there." not in owner.get("/keeper/").text and "is not there." in owner.get("/keeper/house").text
        stick.rmdir()  # which it could not be, had anything been written there
        (tmp_path / "pocket").rename(stick)
        assert soon(lambda: copies(stick) == originals(table))
        assert soon(lambda: "is not there." not in owner.get("/keeper/house").text)


def test_a_full_stick_is_told_also_on_closing(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with serving() as table, browser(table) as owner:
        owner.post(SECOND, data={"folder": str(tmp_path)})
        owner.post("/keeper/backups")
        assert "is full." in owner.post(LIBRARY, data={"close": "1"}).text
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_the_chooser_lists_only_folders_and_takes_only_one_that_is_there(tmp_path):
    for name in ("Åsa & co", ".hidden"):
        (tmp_path / name).mkdir()
    (tmp_path / "diary.txt").touch()
    with serving(campaign=False) as table, browser(table) as owner:
        page = owner.get(SECOND, params={"in": str(tmp_path)}).text
        assert "Åsa &amp; co" in page and ".hidden" not in page and "diary" not in page
        assert "cannot be opened" in owner.get(SECOND, params={"in": str(tmp_path / "gone")}).text
        for folder in (str(tmp_path / "gone"), "Åsa & co"):
            assert owner.post(SECOND, data={"folder": folder}).status_code == httpx.codes.NOT_FOUND


def test_the_chooser_begins_with_the_sticks_that_can_be_written_to(monkeypatch):
    mounts = {"/media/STICK": "rw,nosuid", "/media/DVD": "ro,nosuid", "/proc": "rw"}
    listed = [SimpleNamespace(mountpoint=path, opts=opts) for path, opts in mounts.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda **_: listed)
    monkeypatch.setattr(folders, "_STICKS", (str(Path("/media")),))
    offered = list(folders.folders_page("", None, "").folders.values())
    assert offered[0] == "STICK" and not {"DVD", "proc"} & set(offered)
