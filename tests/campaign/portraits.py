"""The pictures that a seat can get."""

from foc.campaign import SCREEN
from foc.campaign.things import Picture
from foc.campaign.views.pictures import may_see


def served(campaign, seat):
    """The bytes of each that it is sent if it asks by hash, for its own pages or for its mirror of the TV."""
    digests = {one.digest for one in campaign.state.all(Picture) if one.digest}
    return {
        campaign.picture(digest)
        for asker in (seat, SCREEN)
        for digest in digests
        if may_see(campaign.state, campaign.view(asker), digest) or campaign.casebook(asker).may_see(digest)
    }
