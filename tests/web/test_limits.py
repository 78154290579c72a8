"""The limits on requests that the tests of the guard, of joining and of the sockets do not meet."""

import pytest
from websockets.exceptions import ConnectionClosed

from foc.web.http.limits import Limits, Rate
from tests.web.clients import Browser, pushed, small_table


@pytest.mark.parametrize(("path", "limit"), [("/api/table", "form_bytes"), ("/api/commands", "keeper_command_bytes")])
def test_the_keepers_requests_have_a_largest_size(path, limit):
    with small_table(limits=Limits(**{limit: 1_000})) as table, table.client("keeper") as keeper:
        assert [keeper.post(path, content=b" " * n).status_code for n in (1_000, 1_001)] == [400, 413]


def test_the_keeper_and_the_join_pages_have_a_rate():
    limits = Limits(keeper_rate=Rate(2, 0.001), join_rate=Rate(2, 0.001))
    with small_table(limits=limits) as table, table.client("keeper") as client:
        for address in ("/api/view", table.join_link()):
            assert [client.get(address).status_code for _ in range(3)] == [200, 200, 429]


def test_the_log_comes_in_parts():
    with small_table(limits=Limits(log_lines=2)) as table, table.client("keeper") as keeper:
        assert len(keeper.get("/api/log?count=1000").json()["log"]) == 2


def test_a_long_message_closes_the_socket():
    with small_table() as table, Browser(table, "Linda").live() as socket:
        pushed(socket)
        socket.send("x" * 20_001)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(10)
    assert closed.value.rcvd.code == 1009  # "message too big"
