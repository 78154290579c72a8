"""Where the table listens, what it may be called, and how its links begin."""

import errno
import os
import re
import socket
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from foc.rules.refusal import BadInput

LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_NAME = r"[a-z0-9_](?:[a-z0-9_.-]*[a-z0-9])?"
_HOST = re.compile(rf"({_NAME}|\[[0-9a-f:.]+\])\.?(?::[0-9]{{1,5}})?")


@dataclass(kw_only=True)
class Reach:
    """A server has one, which changes as the laptop joins and leaves networks."""

    port: int
    lan: bool = False
    lan_addresses: dict[str, str] = field(default_factory=dict)  # with their adapters' names, the likeliest first
    chosen: str = ""  # by the Keeper, and used whenever it is one of `choices`
    host_names: tuple[str, ...] = ()
    public_url: str = ""  # a reverse proxy's origin

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def choices(self) -> dict[str, str]:
        """What other devices may call the table, each with its adapter's name if it has one."""
        return {} if self.public_url else dict.fromkeys(self.host_names, "") | (self.lan_addresses if self.lan else {})

    @property
    def address(self) -> str:
        return self.chosen if self.chosen in self.choices else next(iter(self.choices), LOOPBACK)

    @property
    def shared_url(self) -> str:
        """How links for other devices begin."""
        return self.public_url or f"http://{self.address}:{self.port}"

    @property
    def is_shared(self) -> bool:
        return self.shared_url != self.local_url

    def knows(self, host: str) -> bool:
        """Whether a Host header means this table. A stranger's name that points here does not."""
        if not (found := _HOST.fullmatch(host.lower())):
            return False
        name = found[1].strip("[]")
        if name in ("localhost", *self.host_names, urlsplit(self.public_url).hostname):
            return True
        try:
            return ip_address(name).is_loopback or self.lan  # a number cannot be pointed here by a stranger
        except ValueError:
            return False

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a request comes from one of the table's own pages."""
        return origin.lower() in {f"http://{host.lower()}", f"https://{host.lower()}", self.public_url or None}


def read_host_name(text: str) -> str:
    if not re.fullmatch(_NAME, name := text.strip().lower().removesuffix(".")):
        raise BadInput("host-name", "“{text}” is not a host name.", text=text).instead(
            "Write it like laptop.local, with no http:// and no port."
        )
    return name


def read_public_url(text: str) -> str:
    """As a browser would send it in Origin."""
    scheme, _, host = text.strip().lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or not _HOST.fullmatch(host):
        raise BadInput("public-url", "“{text}” cannot be the table's address.", text=text).instead(
            "Write it like https://table.example.org, with no path."
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        _require_free(LOOPBACK if lan else _EVERYWHERE, port)
        return open_socket(port, lan=lan)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            refusal = BadInput("port-in-use", "Port {port} is in use: perhaps a table is running already.", port=port)
        else:
            refusal = BadInput("port", "Port {port} cannot be used: {cause}.", port=port, cause=error.strerror)
        other = port + 1 if 1024 <= port < 65535 else 1927
        raise refusal.instead("Choose another, such as --port {other}.", other=other) from None


def open_socket(port: int, *, lan: bool) -> socket.socket:
    listener = socket.create_server((_EVERYWHERE if lan else LOOPBACK, port))
    # Connections inherit this. Without it, a small push can wait 40 ms for company.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _require_free(address: str, port: int) -> None:
    """Windows and macOS let two programs have one port, one on loopback and one everywhere. The Keeper would then be
    at one table and the phones at another. Only the very same address is refused, so that is asked for too.
    """
    with socket.socket() as probe:  # it never listens, so no firewall asks about it
        if os.name == "posix":  # where a table just closed still counts, unless this is set
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((address, port))


@lru_cache(maxsize=4)
def qr_svg(url: str) -> str:
    """Dark on light, as cameras like it, and as large as its place on the page."""
    return segno.make_qr(url).svg_inline(omitsize=True, dark="#000", light="#fff", svgclass="qr", lineclass=None)
