"""Hosts, origins, headers, sizes and rates."""

import pytest

from foc.rules import BadInput
from foc.web.http.addresses import read_host_name, read_public_url
from foc.web.http.limits import Limits, Rate
from tests.web.clients import Browser, order, small_table


@pytest.fixture(scope="module")
def table():
    with small_table(host_names=["Laptop.test"], public_url="https://table.example:443/") as served:
        yield served


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:1", "[::1]:1926", "LAPTOP.test:1926", "table.example")),
        *((host, 400) for host in ("other.test", "localhost.other.test", "192.0.2.1", "localhost; x", "x@localhost")),
    ],
)
def test_hosts(table, host, status):
    with table.client("keeper") as client:
        assert client.get("/api/view", headers={"Host": host}).status_code == status


def test_origins(table):
    keeper = Browser(table, "keeper")

    def status(**headers):
        return keeper.http.post("/keeper/do", json=order("help"), headers=headers).status_code

    assert {status(origin=origin) for origin in (table.url(), "https://table.example")} == {200}
    assert {status(origin=origin) for origin in ("null", "", "http://127.0.0.1:1", "http://other.test")} == {403}
    assert status(**{"sec-fetch-site": "same-site"}) == 403


def test_every_answer_carries_the_policy(table):
    keeper = Browser(table, "keeper")
    for path in ("/keeper/", "/screen/", "/api/schema", "/nothing"):
        headers = keeper.http.get(path).headers
        policy = headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-store")


def test_static_files_are_gzipped_and_not_sent_twice(table):
    with table.client() as client:
        script = client.get("/static/live.js").headers
        assert (script["content-encoding"], script["content-type"]) == ("gzip", "text/javascript; charset=utf-8")
        assert client.get("/static/live.js", headers={"If-None-Match": script["etag"]}).status_code == 304
        assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_behind_a_proxy_links_are_public_and_cookies_secure(table):
    assert "https://table.example/join/" in Browser(table, "keeper").look("seats")
    with table.client() as client:
        for headers, secure in (({}, False), ({"Host": "table.example"}, True), ({"X-Forwarded-Proto": "https"}, True)):
            entered = client.get(table.link("screen"), headers=headers)
            assert (entered.headers["location"], "Secure" in entered.headers["set-cookie"]) == ("/screen/", secure)


def test_sizes_whether_declared_or_not(table):
    linda = Browser(table, "Linda")
    for body in (b" " * 250_001, iter([b" " * 125_001] * 2)):
        with table.client(cookies=linda.http.cookies) as client:
            refused = client.post(f"{linda.base}/do", content=body)
        assert (refused.status_code, "250,000 bytes" in refused.json()["message"]) == (413, True)
    assert Browser(table, "keeper").http.post("/keeper/do", content=b" " * 3_000_000).json()["rule"] == "request"


def test_a_hasty_seat_slows_nobody_else():
    with small_table(limits=Limits(seat_rate=Rate(3, 0.001))) as table:
        with table.client("Linda") as linda, table.client("Mark") as mark:
            answers = [linda.get("/api/view") for _ in range(4)]
            assert [answer.status_code for answer in (*answers, mark.get("/api/view"))] == [200, 200, 200, 429, 200]
        assert 0 < int(answers[-1].headers["retry-after"]) <= 1000


@pytest.mark.parametrize(
    ("read", "text"),
    [(read_host_name, "http://a.test"), (read_public_url, "a.test"), (read_public_url, "https://a.test/foc")],
)
def test_mistyped_addresses(read, text):
    with pytest.raises(BadInput, match="Write it like"):
        read(text)
