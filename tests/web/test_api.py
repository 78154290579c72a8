"""The HTTP interface, as a script meets it."""

import re
import sqlite3
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from foc.web.http.limits import Limits
from foc.web.render.expectations import digest
from foc.web.server.app import BASES, all_routes
from tests.web.clients import order, small_table

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def table():
    with small_table() as served:
        yield served


def send(table, seat, body):
    with table.client(seat) as client:
        return client.post("/api/commands", json=body)


def get(table, seat, path):
    with table.client(seat) as client:
        return client.get(path)


def aspects(table):
    return [aspect.text for aspect in table.view().aspects]


def test_each_seat_gets_its_own_view(table):
    table.do("aspect add Bloodstain --hidden")
    for seat in ("keeper", "screen", "Linda"):
        seen = get(table, seat, "/api/view")
        assert seen.content == msgspec.json.encode(table.view(seat))
        assert ("Bloodstain" in seen.text) == (seat == "keeper")


def test_only_the_keeper_learns_entry_numbers(table):
    assert send(table, "keeper", order("aspect add 'Thick fog'")).json() == {
        "told": ["New aspect: “Thick fog”."],
        "entry": 4,  # after the title and two investigators
    }
    assert send(table, "Linda", order("roll notice")).json().keys() == {"told"}
    assert all(line.keys() == {"told"} for line in get(table, "Linda", "/api/log").json()["log"])
    assert get(table, "Linda", "/api/log?before=4").status_code == 403
    assert [line["entry"] for line in get(table, "keeper", "/api/log?before=4&count=2").json()["log"]] == [2, 3]


def test_a_retry_acts_once_even_after_a_restart(table):
    once = order("aspect add Fog")
    with ThreadPoolExecutor(4) as taps:
        answers = list(taps.map(lambda _: send(table, "keeper", once).json(), range(4)))
    table.restart()
    assert answers == [send(table, "keeper", once).json()] * 4
    assert aspects(table) == ["Fog"]
    assert send(table, "keeper", once | {"line": "aspect add Rain"}).status_code == 409


@pytest.mark.parametrize(
    ("seat", "line", "status"),
    [
        (None, "aspect add Fog", 401),
        ("screen", "aspect add Fog", 403),
        ("screen", "roll notice", 403),
        ("Linda", "npc add Porter", 403),
        ("keeper", "frobnicate", 400),
        ("keeper", "revive Linda", 422),
    ],
)
def test_refusals(table, seat, line, status):
    before, refused = table.view(), send(table, seat, order(line))
    assert (refused.status_code, refused.json().keys()) == (status, {"rule", "message", "chapter", "remedy"})
    assert table.view() == before


def test_what_to_type_instead_is_kept_apart_for_a_button(table):
    refused = send(table, "keeper", order("exchange")).json()
    assert ("“conflict start”" in refused["message"], "conflict start" in refused["untyped"]) == (True, False)


def test_requests_that_cannot_be_read(table):
    bodies = [b"", b"[]", b"\xff", b'{"line": "help"}', b'{"id": "", "line": "help"}', b'{"id": "a", "line": 3}']
    bodies += [b'{"id": "\\ud800", "line": "help"}', b'{"id": "\xff", "line": "help"}', b'{"x":' + b"[" * 200_000]
    with table.client("keeper") as client:
        answers = [client.post("/api/commands", content=body) for body in bodies]
        answers += [client.get(f"/api/log?{query}") for query in ("count=-1", "count=x", f"before={10**30}")]
        assert {(answer.status_code, answer.json()["rule"]) for answer in answers} == {(400, "request")}
        assert client.get("/api/commands").status_code == 405
        assert client.get("/api/nothing").json()["rule"] == "no-page"


def test_completions_know_only_what_the_seat_sees(table):
    table.do("aspect add Bloodstain --hidden")
    table.do("aspect add Blizzard")
    table.do("roll notice", "Linda")
    for seat, names in (("keeper", {"Bloodstain", "Blizzard"}), ("Linda", {"Blizzard"})):
        assert {one["text"] for one in get(table, seat, "/api/complete?line=invoke+Bl").json()["completions"]} == names


def test_an_expectation_is_judged_against_the_file(table):
    table.do("roll Linda notice vs 2 dice 0")
    seen = digest(table.view().rolls[0])
    table.do("bonus 1")
    stale = send(table, "keeper", order("done", expect=seen))
    assert (stale.status_code, stale.json()["rule"], len(table.view().open)) == (409, "stale", 1)
    closing = order("done", expect=digest(table.view().rolls[0]))
    assert [send(table, "keeper", closing).status_code for _ in "12"] == [200, 200]  # a retry is not stale


def test_files_travel_with_the_command_and_never_touch_the_disk(table, tmp_path):
    on_disk = tmp_path / "asa.yaml"
    on_disk.write_text("name: Åsa", encoding="utf-8")
    assert send(table, "keeper", order(f'import "{on_disk}"')).json()["rule"] == "no-file"
    file = {"name": "asa.yaml", "base64": b64encode(on_disk.read_bytes()).decode()}
    assert send(table, "keeper", order("import asa.yaml", file=file)).status_code == 200
    written = send(table, "keeper", order(f'export Åsa to "{tmp_path / "out.yaml"}"')).json()["file"]
    assert written["name"] == "out.yaml"
    assert "name: Åsa" in b64decode(written["base64"]).decode()
    assert list(tmp_path.iterdir()) == [on_disk]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_held_file_delays_only_the_writer(table, lock):
    with table.client("keeper") as keeper, table.client("Linda") as linda, ThreadPoolExecutor(1) as pool:
        with closing(sqlite3.connect(table.path, isolation_level=None)) as rival:
            rival.execute(f"BEGIN {lock}")
            writing = pool.submit(keeper.post, "/api/commands", json=order("aspect add Fog"))
            assert [linda.get("/api/view").status_code for _ in range(10)] == [200] * 10
            assert not writing.done()
        assert writing.result().status_code == 200
    assert aspects(table) == ["Fog"]


def test_trouble_with_the_file_names_it_to_the_keeper_alone(table):
    with table.client("keeper") as keeper, table.client("Linda") as linda:
        with closing(sqlite3.connect(table.path, isolation_level=None)) as rival:
            rival.execute("INSERT INTO entries VALUES (4, '', 'scribble', 0)")
        answers = [client.post("/api/commands", json=order("roll Linda notice")) for client in (keeper, linda)]
        assert [(one.status_code, "table.foc" in one.text) for one in answers] == [(503, True), (503, False)]
        assert linda.get("/api/view").json()["title"] == "The Night Train"


def test_the_documented_schema_is_the_served_one(table):
    """To renew it, run tools/view_schema.py."""
    assert get(table, None, "/api/schema").json() == msgspec.json.decode((DOCS / "view.schema.json").read_bytes())


def test_every_route_is_documented():
    page = (DOCS / "http.md").read_text(encoding="utf-8")
    for route in all_routes():
        base = next((base for base in BASES if route.path.startswith(base) and "library" not in route.path), None)
        path = route.path.replace(base, "BASE") if base else route.path
        assert re.sub(r"{(\w+).*?}", lambda name: name[1].upper(), path) in page


def test_every_size_is_documented():
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    for limit in msgspec.structs.astuple(Limits()):
        assert re.search(rf"\| {getattr(limit, 'burst', limit):,} ", page), limit
