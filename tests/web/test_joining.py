"""From a scan to a seat."""

import pytest

from foc.web.access import waiting_room
from foc.web.http.limits import Limits
from tests.web.clients import Browser, pushed, small_table


@pytest.fixture
def table():
    with small_table(limits=Limits(investigators=3, knocks=2)) as served:
        yield served


def scanned(table):
    phone = Browser(table)
    phone.offer = phone.open(table.join_link())
    return phone


def tap(phone, **form):
    return phone.open(phone.offer["action"], **form)


def knocking(table):
    Browser(table, "Linda")
    phone = scanned(table)
    shown = tap(phone, seat=table.id("Linda"))
    assert (shown["template"], shown["name"]) == ("waiting", "Linda")
    return phone


def test_one_tap_claims_a_free_seat(table):
    table.do("npc add Porter")
    phone = scanned(table)
    assert [(seat["name"], seat["concept"]) for seat in phone.offer["seats"]] == [("Linda", "Alienist"), ("Mark", "")]
    assert tap(phone, seat=table.id("Linda"))["seat"]["character"] == table.id("Linda")
    table.restart()
    assert [seat["claimed"] for seat in scanned(table).offer["seats"]] == [True, False]
    assert phone.open(table.join_link())["seat"]["character"] == table.id("Linda")
    assert phone.open(table.join_link() + "?another")["template"] == "join"


def test_the_code_opens_no_other_seat(table):
    table.do("npc add Porter")
    phone = scanned(table)
    for seat in ("keeper", "screen", "owner", table.view().npcs[0].id):
        assert (tap(phone, seat=seat)["template"], phone.status) == ("message", 409)


@pytest.mark.parametrize("new", [False, True])
def test_a_double_tap_whose_first_answer_is_lost(table, new):
    phone, form = scanned(table), {"name": "Åsa"} if new else {"seat": table.id("Mark")}
    with table.client(cookies=dict(phone.http.cookies)) as lost:
        assert lost.post(phone.offer["action"], data=form).status_code == 303
    assert tap(phone, **form)["seat"]["character"] == table.id("Åsa" if new else "Mark")
    assert len(table.view().investigators) == 2 + new


def test_a_new_investigators_name_is_only_a_name(table):
    phone, name = scanned(table), 'O\'Brien" Fight 4 --concept "<b>'
    for bad in (" ", "x" * 201, "linda"):
        assert tap(phone, name=bad)["template"] == "message"
    card = tap(phone, name=name)["view"]["investigators"][-1]
    assert (card["name"], card["sheet"]["skills"]) == (name, {})
    late = scanned(table)
    assert (late.offer["may_create"], tap(late, name="Late")["template"], late.status) == (False, "message", 403)


def test_a_name_pasted_with_control_characters_gets_its_seat(table):
    assert tap(scanned(table), name="\ufeffÅsa\x01Lind")["seat"]["character"] == table.id("Åsa Lind")


def test_a_claimed_seat_needs_the_keepers_nod(table):
    keeper, phone = Browser(table, "keeper"), knocking(table)
    tap(phone, seat=table.id("Linda"))
    [knock] = keeper.look()["knocks"]
    assert Browser(table, "Mark").act("admit", knock["id"]).status_code == 403
    assert phone.open(phone.url)["template"] == "waiting"
    keeper.act("admit", knock["id"])
    assert scanned(table).open(phone.url)["template"] == "join"  # the nod is for that phone alone
    assert phone.open(phone.url)["seat"]["character"] == table.id("Linda")
    assert (keeper.look()["knocks"], keeper.act("admit", knock["id"]).status_code) == ([], 409)


@pytest.mark.parametrize(("action", "status"), [("turn-away", 403), ("admit", 401)])
def test_a_phone_turned_away_or_revoked_after_the_nod(table, action, status):
    keeper, phone = Browser(table, "keeper"), knocking(table)
    keeper.act(action, keeper.look()["knocks"][0]["id"])
    keeper.act("revoke", table.id("Linda"))
    assert (phone.open(phone.url)["template"], phone.status) == ("message", status)


def test_knocks_are_bounded_and_forgotten(table, monkeypatch):
    knocking(table), knocking(table)
    third = scanned(table)
    assert (tap(third, seat=table.id("Linda"))["template"], third.status) == ("message", 429)
    with Browser(table, "keeper").live() as socket:
        assert len(pushed(socket)["knocks"]) == 2
        monkeypatch.setattr(waiting_room, "FORGET_AFTER", 0)
        assert pushed(socket) == {"knocks": []}


def test_a_new_code_ends_the_old_one_and_keeps_the_seated(table):
    linda, late = Browser(table, "Linda"), scanned(table)
    Browser(table, "keeper").act("new-join-code")
    assert (tap(late, seat=table.id("Mark"))["template"], late.status) == ("message", 404)
    assert (scanned(table).offer["template"], linda.look()["seat"]["role"]) == ("join", "player")


def test_wrong_codes_run_out(table):
    with table.client() as client:
        assert [client.get("/join/mistyped").status_code for _ in range(11)] == [404] * 10 + [429]
        assert client.get(table.link("Linda")).status_code == 303


@pytest.mark.parametrize("forgets", [False, True], ids=["as it is", "with its cookies cleared"])
def test_a_revoked_phone_gets_its_seat_back_only_with_a_nod(table, forgets):
    keeper, phone, linda = Browser(table, "keeper"), scanned(table), table.id("Linda")
    tap(phone, seat=linda)
    keeper.act("revoke", linda)
    table.restart()
    if forgets:
        phone.http.cookies.clear()
    assert [seat["needs_nod"] for seat in phone.open(table.join_link())["seats"]] == [True, False]
    assert tap(phone, seat=linda)["template"] == "waiting"
    keeper.act("admit", keeper.look()["knocks"][0]["id"])
    assert phone.open(phone.url)["seat"]["character"] == linda
