"""Screens that show a Visit as JSON, so that the server is tested apart from its pages; and a browser to match."""

import json
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import msgspec
from starlette.responses import JSONResponse
from websockets.sync.client import connect

from tests.web.serving import serving

PARTY = ["investigator add Linda --concept Alienist", "investigator add Mark"]
_IDS = count()


def _regions(visit):
    if visit.page not in ("", "sheet"):
        raise LookupError(visit.page)
    facts = {
        name: value
        for name, value in msgspec.structs.asdict(visit).items()
        if name not in ("campaign", "state", "ending")
    }
    return {name: msgspec.json.encode(value).decode() for name, value in facts.items()}


async def _upload(request, visit):
    return JSONResponse({"role": visit.seat.role, "bytes": len(await request.body())})


SCREENS = SimpleNamespace(
    page=lambda visit: json.dumps({id: json.loads(text) for id, text in _regions(visit).items()}),
    regions=_regions,
    plain=lambda template, language, **facts: msgspec.json.encode(
        {"template": template, **facts}, enc_hook=str
    ).decode(),
    translator=lambda language: (lambda text: f"« {text} »") if language == "sv" else str,
    is_current=lambda view, expect: expect == view.place,
    ROUTES=[("/upload", ["POST"], _upload)],
)


def bare_table(lines=PARTY, **options):
    return serving(lines, screens=SCREENS, **options)


def order(line, **more):
    return {"id": f"order-{next(_IDS)}", "line": line, **more}


class Browser:
    """Keeps cookies and follows redirects. `base` is the prefix of the seat that it last came to."""

    def __init__(self, table, seat=None):
        self.table = table
        self.http = table.client(follow_redirects=True)
        self.http.headers["Connection"] = "close"
        if seat:
            self.open(table.link(seat))

    def open(self, url, **form):
        response = self.http.request("POST" if form else "GET", url, data=form or None, headers={"Accept": "text/html"})
        self.url, self.status, shown = response.url.path, response.status_code, response.json()
        self.base = shown.get("base", getattr(self, "base", None))
        return shown

    def look(self):
        return self.open(f"{self.base}/")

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
    return {id: json.loads(text) for id, text in json.loads(socket.recv(10))["regions"].items()}
