"""A browser without its scripts, at a table for two."""

import json
import re
from contextlib import contextmanager
from html import unescape
from itertools import count

from websockets.sync.client import connect

from tests.web.serving import serving

PARTY = ["investigator add Linda --concept Alienist", "investigator add Mark"]
_IDS = count()


def small_table(lines=PARTY, **options):
    return serving(lines, **options)


def order(line, **more):
    return {"id": f"order-{next(_IDS)}", "line": line, **more}


class Browser:
    """Keeps cookies and follows redirects. `base` is the prefix of the seat that it last came to."""

    def __init__(self, table, seat=None):
        self.table, self.base = table, None
        self.http = table.client(follow_redirects=True)
        self.http.headers["Connection"] = "close"
        if seat:
            self.open(table.link(seat))

    def open(self, url, **form):
        """The page's HTML, with its entities spelt out."""
        response = self.http.request("POST" if form else "GET", url, data=form or None, headers={"Accept": "text/html"})
        self.url, self.status = response.url.path, response.status_code
        if found := re.search(r'data-base="(.*?)"', response.text):
            self.base = found[1]
        return unescape(response.text)

    def look(self, page=""):
        return self.open(f"{self.base}/{page}")

    def poll(self, **place):
        return self.http.get(f"{self.base}/regions", params=place)

    def do(self, line, **more):
        return self.http.post(f"{self.base}/do", json=order(line, **more))

    def act(self, action, target=None):
        return self.http.post(f"{self.base}/table", json={"action": action, "target": target})

    @contextmanager
    def live(self, query="", **options):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies.jar)
        url = self.table.url(f"{self.base}/live?{query}").replace("http", "ws", 1)
        with connect(url, additional_headers={"Cookie": cookies}, proxy=None, **options) as socket:
            yield socket


def pushed(socket):
    """The HTML of each region in the next message."""
    return json.loads(socket.recv(10))["regions"]


def pushed_text(socket):
    return unescape(" ".join(pushed(socket).values()))
