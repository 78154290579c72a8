"""The ways to spend a milestone come from behind the seat's view."""

import pytest
from foc.web.screens.advancing import moves_of
from foc.web.screens.registry import Gone

from foc.store import Campaign
from tests.web.visiting import visit_of


def test_a_player_gets_their_own_moves_and_not_those_of_an_npc():
    campaign = Campaign.in_memory()
    for line in ("investigator add Ada Will 1", "npc add Stranger main Will 3", "milestone minor"):
        campaign.do(line)
    visit = visit_of(campaign, campaign.seat("Ada"))
    [ada], [stranger] = visit.view.investigators, visit.view.npcs
    assert "Notice in place of Will" in dict(moves_of(visit, ada).changes).values()
    with pytest.raises(Gone):
        moves_of(visit, stranger)
