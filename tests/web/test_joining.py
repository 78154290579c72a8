"""From a scan to a seat."""

import re

import pytest

from foc.web.access import waiting_room
from foc.web.http.limits import Limits, Rate
from tests.web.clients import Browser, pushed, small_table

CHOOSING, WAITING = "Who are you playing?", "Waiting for the Keeper's nod"


@pytest.fixture
def table():
    with small_table(limits=Limits(investigators=3, knocks=2)) as served:
        yield served


def scanned(table):
    phone = Browser(table)
    phone.offer = phone.open(table.join_link())
    return phone


def tickets(page):
    found = re.findall(r'<button class="ticket".*?>(.*?)</button>', page, re.DOTALL)
    return [" ".join(re.sub("<.*?>", "", one).split()) for one in found]


def tap(phone, **form):
    return phone.open(re.search(r'action="(.*?)"', phone.offer)[1], **form)


def sits_as(phone, name):
    return phone.url == f"/player/{phone.table.id(name)}/"


def knocks(keeper):
    return re.findall(r'id="knock-(\w+)"', keeper.look())


def knocking(table):
    Browser(table, "Linda")
    phone = scanned(table)
    assert WAITING in tap(phone, seat=table.id("Linda"))
    return phone


def test_one_tap_claims_a_free_seat(table):
    table.do("npc add Porter")
    phone = scanned(table)
    assert tickets(phone.offer) == ["Linda Alienist", "Mark"]
    tap(phone, seat=table.id("Linda"))
    assert sits_as(phone, "Linda")
    table.restart()
    assert tickets(scanned(table).offer) == ["Linda taken: needs a nod Alienist", "Mark"]
    phone.open(table.join_link())
    assert sits_as(phone, "Linda")
    assert CHOOSING in phone.open(table.join_link() + "?another")


def test_the_code_opens_no_other_seat(table):
    table.do("npc add Porter")
    phone = scanned(table)
    for seat in ("keeper", "screen", "owner", table.view().npcs[0].id):
        assert (tickets(tap(phone, seat=seat)), phone.status) == (["Linda Alienist", "Mark"], 409)


@pytest.mark.parametrize("new", [False, True])
def test_a_double_tap_whose_first_answer_is_lost(table, new):
    phone, form = scanned(table), {"name": "Åsa"} if new else {"seat": table.id("Mark")}
    with table.client(cookies=dict(phone.http.cookies)) as lost:
        assert lost.post(table.join_link(), data=form).status_code == 303
    tap(phone, **form)
    assert sits_as(phone, "Åsa" if new else "Mark")
    assert len(table.view().investigators) == 2 + new


def test_a_new_investigators_name_is_only_a_name(table):
    name = 'O\'Brien" Fight 4 --concept "<b>'
    tap(scanned(table), name=name)
    card = table.view().investigators[-1]
    assert (card.name, card.sheet.skills) == (name, {})
    late = scanned(table)
    assert 'name="name"' not in late.offer
    assert ("The table is full." in tap(late, name="Late"), late.status) == (True, 403)


@pytest.mark.parametrize("name", [" ", "x" * 201, "linda"], ids=["blank", "too long", "taken"])
def test_a_refused_name_is_still_there_with_all_the_choices(table, name):
    phone = scanned(table)
    page = tap(phone, name=name)
    assert ('role="alert"' in page, f'value="{name}"' in page, len(tickets(page))) == (True, True, 2)
    tap(phone, name="Linda Lee")
    assert sits_as(phone, "Linda Lee")


def test_a_phone_that_is_told_to_wait_can_try_again_with_its_name():
    with small_table(limits=Limits(join_rate=Rate(burst=1, per_second=0.001))) as table:
        phone = scanned(table)
        page = tap(phone, name="Åsa & co")
        assert (phone.status, "Linda" in page) == (429, False)
        table.restart()
        assert 'value="Åsa & co"' in phone.open(re.search(r'href="(.*?)">Try again', page)[1])


def test_a_name_pasted_with_control_characters_gets_its_seat(table):
    tap(phone := scanned(table), name="\ufeffÅsa\x01Lind")
    assert sits_as(phone, "Åsa Lind")


def test_a_claimed_seat_needs_the_keepers_nod(table):
    keeper, phone = Browser(table, "keeper"), knocking(table)
    tap(phone, seat=table.id("Linda"))
    [knock] = knocks(keeper)
    assert Browser(table, "Mark").act("admit", knock).status_code == 403
    assert WAITING in phone.open(phone.url)
    keeper.act("admit", knock)
    assert CHOOSING in scanned(table).open(phone.url)  # the nod is for that phone alone
    phone.open(phone.url)
    assert sits_as(phone, "Linda")
    assert (knocks(keeper), keeper.act("admit", knock).status_code) == ([], 409)


@pytest.mark.parametrize(("action", "status"), [("turn-away", 403), ("admit", 401)])
def test_a_phone_turned_away_or_revoked_after_the_nod_can_choose_again(table, action, status):
    keeper, phone = Browser(table, "keeper"), knocking(table)
    keeper.act(action, *knocks(keeper))
    keeper.act("revoke", table.id("Linda"))
    phone.offer = phone.open(phone.url)
    assert phone.status == status
    tap(phone, seat=table.id("Mark"))
    assert sits_as(phone, "Mark")


def test_knocks_are_bounded_and_forgotten(table, monkeypatch):
    knocking(table), knocking(table)
    third = scanned(table)
    assert (CHOOSING in tap(third, seat=table.id("Linda")), third.status) == (True, 429)
    with Browser(table, "keeper").live("page=log") as socket:
        assert pushed(socket)["alerts"].count("A phone asks") == 2
        monkeypatch.setattr(waiting_room, "FORGET_AFTER", 0)
        assert pushed(socket) == {"alerts": ""}


def test_a_new_code_ends_the_old_one_and_keeps_the_seated(table):
    linda, late = Browser(table, "Linda"), scanned(table)
    Browser(table, "keeper").act("new-join-code")
    page = tap(late, seat=table.id("Mark"))
    assert ("Scan the one that the Keeper shows." in page, "Mark" in page, late.status) == (True, False, 404)
    assert (CHOOSING in scanned(table).offer, linda.poll().status_code) == (True, 200)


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
    assert tickets(phone.open(table.join_link())) == ["Linda needs a nod Alienist", "Mark"]
    assert WAITING in tap(phone, seat=linda)
    keeper.act("admit", *knocks(keeper))
    phone.open(phone.url)
    assert sits_as(phone, "Linda")


def test_a_newcomer_starts_where_the_screen_is_and_not_with_the_keeper_out_of_earshot(table):
    table.do("scene start The hall")
    table.do("scene split The crypt --with Mark --out-of-earshot")
    page = tap(phone := scanned(table), name="Nora Late")
    assert sits_as(phone, "Nora") and "The crypt" not in page + phone.look("?tab=scene")
    assert "The hall" in phone.look("?tab=scene")


def test_a_newcomer_waits_for_the_keeper_while_every_scene_is_out_of_earshot(table):
    for line in (
        "scene start The hall",
        "scene split The crypt --with Mark --out-of-earshot",
        "cut hall",
        "earshot off",
    ):
        table.do(line)
    assert "The Keeper can still add an investigator" in tap(scanned(table), name="Nora Late")


def test_the_choice_of_seats_tells_of_no_death_out_of_earshot(table):
    table.do("scene split The crypt --with Mark --out-of-earshot")
    before = tickets(scanned(table).offer)
    table.do("die Mark")
    assert tickets(scanned(table).offer) == before and len(before) == 2
