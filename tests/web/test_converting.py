"""The routes behind the Keeper's page for Call of Cthulhu stat blocks."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from foc.coc import reading
from tests.coc.test_sheets import SORCERER
from tests.web.serving import serving


@contextmanager
def seated(table, name):
    with table.client(name) as client:
        client.get(table.link(name))  # for its cookie
        yield client


def test_only_the_keeper_converts():
    with (
        serving(["investigator add Linda"]) as table,
        seated(table, "keeper") as keeper,
        seated(table, "Linda") as linda,
    ):
        assert keeper.post("/keeper/convert/source?source=a", content=SORCERER).json() == {"names": ["Magister Quill"]}
        base = linda.get(table.link("Linda"), follow_redirects=True).url.path
        routes = [("POST", "source"), ("GET", "progress"), ("GET", "sheets"), ("POST", "name")]
        answers = [linda.request(method, f"{base}convert/{path}?source=a") for method, path in routes]
        assert [answer.status_code for answer in answers] == [405, 404, 404, 405]
        assert linda.get(f"{base}convert?source=a").status_code == 404


def test_play_goes_on_while_a_source_is_read(monkeypatch):
    begun, may_end, read = Event(), Event(), reading.read_stat_blocks

    def slowly(data, pages, progress):
        progress(3, 40)
        begun.set()
        assert may_end.wait(20)
        return read(data)

    monkeypatch.setattr(reading, "read_stat_blocks", slowly)
    with serving() as table, seated(table, "keeper") as keeper, ThreadPoolExecutor() as pool:
        sent = pool.submit(keeper.post, "/keeper/convert/source?source=a", content=SORCERER)
        assert begun.wait(20)
        assert keeper.post("/api/commands", json={"id": "1", "line": "aspect add Fog"}).status_code == 200
        assert keeper.get("/keeper/convert/progress?source=a").json() == {"done": 3, "pages": 40}
        may_end.set()
        assert sent.result().status_code == 200


def test_too_many_characters_and_a_forgotten_source_are_explained():
    with serving() as table, seated(table, "keeper") as keeper:
        refused = keeper.post("/keeper/convert/source?source=a", content="Abe\nSTR 60 CON 65 SIZ 55\n\n" * 301)
        assert "This holds 301 characters, and the page takes 300 at once." in refused.json()["message"]
        assert "That source is no longer here." in keeper.get("/keeper/convert?source=a&n=x&fit=y").text
