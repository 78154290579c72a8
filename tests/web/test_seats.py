"""Links, cookies and tokens: who gets in, and for how long."""

import re
import shutil
from pathlib import Path

import pytest

from foc.content import translator
from tests.web.clients import Browser, small_table


@pytest.fixture
def table():
    with small_table() as served:
        yield served


def status(table, token):
    with table.client() as client:
        return client.get("/api/view", headers={"Authorization": f"Bearer {token}".encode()}).status_code


def players(keeper):
    """Each seat's state, by its name."""
    rows = re.findall(r'id="seat-\w+">\s*<span class="grow">(.*?)\s*<span.*?>(.*?)<', keeper.look("seats"))
    return {name: state for name, state in rows if name != "The TV"}


def plays(page):
    return re.search("<h1>(.*?)</h1>", page)[1]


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
        browser.open(table.link(name))
        bases[name] = browser.base
    pages = {name: browser.open(f"{base}/") for name, base in bases.items()}
    assert [re.search(r'<body class="(\w+)', page)[1] for page in pages.values()] == [
        "keeper",
        "screen",
        *["player"] * 2,
    ]
    assert (plays(pages["Linda"]), plays(pages["Mark"])) == ("Linda", "Mark")


def test_a_cookie_opens_only_its_own_seat(table):
    linda = Browser(table, "Linda")
    for base in ("/keeper", "/screen", f"/player/{table.id('Mark')}"):
        assert ("You have no seat" in linda.open(f"{base}/"), linda.status) == (True, 401)
        assert linda.http.post(f"{base}/do").status_code == 401
    assert plays(linda.open("/player/")) == "Linda"
    for page in ("forecast", "seats", "as", "house", "downtime", "party"):
        assert ("Back to the table" in linda.look(page), linda.status) == (True, 404)


def test_the_join_code_is_shown_on_the_tv_alone_and_only_on_request(table):
    keeper, screen, linda = (Browser(table, name) for name in ("keeper", "screen", "Linda"))
    assert not any("/join/" in page or "/enter/" in page for page in (screen.look(), linda.look()))
    keeper.act("show-join")
    assert (table.join_link() in screen.look(), "/join/" in linda.look()) == (True, False)
    keeper.act("hide-join")
    assert "/join/" not in screen.look()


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
    assert players(keeper) == {"Linda": "free", "Mark": "taken"}
    assert (linda.do("roll notice").status_code, mark.do("roll notice").status_code) == (401, 200)
    link = re.search('id="seat-link">(.*?)<', keeper.look(f"seats?link={table.id('Linda')}"))[1]
    assert plays(Browser(table).open(link)) == "Linda"


def test_the_keeper_who_renews_the_keepers_link_stays_in(table):
    tokens, owner = [table.token("owner"), table.token("keeper")], Browser(table, "owner")
    owner.act("revoke", "keeper")
    assert [status(table, token) for token in tokens] == [401, 401]
    assert "Your campaigns" in owner.look("house")


def test_an_heir_takes_the_seat_on_the_same_phone(table):
    keeper, phone = Browser(table, "keeper"), Browser(table, "Mark")
    table.do("npc add Thomas --notes Cultist")
    table.do("die Mark")
    assert "Mark" in players(keeper)  # still there to be revoked
    table.do("promote Thomas replacing Mark")
    thomas, his_token = table.id("Thomas"), table.token("Thomas")
    assert plays(phone.look()) == "Thomas"
    assert players(keeper) == {"Linda": "free", "Thomas": "taken"}
    table.do("undo")
    assert (plays(phone.look()), status(table, his_token)) == ("Mark", 401)
    assert "Cultist" not in phone.look()
    table.do("promote Thomas replacing Mark")
    keeper.act("revoke", thomas)
    assert (phone.poll().status_code, status(table, his_token)) == (401, 401)


def test_each_seat_has_its_own_language(table):
    browser = Browser(table, "keeper")
    browser.open(table.link("Linda"))
    assert browser.act("language", "../sv").status_code == 400
    browser.act("language", "sv")
    assert browser.act("resume").json()["message"] == translator("sv")("Only the Keeper can do that.")
    assert ('<html lang="sv"' in browser.look(), '<html lang="en"' in browser.open("/keeper/")) == (True, True)
