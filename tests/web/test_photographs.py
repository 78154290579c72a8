"""What the players' photographs can ask of the laptop."""

import io
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from uuid import uuid4

from PIL import Image

from foc.files import pictures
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
