"""The join code, who sits where, and the TV."""

from hashlib import sha256

from markupsafe import Markup
from msgspec import Struct

from foc.web.http.addresses import qr_svg
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context


class SeatRow(Struct, frozen=True):
    id: str
    name: str
    link: str
    claimed: bool
    connected: bool

    @property
    def mark(self) -> str:
        """Stands for the link in an address, so that the question whether to revoke it goes when the link does."""
        return sha256(self.link.encode()).hexdigest()[:8]


class SeatsPage(Context, frozen=True, kw_only=True):
    template = "keeper/seats.html"
    join_url: str
    join_code: Markup
    is_shared: bool  # phones can reach the table
    lan: bool
    is_owner: bool
    other_addresses: dict[str, str]  # with their adapters' names
    awaits_phones: bool
    code_on_tv: bool
    players: list[SeatRow]
    tv: SeatRow
    televisions: dict[str, str]  # those that wait: the number that each shows, by the target of `admit`
    tv_url: str
    unfolded: str  # the seat whose link is shown
    revoking: str  # the mark of the link that is asked about


def seats_page(visit: KeeperVisit) -> SeatsPage:
    host, table, reach, connected = visit.host, visit.table, visit.host.reach, visit.host.connected()
    rows: dict[str, list[SeatRow]] = {"keeper": [], "player": [], "screen": []}
    for one in table.tokens.places(visit.state):
        rows[one.role].append(SeatRow(one.id, one.name, host.link(one.token), one.claimed, one.id in connected))
    return SeatsPage(
        join_url=host.join_url,
        join_code=Markup(qr_svg(host.join_url)),
        is_shared=reach.is_shared,
        lan=reach.lan,
        is_owner=visit.is_owner,
        other_addresses={address: name for address, name in reach.choices.items() if address != reach.address},
        awaits_phones=not any(one.connected for one in rows["player"]),
        code_on_tv=table.show_join,
        players=rows["player"],
        tv=rows["screen"][0],
        televisions={one.id: one.mark for one in table.televisions.waiting},
        tv_url=f"{reach.shared_url}/tv",
        unfolded=visit.query.get("link", ""),
        revoking=visit.query.get("revoke", ""),
    )
