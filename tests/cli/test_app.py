"""A double-click on the app, with a stand-in for the browser and one for the dialog."""

import socket
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from queue import Queue
from threading import Thread
from urllib.parse import urlsplit

import httpx
import pytest

from foc.cli import app
from foc.store.database import damaged
from foc.web.access.keys import Installation
from foc.web.access.proof import is_our_table
from foc.web.live import host


@pytest.fixture(autouse=True)
def _any_port(monkeypatch):
    monkeypatch.setattr(app, "_PORTS", (0,))
    monkeypatch.setattr(host, "FAREWELL_SECONDS", 0.0)


@contextmanager
def clicked(times=1):
    """The links that the browser was sent to, and a browser that has followed the first."""
    links, complaints = Queue(), []
    given = (lambda link: links.put(link) or True, complaints.append)
    clicks = [Thread(target=app.double_click, args=given, daemon=True) for _ in range(times)]
    for click in clicks:
        click.start()
    opened = [links.get(timeout=60) for _ in clicks]
    with httpx.Client(base_url=opened[0].partition("/enter/")[0], follow_redirects=True, trust_env=False) as browser:
        browser.timeout = 60
        browser.get(opened[0])
        yield opened, browser
        browser.post("/keeper/library", data={"close": "1"})
    for click in clicks:
        click.join(60)
    assert not complaints and not any(click.is_alive() for click in clicks)


@contextmanager
def stranger(answer):
    """Another program on a port. Gives the port, and all that it was sent."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.path} {self.headers}")
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer(self.path))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_port, heard
        server.shutdown()


def test_the_first_start_is_a_welcome_and_the_next_is_the_last_campaign():
    with clicked() as (_, browser):
        welcome = browser.get("/").text
        assert all(way in welcome for way in ("Start the demo", "Create", "Drop a scenario", "Import a campaign"))
        browser.post("/keeper/library", data={"create": "The Salt Chapel"})
    with clicked() as (_, browser):
        page = browser.get("/")
        assert page.url.path == "/keeper/" and "The Salt Chapel" in page.text


def test_impatient_double_clicks_all_find_one_table():
    with clicked(times=3) as (links, _):
        assert len(set(links)) == 1


def test_a_program_on_the_tables_old_port_gets_no_token_and_the_app_takes_another(monkeypatch):
    with stranger(lambda _: b"0" * 64) as (port, heard):
        with closing(Installation()) as installation:
            installation.note("port", str(port))  # as a crash leaves it
        monkeypatch.setattr(app, "_PORTS", (port, 0))
        with clicked() as ([link], _):
            assert urlsplit(link).port != port
        assert len(heard) == 1 and link.rpartition(".")[2] not in heard[0]


def test_the_tables_answer_proves_nothing_from_another_port():
    with (
        clicked() as ([link], browser),
        stranger(lambda path: browser.get(path).content) as (port, _),
        closing(Installation()) as installation,
    ):
        assert is_our_table(installation, urlsplit(link).port) and not is_our_table(installation, port)


def test_what_stops_the_start_is_said_in_a_dialog(foc_home):
    foc_home.mkdir(parents=True)
    (foc_home / "keys.sqlite").write_text("This is not a database, although it is long enough to be one.")
    app.double_click(pytest.fail, (said := []).append)
    assert len(said) == 1 and "keys.sqlite cannot be used" in said[0].message


@pytest.mark.parametrize(("locale", "word"), [("sv_se", "skadad"), ("de_de", "damaged"), ("c", "damaged")])
def test_the_dialog_is_in_the_systems_language(locale, word):
    assert word in app.in_words(damaged(Path("a.foc"), "?"), locale)[1]


def test_without_a_browser_no_table_is_left_running():
    links, said = [], []
    app.double_click(links.append, said.append)
    assert [one.message for one in said] == ["No browser could be opened. Choose a default browser, and try again."]
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", urlsplit(links[0]).port)) != 0
