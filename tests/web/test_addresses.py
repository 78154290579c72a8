"""Where the table listens, and which of the laptop's addresses the phones are given."""

import asyncio
import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from foc.campaign import KEEPER
from foc.rules import BadInput
from foc.web.http.adapters import lan_addresses
from foc.web.http.addresses import Reach, listen
from foc.web.live.host import Host
from tests.web.serving import serving
from tests.web.visiting import hosting


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(addresses, down=(), tunnels=()):
        listed = {name: [SimpleNamespace(family=socket.AF_INET, address=one)] for name, one in addresses.items()}
        for name in listed.keys() - set(tunnels):
            listed[name].append(SimpleNamespace(family=psutil.AF_LINK, address="02:00:00:00:00:01"))
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in listed})

    return plug_in


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("NordLynx", "10.5.0.2"),
        ("ZeroTier One [8056c2e21c000001]", "192.168.191.7"),
        ("ztks5abcde", "192.168.191.7"),
        ("feth1234", "192.168.191.7"),
        ("office", "192.168.0.3"),  # WireGuard names the adapter after its settings file
        ("Ethernet 2", "192.168.56.1"),  # VirtualBox
        ("vEthernet (WSL)", "172.20.16.1"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_rooms_network_comes_before_a_vpn_or_a_virtual_machines(adapters, name, address):
    adapters({name: address, "Ethernet": "192.168.200.9"}, tunnels=["office"])
    assert list(lan_addresses()) == ["192.168.200.9", address]


def test_the_wifi_comes_before_a_cable(adapters):
    adapters({"Ethernet": "10.0.0.5", "Wi-Fi": "192.168.1.9"})
    assert list(lan_addresses().items()) == [("192.168.1.9", "Wi-Fi"), ("10.0.0.5", "Ethernet")]


def test_what_no_phone_can_reach_is_not_offered(adapters):
    adapters({"lo0": "127.0.0.1", "en0": "192.0.0.2", "en1": "169.254.3.4", "en2": "192.168.1.9"}, down=["en2"])
    assert lan_addresses() == {}


def test_on_a_lan_any_number_is_a_host():
    reach = Reach(port=1926, lan=True)
    assert reach.knows("192.168.1.77:1926") and not reach.knows("other.test:1926")


def test_seats_follows_the_laptop_from_network_to_network(adapters, tmp_path):
    with hosting(tmp_path) as table:
        table.host.reach.lan = True

        def seats_with(**addresses):
            adapters(addresses)
            asyncio.run(table.host.read_addresses())
            return table.html(KEEPER, "seats")

        assert "on no network" in seats_with()
        page = seats_with(en0="192.168.1.9", utun3="10.5.0.2")
        assert "http://192.168.1.9:1927/join/" in page and 'data-target="10.5.0.2"' in page
        assert "No phone has arrived?" in page
        table.host.reach.chosen = "10.5.0.2"
        assert "http://10.5.0.2:1927/join/" in table.html(KEEPER, "seats")
        page = seats_with(en0="172.20.10.2")
        assert "http://172.20.10.2:1927/join/" in page and "10.5.0.2" not in page and "192.168.1.9" not in page


def test_the_keeper_chooses_among_the_tables_addresses():
    with serving(["investigator add Linda"], host_names=["one.test", "two.test"]) as table:

        def choose(seat, address):
            with table.client(seat) as client:
                return client.post("/api/table", json={"action": "use-address", "target": address}).status_code

        assert (choose("Linda", "two.test"), choose("keeper", "three.test")) == (403, 409)
        assert table.server.host.join_url.startswith("http://one.test:")
        assert choose("keeper", "two.test") == 200
        assert table.server.host.join_url.startswith("http://two.test:")


def test_loopback_unless_asked():
    with listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
    assert not Reach(port=1, lan_addresses={"192.168.1.9": "en0"}).is_shared


@pytest.mark.parametrize(("taken", "lan"), [("0.0.0.0", False), ("127.0.0.1", True)])
def test_a_port_is_in_use_whichever_address_the_other_table_has(monkeypatch, taken, lan):
    def bind(_, address):  # as Windows and macOS do
        if address == (taken, 1926):
            raise OSError(errno.EADDRINUSE, "in use")

    monkeypatch.setattr(socket.socket, "bind", bind)
    monkeypatch.setattr(socket.socket, "listen", lambda *_: None)
    with pytest.raises(BadInput, match="Port 1926 is in use"):
        listen(1926, lan=lan)


def test_the_server_runs_on_the_selector_loop_whatever_the_system_prefers(monkeypatch):
    loops = []

    async def note(_):
        loops.append(asyncio.get_running_loop())

    class Proactor(asyncio.SelectorEventLoop):
        pass

    monkeypatch.setattr("uvicorn.loops.auto.auto_loop_factory", lambda **_: Proactor)
    monkeypatch.setattr(Host, "watch_network", note)
    with serving([]) as table, table.client("keeper") as keeper:
        keeper.get("/api/view")
    assert {type(loop) for loop in loops} == {asyncio.SelectorEventLoop}
