"""Taking the casebook home from the live table."""

import io
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from foc.campaign import KEEPER, SCREEN
from foc.web.live import pdf_process
from tests.paper.reading import Text
from tests.paper.test_routes import OPEN, seated
from tests.web.serving import serving
from tests.web.visiting import hosting

NOTES = ["note You know that face --to Linda", "set Thomas notes Serves the tide", "title Orient"]


@pytest.fixture(scope="module")
def table():
    with serving([*OPEN, *NOTES]) as served:
        yield served


def ids(table):
    with table.client() as client:
        view = client.get("/api/view", headers={"Authorization": f"Bearer {table.token('keeper')}"}).json()
    return {card["name"]: card["id"] for card in (*view["investigators"], *view["npcs"])}


def test_a_player_gets_their_own_whatever_they_ask_for(table):
    with seated(table, "Linda Marsh") as get:
        response = get("casebook.pdf?as=keeper")
        assert get("casebook.zip").status_code == 404
    assert response.headers["content-disposition"] == "attachment; filename*=UTF-8''orient-linda-marsh.pdf"
    text = Text(response.content)
    assert ("You know that face" in text, "Serves the tide" in text) == (True, False)


def test_the_keeper_gets_any_seats(table, monkeypatch):
    monkeypatch.setattr(pdf_process, "_in_a_process", pdf_process._print)  # a process for each is slow
    people = ids(table)
    with seated(table, "keeper") as get:
        texts = [Text(get(f"casebook.pdf?as={who}").content) for who in (people["Linda Marsh"], "screen", "keeper")]
        assert [get(f"casebook.pdf?as={who}").status_code for who in (people["Thomas"], "nobody")] == [404, 404]
        packed = zipfile.ZipFile(io.BytesIO(get("casebook.zip").content))
    known = [("You know that face" in text, "Serves the tide" in text) for text in texts]
    assert known == [(True, False), (False, False), (True, True)]
    [thomas] = (name for name in packed.namelist() if name.endswith("/People/Thomas.md"))
    assert b"Serves the tide" in packed.read(thomas)


def test_play_goes_on_while_one_is_made(table, monkeypatch):
    begun, finish, printing = threading.Event(), threading.Event(), pdf_process._print

    def slowly(*book):
        begun.set()
        assert finish.wait(30)
        return printing(*book)

    monkeypatch.setattr(pdf_process, "_in_a_process", slowly)
    with seated(table, "Linda Marsh") as get, table.client() as client, ThreadPoolExecutor() as phones:
        asked = phones.submit(get, "casebook.pdf")
        assert begun.wait(30)
        command = {"id": "meanwhile", "line": "fate Linda +1"}
        done = client.post("/api/commands", json=command, headers={"Authorization": f"Bearer {table.token('keeper')}"})
        assert (done.status_code, asked.done()) == (200, False)
        finish.set()
        assert asked.result().content.startswith(b"%PDF")


def test_each_tab_of_a_phone_offers_it_between_game_sessions(tmp_path):
    with hosting(tmp_path, lines=["investigator add Linda"]) as table:
        linda = table.campaign.seat("Linda")

        def offers(seat):
            tabs = ("tab=sheet", "tab=scene", "tab=casebook")
            return {'href="casebook.pdf"' in table.regions(seat, "", tab)["alerts"] for tab in tabs}

        assert offers(linda) == {False}
        for line, offered in [("session start", False), ("session end", True), ("undo", False), ("session end", True)]:
            table.campaign.do(line)
            assert (offers(linda), offers(KEEPER), offers(SCREEN)) == ({offered}, {False}, {False})
