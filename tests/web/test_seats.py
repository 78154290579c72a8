"""Links, cookies and tokens: who gets in, and for how long."""

import shutil
from pathlib import Path

import pytest

from tests.web.clients import Browser, small_table


@pytest.fixture
def table():
    with small_table() as served:
        yield served


def status(table, token):
    with table.client() as client:
        return client.get("/api/view", headers={"Authorization": f"Bearer {token}".encode()}).status_code


def test_a_link_leaves_a_cookie_and_a_clean_address(table):
    with table.client() as client:
        entered = client.get(table.link("screen"))
        assert (entered.status_code, entered.headers["location"]) == (303, "/screen/")
        assert {"HttpOnly", "SameSite=lax"} <= set(entered.headers["set-cookie"].split("; "))
        assert client.get("/").headers["location"] == "/screen/"
        assert client.get("/api/view").status_code == 401  # the API takes no cookie


def test_all_seats_can_sit_in_one_browser(table):
    browser, bases = Browser(table), {}
    for name in ("keeper", "screen", "Linda", "Mark"):
        bases[table.id(name)] = browser.open(table.link(name))["base"]
    for id, base in bases.items():
        seat = browser.open(f"{base}/")["seat"]
        assert seat.get("character", seat["role"]) == id


def test_a_cookie_opens_only_its_own_seat(table):
    linda = Browser(table, "Linda")
    for base in ("/keeper", "/screen", f"/player/{table.id('Mark')}"):
        assert (linda.open(f"{base}/")["template"], linda.status) == ("message", 401)
        assert linda.http.post(f"{base}/upload").status_code == 401
    assert linda.http.post(f"{linda.base}/upload", content=b"abc").json() == {"role": "player", "bytes": 3}
    assert linda.open("/player/")["seat"]["character"] == table.id("Linda")
    assert (linda.open(f"{linda.base}/forecast")["template"], linda.status) == ("message", 404)


def test_the_keepers_fields_are_empty_for_others(table):
    keeper, screen, linda = (Browser(table, name) for name in ("keeper", "screen", "Linda"))
    secrets = ("seats", "knocks", "campaigns", "join_url", "join_qr")
    assert not any(shown[name] for shown in (screen.look(), linda.look()) for name in secrets)
    keeper.act("show-join")
    assert screen.look()["join_url"] == table.join_link()
    assert screen.look()["join_qr"].startswith("<svg") and "style" not in screen.look()["join_qr"]
    assert not any(linda.look()[name] for name in (*secrets, "show_join"))
    keeper.act("hide-join")
    assert screen.look()["join_url"] == ""


def test_a_token_names_one_seat_at_one_installation(table):
    token = table.token("Linda")
    assert status(table, token) == 200
    altered = [token.replace(table.id("Linda"), other) for other in ("keeper", "owner", table.id("Mark"))]
    assert {status(table, other) for other in (*altered, token[:-1], "å.keeper.å", "..")} == {401}
    assert token.rpartition(".")[2].encode() not in table.path.read_bytes()
    with small_table(campaign=False) as elsewhere:
        elsewhere.stop()
        elsewhere.start(Path(shutil.copy(table.path, elsewhere.folder)))
        assert (status(elsewhere, token), status(elsewhere, elsewhere.token("Linda"))) == (401, 200)


def test_a_seat_is_revoked_and_handed_over_for_good(table):
    keeper, linda, mark = (Browser(table, name) for name in ("keeper", "Linda", "Mark"))
    assert mark.act("revoke", table.id("Linda")).status_code == 403
    assert keeper.act("revoke", "join").status_code == 409
    keeper.act("revoke", table.id("Linda"))
    table.restart()
    seats = {seat["name"]: seat for seat in keeper.look()["seats"]}
    assert (seats["Linda"]["claimed"], seats["Mark"]["claimed"]) == (False, True)
    assert (linda.do("roll notice").status_code, mark.do("roll notice").status_code) == (401, 200)
    assert Browser(table).open(seats["Linda"]["link"])["seat"]["character"] == table.id("Linda")


def test_the_keeper_who_renews_the_keepers_link_stays_in(table):
    tokens, owner = [table.token("owner"), table.token("keeper")], Browser(table, "owner")
    owner.act("revoke", "keeper")
    assert [status(table, token) for token in tokens] == [401, 401]
    assert owner.look()["campaigns"]


def test_an_heir_takes_the_seat_on_the_same_phone(table):
    keeper, phone, mark = Browser(table, "keeper"), Browser(table, "Mark"), table.id("Mark")
    table.do("npc add Thomas --notes Cultist")
    table.do("die Mark")
    assert "Mark" in [seat["name"] for seat in keeper.look()["seats"]]  # still there to be revoked
    table.do("promote Thomas replacing Mark")
    thomas, his_token = table.id("Thomas"), table.token("Thomas")
    assert phone.look()["seat"]["character"] == thomas
    assert [(seat["name"], seat["claimed"]) for seat in keeper.look()["seats"][2:]] == [
        ("Linda", False),
        ("Thomas", True),
    ]
    table.do("undo")
    assert (phone.look()["seat"]["character"], status(table, his_token)) == (mark, 401)
    assert "Cultist" not in str(phone.look())
    table.do("promote Thomas replacing Mark")
    keeper.act("revoke", thomas)
    assert (phone.look()["template"], status(table, his_token)) == ("message", 401)


def test_each_seat_has_its_own_language(table):
    browser = Browser(table, "keeper")
    browser.open(table.link("Linda"))
    assert browser.act("language", "../sv").status_code == 400
    browser.act("language", "sv")
    assert browser.act("resume").json()["message"] == "« Only the Keeper can do that. »"
    assert (browser.look()["language"], browser.open("/keeper/")["language"]) == ("sv", "en")
