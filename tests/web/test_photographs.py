"""What the players' photographs can ask of the laptop."""

import io
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from uuid import uuid4

from PIL import Image

from foc.files import pictures
from foc.web.http.limits import Limits, Rate
from tests.web.serving import serving

Image.new("RGB", (8, 8), "red").save(_file := io.BytesIO(), "PNG")
PHOTOGRAPH = _file.getvalue()


def proof(table, seat):
    with closing(table.client(follow_redirects=True)) as browser:
        address = browser.get(table.link(seat)).url.path + "proof"
        return browser.post(address, content=PHOTOGRAPH, headers={"Origin": table.url()}).status_code


def portrait(table, seat):
    file = {"name": "me.png", "base64": b64encode(PHOTOGRAPH).decode()}
    with table.client(seat) as client:
        order = {"id": uuid4().hex, "line": "picture Linda --file me.png", "file": file}
        return client.post("/api/commands", json=order).status_code


def test_no_two_are_unpacked_at_once(monkeypatch):
    unpack, threads, together = pictures._upright, set(), threading.Barrier(2, timeout=1)

    def watched(*arguments):
        threads.add(threading.current_thread())
        with suppress(threading.BrokenBarrierError):
            together.wait()  # keeps its thread busy, so that the other picture would be given a second
        return unpack(*arguments)

    monkeypatch.setattr(pictures, "_upright", watched)
    with serving(["investigator add Linda"]) as table, ThreadPoolExecutor() as phones:
        assert list(phones.map(lambda send: send(table, "Linda"), (proof, portrait))) == [200, 200]
    assert len(threads) == 1


def test_a_player_can_send_only_so_many_and_plays_on():
    with serving(["investigator add Linda"], limits=Limits(picture_rate=Rate(2, 0.001))) as table:
        assert [send(table, "Linda") for send in (proof, portrait) * 2] == [200, 200, 429, 429]
        assert [send(table, "keeper") for send in (proof, portrait) * 2] == [200] * 4
        with table.client("Linda") as linda:
            assert linda.post("/api/commands", json={"id": "1", "line": "roll notice"}).status_code == 200
