"""What is pushed, and above all what is not."""

import json
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from foc.web.access.keys import Installation
from foc.web.http.limits import Limits
from tests.web.clients import Browser, pushed, pushed_text, small_table


@pytest.fixture
def table():
    with small_table(limits=Limits(sockets=2)) as served:
        yield served


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(10)
    return closed.value.rcvd.code


def test_all_regions_at_first_and_then_the_changed(table):
    with Browser(table, "keeper").live("page=log") as socket:
        assert pushed(socket).keys() == {"top", "alerts", "latest", "main", "panel", "gloss"}
        table.do("place Vienna")  # not through the server
        changed = pushed(socket)
        assert ("Vienna" in changed["main"], {"alerts", "panel", "gloss"} & changed.keys()) == (True, set())


def test_pushes_are_compressed(table):
    with Browser(table, "Linda").live() as socket:
        assert "permessage-deflate" in socket.response.headers["Sec-WebSocket-Extensions"]


def test_polling_gives_what_a_socket_would(table):
    linda = Browser(table, "Linda")
    with linda.live("query=tab=scene") as socket:
        first = linda.poll(query="tab=scene").json()
        assert first["regions"] == pushed(socket)
        assert linda.poll(query="tab=scene", shown=first["shown"]).json()["regions"] == {}
        table.do("place Vienna")
        assert pushed(socket) == linda.poll(query="tab=scene", shown=first["shown"]).json()["regions"] != {}


def test_a_socket_follows_the_browser_to_another_address(table):
    with Browser(table, "keeper").live("page=log") as socket:
        pushed(socket)
        socket.send(json.dumps({"page": "log", "query": "term=Sanity", "turn": 1}))
        assert "Sanity" in pushed(socket)["gloss"]


@pytest.mark.parametrize("seat", ["Linda", "screen"])
def test_secrets_send_nothing_at_all(table, seat):
    keeper = Browser(table, "keeper")
    with Browser(table, seat).live("query=tab=scene") as socket:
        pushed(socket)
        for line in ("aspect add Bloodstain --hidden", "npc add Ghoul --hidden", "undo"):
            assert keeper.do(line).status_code == 200
        with Browser(table, "Mark").live() as other:
            pushed(other)
        socket.send("ping")
        assert socket.recv(10) == "pong"
        keeper.do("place Vienna")
        assert "Vienna" in pushed_text(socket)


def test_the_keeper_hears_who_comes_and_goes(table):
    linda, host = Browser(table, "Linda"), table.server.host
    with Browser(table, "keeper").live("page=seats") as socket:
        alone = pushed(socket)["main"]
        with linda.live():
            assert pushed(socket)["main"] != alone
            assert table.id("Linda") in host.connected()
        assert pushed(socket)["main"] == alone
        linda.poll()
        assert pushed(socket)["main"] != alone


def test_anyone_pauses_unnamed_and_the_keeper_resumes(table):
    keeper, linda, screen = (Browser(table, name) for name in ("keeper", "Linda", "screen"))
    file, heard = table.path.read_bytes(), []
    with keeper.live("page=log") as socket:
        pushed(socket)
        for asker in (linda, screen):
            asker.act("pause")
            heard.append(pushed(socket))
            assert (asker.act("resume").status_code, bool(linda.poll().json()["regions"]["alerts"])) == (403, True)
            keeper.act("resume")
            assert pushed(socket) == {"alerts": ""}
    assert heard[0] == heard[1]
    assert table.path.read_bytes() == file


def test_a_revoked_seat_is_closed_and_stays_so(table):
    linda = Browser(table, "Linda")
    with linda.live() as socket:
        pushed(socket)
        Browser(table, "keeper").act("revoke", table.id("Linda"))
        assert closing_code(socket) == 4401
    with linda.live() as socket:
        assert closing_code(socket) == 4401


def test_and_so_is_one_that_another_process_revokes(table):
    with Browser(table, "Linda").live() as socket, closing(Installation(table.home)) as keys:
        pushed(socket)
        keys.revoke(table.server.host.table.campaign.id, [table.id("Linda")])
        assert closing_code(socket) == 4401


def test_a_socket_follows_its_seat_to_the_heir(table):
    table.do("npc add Thomas")
    table.do("die Mark")
    with Browser(table, "Mark").live() as socket:
        pushed(socket)
        table.do("promote Thomas replacing Mark")
        assert "Thomas" in pushed(socket)["top"]


def test_a_restart_comes_back_to_the_same_open_roll(table):
    linda = Browser(table, "Linda")
    linda.do("roll notice")
    with linda.live() as socket:
        before = pushed(socket)
        table.restart()
        assert closing_code(socket) == 1012
    with linda.live() as socket:
        assert pushed(socket) == before
    assert table.view().rolls[0].id in " ".join(before.values())


def test_sockets_that_are_refused(table):
    linda = Browser(table, "Linda")
    with pytest.raises(InvalidStatus, match="403"), linda.live(origin="http://elsewhere.test"):
        pass
    with linda.live("page=forecast") as socket:
        assert closing_code(socket) == 4404
    with linda.live() as one, linda.live() as two, linda.live() as three:
        assert (pushed(one) == pushed(two), closing_code(three)) == (True, 4429)
        one.send("{")
        assert closing_code(one) == 4400
