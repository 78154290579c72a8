"""A visit without a server."""

from foc.campaign.seats import KEEPER
from foc.web.live.visit import Visit


def visit_of(campaign, seat=KEEPER, **facts):
    usual = {
        "state": campaign.state,
        "ending": lambda seat, translate: campaign.log(seat, 40, translate),
        "view": campaign.view(seat),
        "base": "/here",
    }
    return Visit(seat=seat, campaign=campaign, **usual | facts)
