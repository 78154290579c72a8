"""All that a seat's searches give, for comparing two campaigns."""

from foc.campaign.search.shapes import Kind, Query


def searched(campaign, seat, words=("shadow", "shadwo", "the", "secret", "secrte", "hid")):
    find = campaign.searcher(campaign.casebook(seat))
    return [find(Query(one, kind)) for one in words for kind in (None, Kind.LOG)]
