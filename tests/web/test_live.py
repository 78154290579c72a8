"""What is pushed, and above all what is not."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from foc.web.access.keys import Installation
from foc.web.http.limits import Limits
from tests.web.bare import Browser, bare_table, pushed


@pytest.fixture
def table():
    with bare_table(limits=Limits(sockets=2)) as served:
        yield served


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(10)
    return closed.value.rcvd.code


def test_all_regions_at_first_and_then_the_changed(table):
    with Browser(table, "Linda").live("page=sheet&tab=skills") as socket:
        first = pushed(socket)
        assert (first["page"], first["query"], first["paused"]) == ("sheet", {"tab": "skills"}, False)
        table.do("place Vienna")  # not through the server
        assert pushed(socket) == {"view": first["view"] | {"place": "Vienna"}}


@pytest.mark.parametrize("seat", ["Linda", "screen"])
def test_secrets_send_nothing_at_all(table, seat):
    keeper = Browser(table, "keeper")
    with Browser(table, seat).live() as socket:
        pushed(socket)
        for line in ("aspect add Bloodstain --hidden", "npc add Ghoul --hidden", "undo"):
            assert keeper.do(line).status_code == 200
        with Browser(table, "Mark").live() as other:
            pushed(other)
        socket.send("ping")
        assert socket.recv(10) == "pong"
        keeper.do("place Vienna")
        assert pushed(socket)["view"]["place"] == "Vienna"


def test_the_keeper_sees_who_is_connected(table):
    def here(regions):
        return [seat["name"] for seat in regions["seats"] if seat["connected"]]

    linda = Browser(table, "Linda")
    with Browser(table, "keeper").live() as socket:
        assert here(pushed(socket)) == ["Keeper"]
        with linda.live():
            assert here(pushed(socket)) == ["Keeper", "Linda"]
        assert here(pushed(socket)) == ["Keeper"]


def test_anyone_pauses_unnamed_and_the_keeper_resumes(table):
    keeper, linda, screen = (Browser(table, name) for name in ("keeper", "Linda", "screen"))
    file = table.path.read_bytes()
    with keeper.live() as socket:
        pushed(socket)
        for asker in (linda, screen):
            asker.act("pause")
            assert pushed(socket) == {"paused": True}
            assert (asker.act("resume").status_code, linda.look()["paused"]) == (403, True)
            keeper.act("resume")
            assert pushed(socket) == {"paused": False}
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
        assert pushed(socket)["seat"]["character"] == table.id("Thomas")


def test_a_restart_comes_back_to_the_same_open_roll(table):
    linda = Browser(table, "Linda")
    linda.do("roll notice")
    with linda.live() as socket:
        before = pushed(socket)
        table.restart()
        assert closing_code(socket) == 1012
    with linda.live() as socket:
        assert pushed(socket) == before
    assert len(before["view"]["rolls"]) == 1


def test_sockets_that_are_refused(table):
    linda = Browser(table, "Linda")
    with pytest.raises(InvalidStatus, match="403"), linda.live(origin="http://elsewhere.test"):
        pass
    with linda.live("page=forecast") as socket:
        assert closing_code(socket) == 4404
    with linda.live() as one, linda.live() as two, linda.live() as three:
        assert (pushed(one) == pushed(two), closing_code(three)) == (True, 4429)
        one.send("x" * 1001)
        assert closing_code(one) == 1009
