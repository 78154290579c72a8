"""This computer's addresses, as the system lists them. Nothing is sent to find them out."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vbox|virtual|vmware|^feth"
    r"|^u?tun|^tap|^wg|^zt|wireguard|nordlynx|zerotier|tailscale|hamachi|vpn",
    re.I,
)
_WIFI = re.compile(r"^wl|wi-?fi|^en0$", re.I)
_OWN_USE = IPv4Network("192.0.0.0/29")  # what a Mac calls itself on a network with only IPv6 (RFC 7335)


def lan_addresses() -> dict[str, str]:
    """Each with its adapter's name, and first the one that a phone in the room is likeliest to reach."""
    import psutil  # a table for this computer alone starts without it

    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        is_tunnel = all(entry.family != psutil.AF_LINK for entry in entries)  # it has no hardware address
        for address in (IPv4Address(entry.address) for entry in entries if entry.family == socket.AF_INET):
            if name in up and not (address.is_loopback or address.is_link_local or address in _OWN_USE):
                ranked.append((_doubts(name, address, is_tunnel=is_tunnel), address, name))
    return {str(address): name for _, address, name in sorted(ranked)}


def _doubts(name: str, address: IPv4Address, *, is_tunnel: bool) -> tuple[bool, ...]:
    """The weightiest first."""
    is_own_network = address.packed[-1] == 1  # one that this computer runs, most often for its virtual machines
    return is_tunnel or bool(_VIRTUAL.search(name)), is_own_network, not _WIFI.search(name), not address.is_private
