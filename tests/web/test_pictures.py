"""A handout's picture, over HTTP."""

import io
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from hashlib import sha256
from threading import Event

import pytest
from PIL import Image

from foc.web.live import uploads
from foc.web.pages.handouts import pictures
from tests.files.test_pictures import photograph, saved
from tests.web.serving import serving

MAP = saved(photograph((1000, 500)), "JPEG")


def hand_out(table, name="Map", data=MAP):
    file = {"name": "map.jpg", "base64": b64encode(data).decode()}
    line = f"handout add {name} --file map.jpg --to Linda"
    with table.client("keeper") as keeper:
        return keeper.post("/api/commands", json={"id": name, "line": line, "file": file})


@pytest.fixture(scope="module")
def table():
    with serving(["investigator add Linda", "investigator add Mark"]) as table:
        hand_out(table).raise_for_status()
        table.digest = table.view().handouts[0].picture
        yield table


def fetch(table, seat, query=""):
    with closing(table.client(follow_redirects=True)) as browser:
        base = browser.get(table.link(seat)).url.path
        return browser.get(f"{base}picture/{table.digest}{query}")


def test_with_no_width_it_is_the_picture_that_has_that_hash(table):
    answer = fetch(table, "Linda")
    assert (sha256(answer.content).hexdigest(), answer.headers["content-type"]) == (table.digest, "image/jpeg")


@pytest.mark.parametrize(("width", "size"), [(160, (160, 80)), (800, (800, 400)), (1600, (1000, 500))])
def test_it_comes_in_the_size_shown_and_only_the_seats_browser_may_keep_it(table, width, size):
    answer = fetch(table, "Linda", f"?width={width}")
    assert Image.open(io.BytesIO(answer.content)).size == size
    assert {"private", "immutable"} <= set(answer.headers["cache-control"].split(", "))
    assert "Cookie" in answer.headers["vary"]


@pytest.mark.parametrize(
    ("seat", "query"), [("Mark", ""), ("Mark", "?width=160"), ("screen", "?width=1600"), ("Linda", "?width=799")]
)
def test_another_seat_or_size_gets_nothing_and_does_not_remember_that(table, seat, query):
    answer = fetch(table, seat, query)
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_a_file_that_is_no_picture_is_refused_by_its_name(table):
    assert "map.jpg is not a picture" in hand_out(table, "Scrap", b"title: One").json()["message"]


@contextmanager
def held(monkeypatch, module, name, request):
    """The request is under way, and waits in that function until the block ends."""
    entered, released, work = Event(), Event(), getattr(module, name)

    def slow(*given, **options):
        entered.set()
        released.wait()
        return work(*given, **options)

    monkeypatch.setattr(module, name, slow)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(request)
        try:
            assert entered.wait(20)
            yield
        finally:
            released.set()
        answer.result().raise_for_status()


def test_play_goes_on_while_a_picture_is_read(table, monkeypatch):
    with held(monkeypatch, uploads, "clean_picture", lambda: hand_out(table, "Chart")), table.client("Mark") as mark:
        assert mark.get("/api/view").is_success


def test_play_goes_on_while_a_picture_is_reduced(table, monkeypatch):
    asking = held(monkeypatch, pictures, "_reduced", lambda: fetch(table, "Linda", "?width=800"))
    with asking, table.client("Mark") as mark:
        assert mark.get("/api/view").is_success


def test_a_things_picture_is_beside_its_name_in_the_casebook():
    file = {"name": "key.jpg", "base64": b64encode(MAP).decode()}
    with serving(["investigator add Linda", "clue add Key"]) as table, table.client("keeper") as keeper:
        keeper.post("/api/commands", json={"id": "1", "line": "picture Key --file key.jpg", "file": file})
        with closing(table.client(follow_redirects=True)) as phone:
            base = phone.get(table.link("Linda")).url.path
            assert f"picture/{table.view('Linda').items[0].picture}?width=160" in phone.get(f"{base}?tab=casebook").text
