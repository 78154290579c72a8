"""Pages without a server or a browser.

with hosting(tmp_path) as table:
    table.campaign.do("investigator add Linda")
    assert "Linda" in table.html(KEEPER, "party")
"""

from contextlib import closing, contextmanager

from foc.campaign import KEEPER
from foc.store import Campaign
from foc.web.access.keys import Installation
from foc.web.http.addresses import Reach
from foc.web.http.limits import Limits
from foc.web.live.campaign_folder import CampaignFolder
from foc.web.live.host import Host
from foc.web.live.table import LiveTable
from foc.web.live.visit import visit_of
from foc.web.render.context import SeatContext
from foc.web.render.regions import render_regions
from foc.web.server.updates import contexts_of


class Hosted:
    def __init__(self, host):
        self.host, self.campaign = host, host.table.campaign

    def visit(self, seat=KEEPER, page="", query="", language="en"):
        self.host.catch_up()
        return visit_of(self.host, seat, language, page, query, is_owner=seat.is_keeper)

    def regions(self, *where, **more):
        visit = self.visit(*where, **more)
        ready = {name: one() if callable(one) else one for name, one in contexts_of(visit).items()}
        regions = render_regions(ready, SeatContext.of(visit.view), visit.language)
        return {name: region.html for name, region in regions.items()}

    def html(self, *where, **more):
        return "\n".join(self.regions(*where, **more).values())


@contextmanager
def hosting(folder, campaign=None, *, lines=()):
    """By default, of a new campaign in memory. `lines` are played first."""
    installation = Installation(folder / "home")
    with closing(Host(installation, CampaignFolder(folder), Reach(port=1927), Limits())) as host:
        campaign = campaign or Campaign.in_memory(seed=1)
        campaign.mishaps, campaign.is_adrift = (), False  # nothing happens to its file
        for line in lines:
            campaign.do(line)
        host.table = LiveTable(folder / "table.foc", campaign, installation)
        yield Hosted(host)
