"""The Keeper's backups, restore, export and import, and the screens when the file cannot be written."""

import json
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from importlib import import_module

import pytest

from foc.campaign.casebook.trail import Trail
from foc.store.backups import back_up, folder_of, listed
from foc.web.http.limits import Limits
from tests.web.serving import serving


@pytest.fixture
def table():
    lines = ["investigator add Linda", "aspect add Fog", "aspect add Bloodstain --hidden"]
    with serving(lines, limits=Limits(campaign_bytes=200_000)) as served:
        yield served


def seated(table, name):
    """A client with that seat's cookie, whose paths are under the seat's prefix."""
    client = table.client()
    client.base_url = table.url(client.get(table.link(name)).headers["location"])
    return closing(client)


def do(client, line):
    return client.post("do", json={"id": line[:100], "line": line})


def test_a_restore_reaches_every_seat_and_shuts_nobody_out(table):
    with seated(table, "keeper") as keeper, seated(table, "Linda") as linda:
        assert keeper.post("backups").status_code == 200
        [backup] = listed(table.path)
        assert backup.path.name in keeper.get("house").text
        assert keeper.get(f"backups/{backup.path.name}").content == backup.path.read_bytes()
        do(keeper, "aspect add Drizzle")
        assert "Drizzle" in linda.get("?tab=scene").text
        assert keeper.post("restore", json={"name": backup.path.name}).status_code == 200
        assert "Drizzle" not in linda.get("?tab=scene").text
        assert do(keeper, "aspect add Snowfall").json()["entry"] == 5
        # To another log of the same length.
        keeper.post("restore", json={"name": listed(table.path)[0].path.name})
        seen = linda.get("?tab=scene").text
        assert ("Drizzle" in seen, "Snowfall" in seen) == (True, False)


def test_the_table_answers_while_a_restored_log_is_read(table, monkeypatch):
    answers, follow = [], Trail.follow

    def follow_and_ask(trail, records):
        answers.append(linda.get("/api/view").status_code)  # on the event loop, this would wait for itself
        follow(trail, records)

    with seated(table, "keeper") as keeper, table.client("Linda") as linda:
        keeper.post("backups")
        do(keeper, "aspect add Drizzle")
        keeper.get("casebook")
        monkeypatch.setattr(Trail, "follow", follow_and_ask)
        assert keeper.post("restore", json={"name": listed(table.path)[0].path.name}).is_success
        assert "Drizzle" not in keeper.get("casebook").text and answers == [200]


def test_a_question_waits_while_a_restored_log_is_read(table, monkeypatch):
    asked, follow = [], Trail.follow

    def follow_and_ask(trail, records):
        if not asked:
            asked.append(pool.submit(linda.post, "/api/commands", json={"id": "q", "line": "search fog"}))
            wait(asked, timeout=0.5)
        follow(trail, records)

    with seated(table, "keeper") as keeper, table.client("Linda") as linda, ThreadPoolExecutor() as pool:
        keeper.post("backups")
        do(keeper, "aspect add Drizzle")
        keeper.get("casebook")
        monkeypatch.setattr(Trail, "follow", follow_and_ask)
        assert keeper.post("restore", json={"name": listed(table.path)[0].path.name}).is_success
        assert asked[0].result().status_code == 200


def test_an_export_comes_back_as_a_campaign_of_its_own(table):
    with seated(table, "owner") as owner:
        export = owner.get("export.json")
        assert export.headers["content-disposition"] == 'attachment; filename="table.json"'
        assert len(json.loads(export.content)["entries"]) == 4
        assert owner.post("import?name=../../table.json", content=export.content).status_code == 200
        assert owner.post("table", json={"action": "open", "target": "table-2.foc"}).status_code == 200
        assert owner.get("export.json").content == export.content


def test_a_bad_import_is_named_and_leaves_nothing(table):
    with seated(table, "owner") as owner:
        assert "letter.txt is neither" in owner.post("import?name=letter.txt", content=b"Dear Sir").json()["message"]
        cut = owner.post("import?name=cut.foc", content=table.path.read_bytes()[:5000])
        assert cut.json()["message"].startswith("cut.foc is damaged")
        assert owner.post("import", content=iter([b" " * 150_000] * 2)).status_code == 413
    assert list(table.folder.iterdir()) == [table.path]


@pytest.mark.parametrize("seat", ["Linda", "screen"])
def test_none_of_it_is_for_other_seats(table, seat):
    name = back_up(table.path).path.name
    with seated(table, seat) as other:
        answers = [other.get(path) for path in ("export.json", f"backups/{name}", "backups/none")]
        answers += [other.post(path, json={"name": name}) for path in ("backups", "restore", "import")]
    assert ({answer.status_code for answer in answers}, len(listed(table.path))) == ({404, 405}, 1)


def test_only_the_owner_imports_and_only_a_listed_backup_is_reached(table):
    back_up(table.path)
    with seated(table, "keeper") as keeper:
        assert keeper.post("import", content=table.path.read_bytes()).status_code == 403
        assert keeper.post("restore", json={"name": "../table.foc"}).status_code == 404


def test_a_failed_backup_comes_with_the_answer(table):
    folder_of(table.path).write_text("in the way")
    with seated(table, "keeper") as keeper:
        answer = do(keeper, "session end").json()
    assert (answer["entry"], "no backup was made" in answer["warning"]) == (5, True)


@pytest.mark.parametrize(
    ("module", "slow", "ask"),
    [
        ("foc.store.backups", "back_up", lambda keeper: do(keeper, "session end")),
        ("foc.store.backups", "back_up", lambda keeper: keeper.post("backups")),
        ("foc.store.exporting", "export", lambda keeper: keeper.get("export.json")),
        ("foc.store.search", "grouped", lambda keeper: do(keeper, "search fog")),
        ("foc.store.search", "grouped", lambda keeper: keeper.get("casebook?part=search&words=fog")),
    ],
    ids=["a game session's end", "a backup", "an export", "a typed search", "the search panel"],
)
def test_a_phone_is_answered_in_the_middle_of_slow_work(table, monkeypatch, module, slow, ask):
    really, meanwhile = getattr(import_module(module), slow), []
    with seated(table, "keeper") as keeper, seated(table, "Linda") as linda:
        monkeypatch.setattr(f"{module}.{slow}", lambda *given: meanwhile.append(linda.get("")) or really(*given))
        assert (ask(keeper).status_code, [answer.status_code for answer in meanwhile]) == (200, [200])


@pytest.mark.parametrize(("setting", "rule"), [("max_page_count = 1", "disk-full"), ("query_only = ON", "unwritable")])
def test_the_screens_stay_true_to_a_file_that_is_full_or_read_only(table, setting, rule):
    table.server.host.table.campaign._db.execute(f"PRAGMA {setting}")
    with seated(table, "keeper") as keeper, seated(table, "Linda") as linda:
        before = keeper.get("").text, linda.get("?tab=journal&list=log").text, table.path.read_bytes()
        answers = [do(client, "note " + "word " * 3000) for client in (keeper, linda)]
        assert [(answer.status_code, answer.json()["rule"]) for answer in answers] == [(503, rule)] * 2
        assert "table.foc" not in answers[1].text
        assert (keeper.get("").text, linda.get("?tab=journal&list=log").text, table.path.read_bytes()) == before
